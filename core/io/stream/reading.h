#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "core/base/cancellation.h"
#include "core/base/progress.h"
#include "core/base/stopwatch.h"
#include "core/genotype/genotype_matrix.h"
#include "core/io/samples/table_options.h"
#include "core/io/stream/text_encoding.h"

namespace interloci {

struct FileRead {
    std::filesystem::path path;
    std::string checksum;  ///< Empty unless the file was streamed from end to end.
};

/// The context that the readers of one input share: notices, progress, cancellation, and the list of files
/// read.
class Reading {
public:
    struct Settings {
        ProgressSink sink{};
        const Cancellation* cancellation = nullptr;
        std::string step{};  ///< What progress is reported under.
        /// The calls are not wanted, and a long file that lists SNP after SNP is read only in part.
        bool is_preview = false;
        TableOptions tables{};
    };

    explicit Reading(Settings settings) : settings_(std::move(settings)) {}

    const ProgressSink& notices() const { return settings_.sink; }
    const TableOptions& table_options() const { return settings_.tables; }
    TextDecoding decoding() const { return {settings_.tables.encoding, settings_.sink}; }
    void warn(Message text) const;
    void note(Message text) const;

    /// Adds a pass over the file to the work ahead, which is counted in bytes as stored on the disk.
    void expect(const std::filesystem::path& file);
    /// Reports progress now and then. Throws Interrupted.
    void advance(std::uint64_t bytes);
    /// Starts the progress again, for a further pass of so many units.
    void start_pass(std::uint64_t units);
    /// For reading the same files again: it reports nothing, and can still be interrupted.
    Reading quiet() const;

    /// Each file is listed once, in the order of first use.
    void record(const std::filesystem::path& path, std::string checksum = {});
    const std::vector<FileRead>& files() const { return files_; }

    /// Both throw InputError, naming `file`, beyond the stated limits, and ResourceError beyond the memory.
    GenotypeMatrix allocate(std::size_t snps, std::size_t samples, const std::filesystem::path& file) const;
    void grow(GenotypeMatrix& calls, std::size_t snps, std::size_t samples,
              const std::filesystem::path& file);

    /// Copies a matrix of one SNP, or some of its samples, into a row. Throws ResourceError for its dosages.
    void copy_row(GenotypeMatrix& calls, std::size_t snp, const GenotypeMatrix& source,
                  const SampleSelection* samples = nullptr);

    bool is_preview() const { return settings_.is_preview; }
    /// Whether a preview should stop reading after this many decompressed bytes. If so, it is partial.
    bool stops_after(std::uint64_t bytes);
    bool is_partial() const { return is_partial_; }

private:
    /// Counts memory that is taken a little at a time.
    bool is_time_to_check_after(double bytes);

    Settings settings_;
    std::vector<FileRead> files_;
    Stopwatch stopwatch_;
    double last_report_ = 0;
    std::uint64_t expected_ = 0;
    std::uint64_t done_ = 0;
    double unchecked_growth_ = 0;
    bool is_partial_ = false;
};

}  // namespace interloci
