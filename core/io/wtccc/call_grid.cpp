#include "core/io/wtccc/call_grid.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "core/io/formats/allele_calls.h"
#include "core/io/formats/call_rows.h"
#include "core/io/text/text_file.h"

namespace interloci {

CallGrid::CallGrid(std::size_t cohort_count, Reading& reading) : reading_(reading), sources_(cohort_count) {}

void CallGrid::begin_file(std::filesystem::path path, std::size_t cohort, std::string chromosome) {
    file_ = std::move(path);
    ++file_number_;
    cohort_ = cohort;
    chromosome_ = std::move(chromosome);
    claimed_ = 0;
    typed_ = 0;
    last_sample_ = fileset_.sheet.samples.size();
}

Index CallGrid::find_snp(std::string_view id) {
    if (const auto known = snp_places_.find(id); known != snp_places_.end()) {
        return known->second;
    }
    const auto snp = static_cast<Index>(fileset_.variants.size());
    reading_.grow(fileset_.calls, snp + 1, fileset_.calls.sample_count(), file_);
    fileset_.variants.push_back({std::string(id), chromosome_, 0, "", ""});
    snp_places_.emplace(id, snp);
    for (std::vector<std::uint32_t>& sources : sources_) {
        sources.push_back(0);
    }
    return snp;
}

Index CallGrid::find_sample(std::string_view id) {
    if (const auto known = sample_places_.find(id); known != sample_places_.end()) {
        if (cohorts_[known->second] != cohort_) {
            throw InputError(file_, Message::tr("The sample %1 is also in another cohort.").arg(excerpt(id)),
                             Message::tr("Give each sample one cohort and an ID of its own."));
        }
        return known->second;
    }
    const auto sample = static_cast<Index>(cohorts_.size());
    reserve_samples(fileset_.calls, fileset_.variants.size(), sample + 1, file_, reading_);
    fileset_.sheet.samples.push_back({std::string(id), std::string(id)});
    sample_places_.emplace(id, sample);
    cohorts_.push_back(cohort_);
    last_files_.push_back(0);
    is_listed_.push_back(false);
    return sample;
}

void CallGrid::list_samples(std::vector<Sample> samples) {
    std::vector<bool> is_seen;
    for (Sample& listed : samples) {
        const Index place = find_sample(listed.id);
        is_seen.resize(cohorts_.size());
        if (is_seen[place]) {
            throw InputError(
                file_, Message::tr("Two samples have the ID %1.").arg(excerpt(listed.id)),
                Message::tr("Give each an ID of its own: cohorts are joined by sample ID alone."));
        }
        is_seen[place] = is_listed_[place] = true;
        fileset_.sheet.samples[place] = std::move(listed);
    }
}

/// Two probes of an array may have one rs ID, and are then matched between cohorts by their order.
Index CallGrid::place_for(const Variant& variant) {
    Index place = snp(variant.id);
    for (int copy = 2; sources_[cohort_][place] == file_number_; ++copy) {
        place = snp(fmt::format("{}~{}", variant.id, copy));
    }
    return place;
}

void CallGrid::merge(const RawFileset& part) {
    list_samples(part.sheet.samples);
    std::vector<Index> samples;
    samples.reserve(part.sheet.samples.size());
    for (const Sample& own : part.sheet.samples) {
        mark_typed(samples.emplace_back(sample(own.id)));
    }
    for (std::size_t own = 0; own < part.variants.size(); ++own) {
        const Index place = place_for(part.variants[own]);
        if (!claim(place)) {
            continue;
        }
        Variant& variant = fileset_.variants[place];
        if (variant.pos == 0) {
            variant.pos = part.variants[own].pos;
            variant.centimorgans = part.variants[own].centimorgans;
        }
        if (own < part.other_ids.size()) {
            fileset_.other_ids.resize(fileset_.variants.size());
            fileset_.other_ids[place] = part.other_ids[own];
        }
        merge_calls(part, own, place, samples);
        reading_.advance(0);
    }
}

void CallGrid::merge_calls(const RawFileset& part, std::size_t own_snp, Index snp,
                           std::span<const Index> samples) {
    if (part.has_many_alleles(own_snp)) {
        fileset_.mark_multiallelic(snp);
    }
    // Only an allele that some sample has counts, since a cohort that lacks one may call it anything.
    const Variant& own = part.variants[own_snp];
    const CallCounts counts = part.calls.count_calls(own_snp);
    std::array<std::uint8_t, 4> calls{missing_call, missing_call, missing_call, missing_call};
    for (std::size_t copies = 0; copies <= 2; ++copies) {
        if (counts[copies] > 0) {
            calls[copies] =
                call_of_alleles(copies == 2 ? own.counted_allele : own.other_allele,
                                copies > 0 ? own.counted_allele : own.other_allele, fileset_, snp);
        }
    }
    for (std::size_t place = 0; place < samples.size(); ++place) {
        fileset_.calls.set_call(snp, samples[place], calls[part.calls.call(own_snp, place)]);
    }
}

bool CallGrid::is_in_every_cohort(Index snp) const {
    return std::ranges::all_of(sources_, [&](const auto& sources) { return sources[snp] != 0; });
}

}  // namespace interloci
