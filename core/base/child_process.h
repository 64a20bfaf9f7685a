#pragma once

#include <cstddef>
#include <filesystem>
#include <map>
#include <memory>
#include <span>
#include <stdexcept>
#include <string>

#include "core/base/cancellation.h"

namespace boost::process {
class child;
}

namespace interloci {

/// The process at the other end of a channel has gone.
class ChannelClosed : public std::runtime_error {
public:
    ChannelClosed() : std::runtime_error("the other process has closed its channel") {}
};

/// One end of a socket pair between a parent and its child. It does not own the descriptor.
/// Both calls block until all bytes have passed, and throw ChannelClosed or Interrupted. Neither raises
/// SIGPIPE.
class Channel {
public:
    Channel(int descriptor, const Cancellation& cancellation)
        : descriptor_(descriptor), cancellation_(cancellation) {}

    void write(std::span<const std::byte> bytes) const;
    void read(std::span<std::byte> bytes) const;

private:
    void wait_for(short events) const;

    int descriptor_;
    const Cancellation& cancellation_;
};

/// How a process ended.
struct ProcessEnd {
    int status = 0;
    int signal = 0;  ///< 0 when it exited by itself.
};

/// A helper program whose standard input is a two-way channel to us. What it prints goes to our standard
/// error. It does not hear a terminal's Ctrl-C, since the parent decides what that means, and it is killed
/// with this object.
class ChildProcess {
public:
    /// `variables` override our environment. Throws std::system_error if it cannot start.
    ChildProcess(const std::filesystem::path& program, const std::map<std::string, std::string>& variables,
                 const Cancellation& cancellation);
    ~ChildProcess();
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;

    Channel channel() const { return {descriptor_, cancellation_}; }

    /// After ChannelClosed: why the child went. Throws Interrupted if the signal that ended it was a request
    /// to stop the whole job.
    ProcessEnd wait();

private:
    const Cancellation& cancellation_;
    int descriptor_ = -1;
    std::unique_ptr<boost::process::child> process_;
};

/// For the child: its end of the channel. From this call on, the process exits as soon as the parent closes
/// the other end or dies, whatever it is busy with. Throws UsageError if no parent gave it a channel.
Channel connect_to_parent();

}  // namespace interloci
