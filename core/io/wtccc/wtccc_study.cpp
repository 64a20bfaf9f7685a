#include "core/io/wtccc/wtccc_study.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/io/formats/allele_calls.h"
#include "core/io/formats/file_names.h"
#include "core/io/formats/fileset_join.h"
#include "core/io/formats/readers.h"
#include "core/io/formats/snp_order.h"
#include "core/io/wtccc/cohort_choice.h"
#include "core/io/wtccc/long_file.h"
#include "core/io/wtccc/snp_places.h"

namespace interloci {
namespace {

namespace fs = std::filesystem;
using Form = CohortFile::Form;

/// The files of a data release, and those of them that are to be read.
struct Release {
    WtcccFiles files;
    CohortChoice choice;
    std::vector<CohortFile> chosen;
    bool has_cohorts = true;
};

Release find_release(std::span<const FilesetPaths> places, const GenotypeRequest& request) {
    Release release;
    if (std::error_code ignored; fs::is_directory(places.front().calls, ignored)) {
        release.files = find_wtccc_files(places.front().calls);
        release.choice = choose_cohorts(release.files, request);
        release.chosen = files_to_read(release.files, release.choice, request);
        return release;
    }
    release.has_cohorts = false;
    release.choice.controls = {""};
    for (const FilesetPaths& place : places) {
        const auto named = chromosome_in_name(place.calls.filename().string());
        release.chosen.push_back(
            {place.calls, Form::Long, "", named && named->is_labelled ? named->chromosome : ""});
    }
    if (std::error_code ignored;
        (!request.cases.empty() || !request.controls.empty()) && fs::exists(request.path, ignored)) {
        throw UsageError(
            Message::tr("--cases and --controls choose among the cohorts of a folder, and this is one file."),
            Message::tr("Name the folder, or give the trait with --pheno."));
    }
    return release;
}

fs::path choose_map(const WtcccFiles& files, const GenotypeRequest& request, const Reading& reading) {
    // What `import` has written into the folder is not the user's map.
    std::vector<fs::path> maps = files.maps;
    std::erase_if(maps, [](fs::path map) { return fs::exists(map.replace_extension(".bed")); });
    if (!request.map_file.empty() || maps.size() != 1) {
        return request.map_file;
    }
    reading.note(Message::tr("The positions are those of %1.").arg(maps.front().filename().string()));
    return maps.front();
}

class WtcccReader {
public:
    WtcccReader(std::span<const FilesetPaths> places, const GenotypeRequest& request, Reading& reading)
        : request_(request),
          reading_(reading),
          release_(find_release(places, request)),
          cohorts_(release_.choice.all()),
          grid_(cohorts_.size(), reading),
          is_listed_(cohorts_.size()) {}

    GenotypeData read() {
        refuse_idle_options();
        for (const CohortFile& file : release_.chosen) {
            reading_.expect(file.path);
            reading_.record(file.path);
        }
        const fs::path map = choose_map(release_.files, request_, reading_);
        const SnpPlaces places(release_.files.snp_lists, map, reading_);
        read_exclusions();
        list_samples();
        read_calls(places);
        RawFileset& study = grid_.fileset();
        places.place(study, reading_);
        GenotypeData data{.dataset = {},
                          .trait_problems = {},
                          .description = release_.has_cohorts
                                             ? Message::tr("WTCCC study of %1").arg(join(cohorts_, ", "))
                                             : Message::tr("file of one call a line"),
                          .calls_file = release_.chosen.front().path,
                          .snp_file = map.empty() ? release_.chosen.front().path : map};
        add_trait(typed_samples(), data);
        warn_of_snps_that_a_cohort_lacks();
        exclude_by_other_ids();
        count_minor_alleles(study);
        data.dataset = as_dataset(std::move(study), data.snp_file, reading_);
        sort_snps(data.dataset.variants, data.dataset.genotypes);
        if (has_exclusions_) {
            data.after_exclusions = left_by_exclusions(data.dataset);
        }
        return data;
    }

private:
    double min_score() const { return request_.min_score.value_or(default_min_score); }
    std::size_t cohort_of(const CohortFile& file) const {
        return std::ranges::find(cohorts_, file.cohort) - cohorts_.begin();
    }
    bool has_form(Form form) const {
        return std::ranges::count(release_.chosen, form, &CohortFile::form) > 0;
    }

    void refuse_idle_options() const {
        if (request_.min_score && !has_form(Form::Long) && !has_form(Form::Chiamo)) {
            throw UsageError(Message::tr("--min-score has no effect: a .tped holds no scores."),
                             Message::tr("Leave it out."));
        }
        if (!request_.columns.empty() && !has_form(Form::Long)) {
            throw UsageError(Message::tr("--columns has no effect: no file here has one call a line."),
                             Message::tr("Leave it out."));
        }
    }

    void read_exclusions() {
        const WtcccFiles& files = release_.files;
        const bool has_lists = !files.sample_exclusions.empty() || !files.snp_exclusions.empty();
        if (!request_.applies_exclusions) {
            if (has_lists) {
                reading_.note(Message::tr("The exclusion lists are not applied, because of --no-qc."));
            }
            return;
        }
        has_exclusions_ = has_lists;
        for (const fs::path& list : files.sample_exclusions) {
            read_excluded_samples(list, excluded_samples_);
            reading_.record(list);
        }
        for (const fs::path& list : files.snp_exclusions) {
            read_excluded_snps(list, excluded_snps_);
            reading_.record(list);
        }
    }

    /// Before any calls, so that the matrix need not be widened when it is large.
    void list_samples() {
        for (const CohortFile& file : release_.chosen) {
            const fs::path list = release_.files.samples_of(file);
            if (list.empty() && file.form != Form::Long) {
                throw InputError(file.path,
                                 Message::tr("No file lists the samples of the cohort %1.").arg(file.cohort),
                                 Message::tr("Put %1 beside it.")
                                     .arg(file.cohort + (file.form == Form::Tped ? ".tfam" : ".sample")));
            }
            if (!list.empty() && file.form == Form::Long && !is_listed_[cohort_of(file)]) {
                grid_.begin_file(list, cohort_of(file), "");
                grid_.list_samples(read_wtccc_samples(list, reading_));
            }
            if (!list.empty()) {
                is_listed_[cohort_of(file)] = true;
                reading_.record(list);
            }
        }
    }

    void read_calls(const SnpPlaces& places) {
        LongTally tally;
        const CohortFile* last = nullptr;
        for (const CohortFile& file : release_.chosen) {
            if (reading_.is_partial() && file.chromosome != last->chromosome) {
                break;
            }
            last = &file;
            grid_.begin_file(file.path, cohort_of(file), usual_chromosome(file.chromosome));
            if (file.form == Form::Long) {
                read_long_file(file.path, parse_long_columns(request_.columns), min_score(), grid_, tally,
                               reading_);
                continue;
            }
            const FilesetPaths paths{file.path, {}, release_.files.samples_of(file)};
            RawFileset part = file.form == Form::Tped ? read_tped(paths, request_, reading_)
                                                      : read_gen(paths, request_, reading_);
            places.rename(part);
            grid_.merge(part);
        }
        if (request_.min_score && tally.scored_files == 0 && !has_form(Form::Chiamo)) {
            throw UsageError(Message::tr("--min-score has no effect: the lines hold no scores."),
                             Message::tr("Leave it out."));
        }
        tally.report(min_score(), reading_);
    }

    std::vector<Index> typed_samples() {
        const std::vector<Sample>& samples = grid_.fileset().sheet.samples;
        std::vector<Index> kept = first_indices(samples.size());
        const auto unlisted = std::ranges::count_if(kept, [&](Index sample) {
            return !grid_.is_listed(sample) && is_listed_[grid_.cohorts()[sample]];
        });
        if (unlisted > 0) {
            reading_.warn(Message::tr("The sample files lack %n samples, whose sex is therefore unknown.",
                                      "The sample files lack %n sample, whose sex is therefore unknown.",
                                      unlisted));
        }
        if (!reading_.is_partial()) {
            if (const auto untyped =
                    std::erase_if(kept, [&](Index sample) { return !grid_.is_typed(sample); })) {
                reading_.warn(Message::tr("Left out %n samples of the sample files with no line of calls.",
                                          "Left out %n sample of the sample files with no line of calls.",
                                          untyped));
            }
        }
        return kept;
    }

    /// Keeps only these samples, and makes their cohorts the trait.
    void add_trait(std::span<const Index> kept, GenotypeData& data) {
        RawFileset& study = grid_.fileset();
        const CohortChoice& choice = release_.choice;
        const auto listed = [](const std::vector<std::string>& names) {
            Message all = names.empty() ? Message::tr("none") : Message::verbatim(names.front());
            for (std::size_t name = 1; name < names.size(); ++name) {
                all = Message::tr("%1 and %2").arg(all, names[name]);
            }
            return all;
        };
        Trait trait{choice.cases.empty() ? unnamed_trait : join(choice.cases, "+"),
                    TraitKind::CaseControl,
                    {},
                    Message::tr("The cases are %1 and the controls %2.")
                        .arg(listed(choice.cases), listed(choice.controls)),
                    request_.path.string()};
        std::vector<Sample> samples;
        for (const Index sample : kept) {
            samples.push_back(std::move(study.sheet.samples[sample]));
            trait.values.push_back(grid_.cohorts()[sample] >= choice.controls.size() ? 1 : 0);
        }
        study.sheet.samples = std::move(samples);
        study.calls.keep_samples(kept);
        if (release_.has_cohorts) {
            study.sheet.traits.push_back(std::move(trait));
        } else {
            add_no_trait(study.sheet, request_.path);
            data.trait_problems = study.sheet.trait_problems;
        }
    }

    void warn_of_snps_that_a_cohort_lacks() {
        const auto uneven = std::ranges::count_if(first_indices(grid_.fileset().variants.size()),
                                                  [&](Index snp) { return !grid_.is_in_every_cohort(snp); });
        if (uneven > 0 && !reading_.is_partial()) {
            reading_.warn(Message::tr("Some cohort has no calls for %n SNPs. --geno leaves out such SNPs.",
                                      "Some cohort has no calls for %n SNP. --geno leaves out such SNPs.",
                                      uneven));
        }
    }

    /// A list may know a SNP by either ID, and a dataset keeps only one.
    void exclude_by_other_ids() {
        const RawFileset& study = grid_.fileset();
        for (std::size_t snp = 0; snp < study.variants.size(); ++snp) {
            if (excluded_snps_.contains(study.other_ids[snp])) {
                excluded_snps_.insert(study.variants[snp].id);
            }
        }
    }

    GenotypeData::Kept left_by_exclusions(const Dataset& dataset) const {
        GenotypeData::Kept kept{first_indices(dataset.samples.size()),
                                first_indices(dataset.variants.size())};
        std::erase_if(kept.samples,
                      [&](Index sample) { return excluded_samples_.contains(dataset.samples[sample].id); });
        std::erase_if(kept.snps,
                      [&](Index snp) { return excluded_snps_.contains(dataset.variants[snp].id); });
        if (kept.samples.empty() || kept.snps.empty()) {
            throw InputError(request_.path, Message::tr("The exclusion lists leave nothing to analyse."),
                             Message::tr("Check them, or give --no-qc."));
        }
        return kept;
    }

    const GenotypeRequest& request_;
    Reading& reading_;
    Release release_;
    std::vector<std::string> cohorts_;
    CallGrid grid_;
    std::vector<bool> is_listed_;  ///< By cohort: it has a file of samples.
    bool has_exclusions_ = false;
    std::unordered_set<std::string> excluded_samples_;
    std::unordered_set<std::string> excluded_snps_;
};

}  // namespace

GenotypeData read_wtccc(std::span<const FilesetPaths> places, const GenotypeRequest& request,
                        Reading& reading) {
    return WtcccReader(places, request, reading).read();
}

}  // namespace interloci
