#include "core/qc/quality_control.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/qc/ld_pruning.h"
#include "core/qc/qc_measures.h"

namespace interloci {
namespace {

constexpr double default_missing_rate = 0.05;
constexpr double default_hardy_weinberg_p = 1e-6;
constexpr double default_minor_allele_frequency = 0.01;
constexpr double default_missingness_p = 1e-5;

enum class Target { Samples, Snps };
enum class Fails { Above, Below };

struct Filter {
    std::string step;
    std::string title;  ///< For sentences: "The Hardy-Weinberg filter".
    Target target;
    std::optional<double> given;
    double by_default;
    std::string rule;           ///< What it removes, with {} for the threshold.
    std::string typical_cause;  ///< The kind of sound data that would mostly fail it.
    Fails fails;
    Measure measure;
};

/// One run of the filters. Samples go first, and the SNPs are measured in those that are left.
class QualityControl {
public:
    QualityControl(Dataset& dataset, const QcSettings& settings, const std::filesystem::path& source,
                   UnitRunner& runner)
        : dataset_(dataset),
          settings_(settings),
          source_(source),
          runner_(runner),
          samples_(first_indices(dataset.samples.size())),
          snps_(first_indices(dataset.variants.size())) {}

    std::vector<FilterResult> run() {
        require_some(samples_, "There is no sample to analyse.", "Check the options that choose samples.");
        require_some(snps_, "There is no SNP to analyse.", "Check the options that choose SNPs.");
        if (is_on(settings_.mind)) {
            filter_samples();
        }
        if (is_on(settings_.geno) || is_on(settings_.hwe) || is_on(settings_.maf) ||
            is_on(settings_.differential_missingness)) {
            filter_snps();
        }
        if (settings_.prune_ld) {
            prune(*settings_.prune_ld);
        }
        return std::move(steps_);
    }

private:
    bool is_on(const std::optional<double>& given) const { return given || settings_.use_defaults; }

    void require_some(std::span<const Index> items, const std::string& cause,
                      const std::string& remedy) const {
        if (items.empty()) {
            throw InputError(source_, cause, remedy);
        }
    }

    void filter_samples() {
        const std::vector<double> rates = sample_missing_rates(dataset_, runner_);
        apply({"mind", "The filter on the call rate of samples", Target::Samples, settings_.mind,
               default_missing_rate, "samples whose share of missing calls is above {}",
               "a selectively typed cross or merged arrays", Fails::Above,
               [&](Index sample) { return rates[sample]; }});
        dataset_.keep_samples(samples_);
        samples_ = first_indices(samples_.size());
    }

    SnpSurvey survey_for_filters() {
        SnpSurvey survey = usual_survey(dataset_);
        if (!survey.has_founders && (is_on(settings_.hwe) || is_on(settings_.maf))) {
            runner_.report(
                Notice{true, Message::tr("Every sample has a named parent, so allele frequencies and "
                                         "Hardy-Weinberg tests use all samples in place of the founders.")});
        }
        if (settings_.differential_missingness && survey.missingness_cap == 0) {
            throw UsageError(
                Message::tr(
                    "--differential-missingness compares cases with controls, and the trait has none."),
                Message::tr("Leave it out, or choose a case-control trait."));
        }
        const auto cap = [&](const std::optional<double>& given, double by_default) {
            return is_on(given) ? given.value_or(by_default) : 0;
        };
        survey.hardy_weinberg_cap = cap(settings_.hwe, default_hardy_weinberg_p);
        survey.missingness_cap *= cap(settings_.differential_missingness, default_missingness_p);
        return survey;
    }

    void filter_snps() {
        const SnpSurvey survey = survey_for_filters();
        const std::vector<SnpMeasures> measures = measure_snps(dataset_, snps_, survey, runner_);

        const bool all_are_founders = survey.founders.size() == samples_.size();
        const std::string in_founders =
            all_are_founders ? "" : " in " + counted(survey.founders.size(), "founder");
        const std::string in_tested =
            !survey.tests_controls ? in_founders
                                   : " in " + counted(survey.hardy_weinberg_group.size(),
                                                      all_are_founders ? "control" : "founder control");
        apply({"geno", "The filter on the call rate of SNPs", Target::Snps, settings_.geno,
               default_missing_rate, "SNPs whose share of missing calls is above {}",
               "a selectively typed cross or merged arrays", Fails::Above,
               [&](Index snp) { return measures[snp].missing_rate; }});
        filter_by_equilibrium(survey, measures, in_tested);
        apply({"maf", "The filter on minor allele frequency", Target::Snps, settings_.maf,
               default_minor_allele_frequency,
               "SNPs whose minor allele frequency" + in_founders + " is below {}", "sequence data",
               Fails::Below, [&](Index snp) { return measures[snp].minor_allele_frequency; }});
        if (survey.missingness_cap > 0) {
            apply({"differential-missingness", "The filter on differential missingness", Target::Snps,
                   settings_.differential_missingness, default_missingness_p,
                   "SNPs whose call rate differs between cases and controls at an exact P below {}",
                   "cases and controls that were typed apart", Fails::Below,
                   [&](Index snp) { return measures[snp].differential_missingness_p; }});
        }
        dataset_.keep_snps(snps_);
    }

    void prune(double most_r2) {
        const std::vector<double> dropped_for =
            prune_by_ld(dataset_.genotypes, dataset_.variants, most_r2, runner_);
        std::vector<Index> kept = first_indices(dropped_for.size());
        std::erase_if(kept, [&](Index snp) { return dropped_for[snp] > 0; });
        steps_.push_back(keep_snps_as_step(
            dataset_, kept, "prune-ld",
            Message::tr("Removes SNPs whose r² with one of the %1 kept before them is above %2.")
                .arg(pruning_window, most_r2),
            [&](Index snp) { return dropped_for[snp]; }));
        steps_.back().threshold = most_r2;
    }

    /// A strong effect on a common trait takes the controls out of equilibrium, so the default would remove
    /// the very SNPs that are sought if it did not spare those that pass in all samples.
    void filter_by_equilibrium(const SnpSurvey& survey, std::span<const SnpMeasures> measures,
                               const std::string& in_tested) {
        const bool spares = settings_.use_defaults && !settings_.hwe && survey.tests_controls;
        const std::vector<Index> spared =
            spares ? failing_in_controls_alone(survey, measures) : std::vector<Index>();
        apply({"hwe", "The Hardy-Weinberg filter", Target::Snps, settings_.hwe, default_hardy_weinberg_p,
               "SNPs whose exact Hardy-Weinberg P" + in_tested +
                   (spares ? ", and in cases and controls together," : "") + " is below {}",
               "inbred lines or a cross", Fails::Below, [&](Index snp) {
                   return std::ranges::binary_search(spared, snp) ? 1 : measures[snp].hardy_weinberg_p;
               }});
        if (!spared.empty() && steps_.back().threshold) {
            warn_of_spared(spared);
        }
    }

    std::vector<Index> failing_in_controls_alone(SnpSurvey survey, std::span<const SnpMeasures> measures) {
        std::vector<Index> failing = snps_;
        std::erase_if(
            failing, [&](Index snp) { return !(measures[snp].hardy_weinberg_p < default_hardy_weinberg_p); });
        if (failing.empty()) {
            return {};
        }
        survey.hardy_weinberg_group = survey.founders;
        survey.missingness_cap = 0;
        const std::vector<SnpMeasures> in_all = measure_snps(dataset_, failing, survey, runner_);
        std::vector<Index> spared;
        for (std::size_t place = 0; place < failing.size(); ++place) {
            if (in_all[place].hardy_weinberg_p >= default_hardy_weinberg_p) {
                spared.push_back(failing[place]);
            }
        }
        return spared;
    }

    void warn_of_spared(std::span<const Index> spared) {
        constexpr std::size_t most_named = 5;
        std::vector<std::string> names(std::min(spared.size(), most_named));
        std::ranges::transform(spared.first(names.size()), names.begin(),
                               [&](Index snp) { return dataset_.variants[snp].id; });
        runner_.report(Notice{
            true,
            fmt::format("The Hardy-Weinberg filter spared {} out of equilibrium in controls, but not in "
                        "cases and controls together ({}{}). A strong effect on a common trait does "
                        "that, and so does a genotyping fault in the controls. --hwe 1e-6 removes such "
                        "SNPs, as PLINK does.",
                        counted(spared.size(), "SNP"), join(names, ", "),
                        spared.size() > most_named ? " and more" : "")});
    }

    void apply(const Filter& filter) {
        if (!is_on(filter.given)) {
            return;
        }
        const bool on_samples = filter.target == Target::Samples;
        std::vector<Index>& items = on_samples ? samples_ : snps_;
        const char* noun = on_samples ? "sample" : "SNP";
        const double threshold = filter.given.value_or(filter.by_default);
        const std::string rule = fmt::format(fmt::runtime(filter.rule), threshold);
        std::vector<Index> passing = items;
        std::erase_if(passing, [&](Index item) {
            return filter.fails == Fails::Above ? filter.measure(item) > threshold
                                                : filter.measure(item) < threshold;
        });
        const std::size_t failing = items.size() - passing.size();

        FilterResult row;
        row.step = filter.step;
        if (!filter.given && failing > passing.size()) {
            row.note = fmt::format("{} was left off: at {} it would remove {} of {}, as happens with {}.",
                                   filter.title, threshold, readable_count(failing),
                                   counted(items.size(), noun), filter.typical_cause);
            runner_.report(Notice{true, row.note});
        } else {
            require_some(passing,
                         fmt::format("No {} is left after --{} removed the {}.", noun, filter.step, rule),
                         fmt::format("Give --{} a milder threshold.", filter.step));
            row.threshold = threshold;
            row.note = fmt::format("Removes {}.", rule);
            (on_samples ? list_removed_samples : list_removed_snps)(row, dataset_, items, passing,
                                                                    filter.measure);
            items = std::move(passing);
        }
        row.samples = std::ssize(samples_);
        row.snps = std::ssize(snps_);
        steps_.push_back(std::move(row));
    }

    Dataset& dataset_;
    const QcSettings& settings_;
    const std::filesystem::path& source_;
    UnitRunner& runner_;
    std::vector<Index> samples_;
    std::vector<Index> snps_;
    std::vector<FilterResult> steps_;
};

}  // namespace

std::vector<FilterResult> apply_quality_control(Dataset& dataset, const QcSettings& settings,
                                                const std::filesystem::path& source, UnitRunner& runner) {
    return QualityControl(dataset, settings, source, runner).run();
}

}  // namespace interloci
