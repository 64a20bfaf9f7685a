// The only code that needs MPI. It is loaded only in an MPI launch, so the programs start without MPI.

#include <mpi.h>

#include <algorithm>

#include "core/cluster/messenger.h"

namespace interloci {
namespace {

/// MPI counts in ints, so a message goes in pieces. A shorter piece is the last.
constexpr int piece_bytes = 1 << 26;

/// An error in MPI ends all ranks, as is its default.
class MpiMessenger final : public Messenger {
public:
    MpiMessenger() {
        MPI_Comm_rank(MPI_COMM_WORLD, &rank_);
        MPI_Comm_size(MPI_COMM_WORLD, &rank_count_);
    }
    ~MpiMessenger() override { MPI_Finalize(); }
    MpiMessenger(const MpiMessenger&) = delete;
    MpiMessenger& operator=(const MpiMessenger&) = delete;

    int rank() const override { return rank_; }
    int rank_count() const override { return rank_count_; }

    void send(int rank, std::string_view bytes) override {
        for (int size = piece_bytes; size == piece_bytes; bytes.remove_prefix(size)) {
            size = static_cast<int>(std::min<std::size_t>(bytes.size(), piece_bytes));
            MPI_Send(bytes.data(), size, MPI_BYTE, rank, 0, MPI_COMM_WORLD);
        }
    }

    std::optional<Envelope> receive() override {
        int has_come = 0;
        MPI_Status status;
        // Open MPI takes a message in only after it has answered a probe.
        for (int probe = 0; probe < 2 && has_come == 0; ++probe) {
            MPI_Iprobe(MPI_ANY_SOURCE, 0, MPI_COMM_WORLD, &has_come, &status);
        }
        if (has_come == 0) {
            return std::nullopt;
        }
        Envelope message{status.MPI_SOURCE, {}};
        for (int size = piece_bytes; size == piece_bytes;) {
            MPI_Probe(message.sender, 0, MPI_COMM_WORLD, &status);
            MPI_Get_count(&status, MPI_BYTE, &size);
            const std::size_t start = message.bytes.size();
            message.bytes.resize(start + size);
            MPI_Recv(message.bytes.data() + start, size, MPI_BYTE, message.sender, 0, MPI_COMM_WORLD,
                     MPI_STATUS_IGNORE);
        }
        return message;
    }

private:
    int rank_ = 0;
    int rank_count_ = 1;
};

}  // namespace
}  // namespace interloci

/// Null if the library cannot be called from more than one thread.
extern "C" interloci::Messenger* interloci_join_ranks() {
    int provided = MPI_THREAD_SINGLE;
    MPI_Init_thread(nullptr, nullptr, MPI_THREAD_SERIALIZED, &provided);
    if (provided < MPI_THREAD_SERIALIZED) {
        MPI_Finalize();
        return nullptr;
    }
    return new interloci::MpiMessenger;
}
