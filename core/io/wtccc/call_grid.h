#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "core/io/formats/fileset.h"
#include "core/io/stream/reading.h"

namespace interloci {

/// Gathers the calls of several cohorts, file by file and in any order, straight into one matrix. SNPs and
/// samples are known by their IDs. Everything throws InputError, naming the current file, and what Reading
/// throws.
class CallGrid {
public:
    CallGrid(std::size_t cohort_count, Reading& reading);

    /// Makes this the current file. Its new SNPs are on `chromosome`.
    void begin_file(std::filesystem::path path, std::size_t cohort, std::string chromosome);

    /// Both give the index for an ID, and add one that is new, with missing calls. They are quickest when the
    /// ID is the same as the last, or the one after it.
    Index snp(std::string_view id) {
        const std::vector<Variant>& known = fileset_.variants;
        if (last_snp_ < known.size() && known[last_snp_].id == id) {
            return last_snp_;
        }
        const Index next = last_snp_ + 1;
        return last_snp_ = next < known.size() && known[next].id == id ? next : find_snp(id);
    }
    Index sample(std::string_view id) {
        const std::vector<Sample>& known = fileset_.sheet.samples;
        const Index next = last_sample_ + 1;
        if (next < known.size() && known[next].id == id && cohorts_[next] == cohort_) {
            return last_sample_ = next;
        }
        return last_sample_ < known.size() && known[last_sample_].id == id ? last_sample_
                                                                           : last_sample_ = find_sample(id);
    }
    bool has_sample(std::string_view id) const { return sample_places_.contains(id); }

    /// Adds the cohort's samples as a file of samples describes them.
    void list_samples(std::vector<Sample> samples);

    /// Takes the current file to be the cohort's source of this SNP. False if an earlier file was.
    bool claim(Index snp) {
        std::uint32_t& source = sources_[cohort_][snp];
        claimed_ += source == 0 ? 1 : 0;
        source = source == 0 ? file_number_ : source;
        return source == file_number_;
    }
    /// Notes that the current file has a call of the sample, if only a missing one.
    void mark_typed(Index sample) {
        typed_ += last_files_[sample] == file_number_ ? 0 : 1;
        last_files_[sample] = file_number_;
    }
    /// How many calls the current file would have if it were complete: its SNPs times its samples.
    std::uint64_t full_size() const { return claimed_ * typed_; }

    /// Adds all the calls of the current file.
    void merge(const RawFileset& part);

    RawFileset& fileset() { return fileset_; }
    const std::vector<std::uint32_t>& cohorts() const { return cohorts_; }
    bool is_typed(Index sample) const { return last_files_[sample] != 0; }
    bool is_listed(Index sample) const { return is_listed_[sample]; }
    bool is_in_every_cohort(Index snp) const;

private:
    struct IdHash : std::hash<std::string_view> {
        using is_transparent = void;
    };
    using Places = std::unordered_map<std::string, Index, IdHash, std::equal_to<>>;

    Index find_snp(std::string_view id);
    Index find_sample(std::string_view id);
    Index place_for(const Variant& variant);
    void merge_calls(const RawFileset& part, std::size_t own_snp, Index snp, std::span<const Index> samples);

    Reading& reading_;
    RawFileset fileset_;  ///< Its matrix has room for more samples than there are.
    Places snp_places_;
    Places sample_places_;
    Index last_snp_ = 0;
    Index last_sample_ = 0;

    // By sample.
    std::vector<std::uint32_t> cohorts_;
    std::vector<std::uint32_t> last_files_;
    std::vector<bool> is_listed_;
    /// By cohort and SNP, the number of the file that gave its calls; 0 for none.
    std::vector<std::vector<std::uint32_t>> sources_;

    std::filesystem::path file_;
    std::uint32_t file_number_ = 0;
    std::uint32_t cohort_ = 0;
    std::string chromosome_;
    std::uint64_t claimed_ = 0;
    std::uint64_t typed_ = 0;
};

}  // namespace interloci
