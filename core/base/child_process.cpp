#include "core/base/child_process.h"

#include <poll.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <boost/process/child.hpp>
#include <boost/process/env.hpp>
#include <boost/process/error.hpp>
#include <boost/process/exe.hpp>
#include <boost/process/extend.hpp>
#include <boost/process/posix.hpp>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <system_error>
#include <thread>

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

/// Runs in the child, before its program starts. The child stays in our process group, so that Ctrl-Z and
/// batch systems reach it.
void prepare_child(int input) {
    dup2(input, STDIN_FILENO);
    dup2(STDERR_FILENO, STDOUT_FILENO);
    sigset_t blocked;
    sigemptyset(&blocked);
    sigaddset(&blocked, SIGINT);
    sigprocmask(SIG_SETMASK, &blocked, nullptr);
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

ChildProcess::ChildProcess(const std::filesystem::path& program,
                           const std::map<std::string, std::string>& variables,
                           const Cancellation& cancellation)
    : cancellation_(cancellation) {
    namespace bp = boost::process;
    bp::environment environment = boost::this_process::environment();
    for (const auto& [name, value] : variables) {
        environment[name] = value;
    }
    // Close-on-exec keeps our end out of other children, which would hold the channel open after our death.
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
        throw std::system_error(errno, std::generic_category());
    }
    std::error_code error;
    process_ = std::make_unique<bp::child>(
        bp::exe = program.string(), environment, bp::posix::use_vfork, error,
        bp::extend::on_exec_setup = [&](auto& /*executor*/) { prepare_child(ends[1]); },
        // Boost leaves a zombie where the program could not start.
        bp::extend::on_error =
            [](auto& executor, const std::error_code& /*cause*/) {
                if (executor.pid > 0) {
                    waitpid(executor.pid, nullptr, 0);
                }
            });
    close(ends[1]);
    if (error) {
        close(ends[0]);
        throw std::system_error(error);
    }
    descriptor_ = ends[0];
}

ChildProcess::~ChildProcess() {
    close(descriptor_);
    // Boost's terminate() does not wait, and so leaves a zombie.
    if (std::error_code ignored; process_->running(ignored)) {
        kill(process_->id(), SIGKILL);
        process_->wait(ignored);
    }
}

ProcessEnd ChildProcess::wait() {
    // This fails only if whoever started us left SIGCHLD ignored. The end is then unknown, and reads as 0.
    std::error_code unknown;
    process_->wait(unknown);
    const int status = unknown ? 0 : process_->native_exit_code();
    const ProcessEnd end =
        WIFSIGNALED(status) ? ProcessEnd{0, WTERMSIG(status)} : ProcessEnd{WEXITSTATUS(status), 0};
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
