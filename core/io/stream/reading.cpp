#include "core/io/stream/reading.h"

#include <algorithm>

#include "core/base/memory_budget.h"
#include "core/io/stream/limits.h"

namespace interloci {

void Reading::warn(Message text) const {
    if (settings_.sink) {
        settings_.sink(Notice{true, std::move(text)});
    }
}

void Reading::note(Message text) const {
    if (settings_.sink) {
        settings_.sink(Notice{false, std::move(text)});
    }
}

void Reading::expect(const std::filesystem::path& file) {
    std::error_code no_size;
    const std::uintmax_t size = std::filesystem::file_size(file, no_size);
    expected_ += no_size ? 0 : size;
}

void Reading::advance(std::uint64_t bytes) {
    if (settings_.cancellation != nullptr) {
        settings_.cancellation->throw_if_requested();
    }
    constexpr double seconds_between_reports = 0.2;
    const bool is_first = done_ == 0;
    done_ += bytes;
    const double seconds = stopwatch_.seconds();
    if (settings_.step.empty() || done_ == 0 || done_ >= expected_ ||
        (!is_first && seconds < last_report_ + seconds_between_reports)) {
        return;
    }
    last_report_ = seconds;
    const double fraction = static_cast<double>(done_) / static_cast<double>(expected_);
    settings_.sink(TaskProgress{settings_.step, Message::tr("Reading the data"), fraction,
                                is_first ? std::nullopt : std::optional(seconds / fraction - seconds)});
}

void Reading::start_pass(std::uint64_t units) {
    expected_ = units;
    done_ = 0;
    last_report_ = 0;
    stopwatch_ = Stopwatch();
}

Reading Reading::quiet() const {
    return Reading({.cancellation = settings_.cancellation, .tables = settings_.tables});
}

void Reading::record(const std::filesystem::path& path, std::string checksum) {
    const auto known = std::ranges::find(files_, path, &FileRead::path);
    if (known == files_.end()) {
        files_.push_back({path, std::move(checksum)});
    } else if (!checksum.empty()) {
        known->checksum = std::move(checksum);
    }
}

GenotypeMatrix Reading::allocate(std::size_t snps, std::size_t samples,
                                 const std::filesystem::path& file) const {
    require_calls_fit(snps, samples, file);
    return {snps, samples};
}

void Reading::grow(GenotypeMatrix& calls, std::size_t snps, std::size_t samples,
                   const std::filesystem::path& file) {
    require_within(snp_limit, snps, file);
    require_within(sample_limit, samples, file);
    constexpr double calls_per_byte = 4;
    const double added =
        static_cast<double>(snps * samples - calls.snp_count() * calls.sample_count()) / calls_per_byte;
    if (is_time_to_check_after(added)) {
        MemoryBudget::require(calls.is_on_disk() ? 0 : MemoryBudget::taken_by(added),
                              Message::tr("Even the part of the genotypes read so far"));
    }
    calls.grow(snps, samples);
}

void Reading::copy_row(GenotypeMatrix& calls, std::size_t snp, const GenotypeMatrix& source,
                       const SampleSelection* samples) {
    if (source.has_dosages(0) && is_time_to_check_after(source.bytes())) {
        MemoryBudget::require(
            source.bytes(), Message::tr("Even the part of the dosages read so far, which take nine times the "
                                        "memory of --hard-calls,"));
    }
    calls.copy_row(snp, source, 0, samples);
}

bool Reading::is_time_to_check_after(double bytes) {
    constexpr double bytes_between_checks = 4 << 20;  // A check reads several files of the system.
    unchecked_growth_ += bytes;
    const bool is_time = unchecked_growth_ >= bytes_between_checks;
    unchecked_growth_ = is_time ? 0 : unchecked_growth_;
    return is_time;
}

bool Reading::stops_after(std::uint64_t bytes) {
    constexpr std::uint64_t preview_bytes = 32 << 20;
    const bool stops = settings_.is_preview && bytes > preview_bytes;
    is_partial_ = is_partial_ || stops;
    return stops;
}

}  // namespace interloci
