#include "core/base/child_process.h"

#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <string_view>
#include <system_error>
#include <thread>
#include <utility>

namespace interloci {
namespace {

/// How many bytes a send or a receive has moved.
std::size_t bytes_moved(ssize_t result) {
    if (result > 0) {
        return static_cast<std::size_t>(result);
    }
    if (result < 0 && (errno == EINTR || errno == EAGAIN)) {
        return 0;
    }
    throw ChannelClosed();
}

/// A null-terminated list that points into `variables` and into our own environment.
std::vector<char*> environment_with(std::vector<std::string>& variables) {
    std::vector<char*> entries;
    for (char** entry = environ; *entry != nullptr; ++entry) {
        const auto overrides = [entry](std::string_view variable) {
            return std::string_view(*entry).starts_with(variable.substr(0, variable.find('=') + 1));
        };
        if (std::ranges::none_of(variables, overrides)) {
            entries.push_back(*entry);
        }
    }
    for (std::string& variable : variables) {
        entries.push_back(variable.data());
    }
    entries.push_back(nullptr);
    return entries;
}

/// Returns 0 or an error number.
int spawn(pid_t& process, std::string program, const std::vector<char*>& environment, int input) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, STDERR_FILENO, STDOUT_FILENO);

    // The child stays in our process group, so that Ctrl-Z and batch systems reach it.
    sigset_t blocked;
    sigemptyset(&blocked);
    sigaddset(&blocked, SIGINT);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &blocked);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK);

    const std::array<char*, 2> arguments{program.data(), nullptr};
    const int error =
        posix_spawn(&process, program.c_str(), &actions, &attributes, arguments.data(), environment.data());
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

ProcessEnd reap(pid_t process) {
    int status = 0;
    while (waitpid(process, &status, 0) < 0 && errno == EINTR) {
    }
    return WIFSIGNALED(status) ? ProcessEnd{0, WTERMSIG(status)} : ProcessEnd{WEXITSTATUS(status), 0};
}

void exit_on_hang_up() {
    pollfd watched{STDIN_FILENO, POLLRDHUP, 0};
    while (poll(&watched, 1, -1) <= 0) {
    }
    std::_Exit(0);
}

}  // namespace

void Channel::wait_for(short events) const {
    constexpr int milliseconds_between_checks = 50;
    pollfd watched{descriptor_, events, 0};
    do {
        cancellation_.throw_if_requested();
    } while (poll(&watched, 1, milliseconds_between_checks) <= 0);
}

void Channel::write(std::span<const std::byte> bytes) const {
    while (!bytes.empty()) {
        wait_for(POLLOUT);
        const ssize_t sent = send(descriptor_, bytes.data(), bytes.size(), MSG_DONTWAIT | MSG_NOSIGNAL);
        bytes = bytes.subspan(bytes_moved(sent));
    }
}

void Channel::read(std::span<std::byte> bytes) const {
    while (!bytes.empty()) {
        wait_for(POLLIN);
        bytes = bytes.subspan(bytes_moved(recv(descriptor_, bytes.data(), bytes.size(), MSG_DONTWAIT)));
    }
}

ChildProcess::ChildProcess(const std::filesystem::path& program, std::vector<std::string> variables,
                           const Cancellation& cancellation)
    : cancellation_(cancellation) {
    const std::vector<char*> environment = environment_with(variables);
    // Close-on-exec keeps our end out of other children, which would hold the channel open after our death.
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
        throw std::system_error(errno, std::generic_category());
    }
    const int error = spawn(process_, program.string(), environment, ends[1]);
    close(ends[1]);
    if (error != 0) {
        close(ends[0]);
        throw std::system_error(error, std::generic_category());
    }
    descriptor_ = ends[0];
}

ChildProcess::~ChildProcess() {
    close(descriptor_);
    if (process_ > 0) {
        kill(process_, SIGKILL);
        reap(process_);
    }
}

ProcessEnd ChildProcess::wait() {
    if (process_ <= 0) {
        throw std::logic_error("a child process was waited for twice");
    }
    const ProcessEnd end = reap(std::exchange(process_, -1));
    if (end.signal == SIGTERM || end.signal == SIGHUP) {
        // Sent to the whole group, such a signal can end the child before our own handler has run.
        std::this_thread::sleep_for(std::chrono::milliseconds(200));
    }
    cancellation_.throw_if_requested();
    return end;
}

Channel connect_to_parent() {
    struct stat input{};
    if (fstat(STDIN_FILENO, &input) != 0 || !S_ISSOCK(input.st_mode)) {
        throw UsageError(Message::tr("This program is a helper that interloci starts by itself."),
                         Message::tr("Run interloci instead."));
    }
    std::thread(exit_on_hang_up).detach();
    static const Cancellation never;
    return {STDIN_FILENO, never};
}

}  // namespace interloci
