#include "core/base/child_process.h"

#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <list>
#include <thread>

#include "core/base/shell_words.h"
#include "tests/support/test_support.h"

using namespace interloci;

namespace {

std::filesystem::path script(const test::ScratchFolder& folder, const std::string& body) {
    auto path = folder.write("child", "#!/bin/sh\n" + body + "\n");
    std::filesystem::permissions(path, std::filesystem::perms::owner_all);
    return path;
}

std::string read_text(const ChildProcess& child, std::size_t length) {
    std::string text(length, ' ');
    child.channel().read(std::as_writable_bytes(std::span(text)));
    return text;
}

/// More than a socket holds.
std::vector<std::byte> flood() {
    return std::vector<std::byte>(8 << 20);
}

}  // namespace

class ChildProcessTest : public QObject {
    Q_OBJECT
    test::ScratchFolder folder_;
    Cancellation never_;

private Q_SLOTS:
    void bytes_pass_both_ways() {
        const ChildProcess child(script(folder_, "exec >&0; head -c 8388608 | wc -c"), {}, never_);
        child.channel().write(flood());
        QCOMPARE(read_text(child, 7), "8388608");
    }

    void variables_override_the_environment_and_keep_the_rest() {
        qputenv("COLOURS", "a=:b");
        qputenv("COLOUR", "red");
        const ChildProcess child(script(folder_, "echo $COLOUR $COLOURS >&0"), {{"COLOUR", "blue"}}, never_);
        QCOMPARE(read_text(child, 9), "blue a=:b");
    }

    void a_child_that_has_gone_closes_the_channel_and_tells_why() {
        ChildProcess exited(script(folder_, "exit 7"), {}, never_);
        QVERIFY_THROWS_EXCEPTION(ChannelClosed, exited.channel().write(flood()));
        QCOMPARE(exited.wait().status, 7);

        ChildProcess killed(script(folder_, "kill -9 $$"), {}, never_);
        QVERIFY_THROWS_EXCEPTION(ChannelClosed, read_text(killed, 1));
        QCOMPARE(killed.wait().signal, SIGKILL);
    }

    void a_path_is_not_split_or_expanded() {
        const auto path = folder_.path("my \"$HOME\" child");
        std::filesystem::rename(script(folder_, "exit 5"), path);
        QCOMPARE(ChildProcess(path, {}, never_).wait().status, 5);
    }

    /// A start that waited for a descriptor that a sibling had inherited would last as long as the sibling.
    void threads_start_children_at_the_same_time() {
        const auto path = script(folder_, "echo up >&0; exec sleep 1000");
        std::array<std::list<ChildProcess>, 4> children;
        {
            std::vector<std::jthread> threads;
            threads.reserve(children.size());
            for (std::list<ChildProcess>& own : children) {
                threads.emplace_back([&] {
                    while (own.size() < 8) {
                        own.emplace_back(path, std::map<std::string, std::string>(), never_);
                    }
                });
            }
        }
        for (const std::list<ChildProcess>& own : children) {
            for (const ChildProcess& child : own) {
                QCOMPARE(read_text(child, 2), "up");
            }
        }
    }

    void words_are_split_as_a_shell_splits_them() {
        using Words = std::vector<std::string>;
        QCOMPARE(parse_words("--a=\"it's $(id)\" '' b").value(), (Words{"--a=it's $(id)", "", "b"}));
        QVERIFY(!parse_words("--comment='open"));
    }

    void a_missing_program_cannot_start() {
        QVERIFY_THROWS_EXCEPTION(std::system_error, ChildProcess(folder_.path("absent"), {}, never_));
    }

    void cancellation_ends_a_wait_and_the_child_is_reaped() {
        Cancellation stop;
        {
            const ChildProcess child(script(folder_, "exec sleep 1000"), {}, stop);
            const std::jthread canceller([&] { stop.request(); });
            QVERIFY_THROWS_EXCEPTION(Interrupted, child.channel().write(flood()));
            QVERIFY_THROWS_EXCEPTION(Interrupted, read_text(child, 1));
        }
        QCOMPARE(waitpid(-1, nullptr, WNOHANG), -1);
    }

    void a_busy_child_exits_when_its_parent_goes() {
        std::array<int, 2> ends{};
        QCOMPARE(socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()), 0);
        const pid_t child = fork();
        if (child == 0) {
            close(ends[0]);
            dup2(ends[1], STDIN_FILENO);
            connect_to_parent();
            sleep(100);
            _exit(9);
        }
        close(ends[0]);
        close(ends[1]);
        int status = -1;
        QCOMPARE(waitpid(child, &status, 0), child);
        QCOMPARE(status, 0);
    }
};

QTEST_APPLESS_MAIN(ChildProcessTest)
#include "child_process_test.moc"
