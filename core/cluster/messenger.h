#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace interloci {

/// Carries messages between the ranks of one launch, in order. It is for one thread at a time.
class Messenger {
public:
    struct Envelope {
        int sender = 0;
        std::string bytes;
    };

    virtual ~Messenger() = default;

    /// From 0.
    virtual int rank() const = 0;
    virtual int rank_count() const = 0;

    /// It may wait until the other rank receives.
    virtual void send(int rank, std::string_view bytes) = 0;

    /// It returns at once if no message has come.
    virtual std::optional<Envelope> receive() = 0;
};

}  // namespace interloci
