#include "core/exposure/exposure_scan.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <map>
#include <utility>

#include "core/background/leave_one_out.h"
#include "core/background/markers.h"
#include "core/base/stopwatch.h"
#include "core/exposure/exposure_model.h"
#include "core/exposure/polygenic_score.h"
#include "core/work/for_each_unit.h"
#include "core/work/quiet_runner.h"

namespace interloci {
namespace {

constexpr std::size_t snps_per_unit = 1024;
constexpr std::size_t snps_with_strata = 100;

/// The genome is one part, unless the background or the exposure changes with the chromosome.
class ExposureScanner {
public:
    ExposureScanner(const Cohort& cohort, const ExposureSettings& settings, UnitRunner& runner)
        : cohort_(cohort),
          settings_(settings),
          runner_(runner),
          parts_(cohort.background || !settings.exposure ? genome_parts(cohort.variants)
                                                         : std::vector<int>(cohort.variants.size())),
          rows_(cohort.variants.size()) {
        if (!settings.exposure) {
            scores_.emplace(cohort, parts_, settings.seed, runner);
        }
        if (cohort.background) {
            markers_ = background_markers(cohort.genotypes, cohort.variants);
        }
        terms_ = choose_exposure_terms(cohort, exposure_for(-1), settings.model, settings.products);
    }

    ExposureScan scan() {
        const int parts = std::ranges::max(parts_) + 1;
        std::vector<std::vector<GroupEffect>> strata(parts);
        if (parts == 1) {
            strata[0] = scan_part(0, runner_);
        } else {
            for_each_unit(runner_, task(), parts, [&](std::size_t part) {
                QuietRunner quiet(runner_.cancellation());
                strata[part] = scan_part(static_cast<int>(part), quiet);
            });
        }
        ExposureScan scan{std::move(rows_), {}, summary()};
        std::ranges::stable_sort(scan.rows, std::less<>(), &ExposureRow::p);
        std::vector<PValue> p_values(scan.rows.size());
        std::ranges::transform(scan.rows, p_values.begin(), &ExposureRow::p);
        scan.summary.tests = std::ranges::count(p_values, false, &PValue::is_missing);
        scan.summary.inflation = scan.summary.tests > 0 ? genomic_inflation(std::move(p_values)) : 1;
        for (ExposureRow& row : scan.rows) {
            row.p_adjusted = row.p.corrected(std::log(static_cast<double>(scan.summary.tests)));
        }
        std::map<std::string, std::vector<GroupEffect>> by_snp;
        for (const std::vector<GroupEffect>& of_part : strata) {
            for (const GroupEffect& effect : of_part) {
                by_snp[effect.snps.front()].push_back(effect);
            }
        }
        for (const ExposureRow& row :
             std::span(scan.rows).first(std::min(scan.rows.size(), snps_with_strata))) {
            for (GroupEffect& effect : by_snp[row.snp]) {
                effect.p_heterogeneity = row.p;
                scan.strata.push_back(std::move(effect));
            }
        }
        return scan;
    }

private:
    static Message task() { return Message::tr("Testing each SNP against the exposure"); }

    Exposure exposure_for(int part) const {
        return settings_.exposure ? *settings_.exposure
                                  : Exposure{std::string(polygenic_exposure), scores_.value().without(part)};
    }

    /// Returns the strata of the part's best SNPs.
    std::vector<GroupEffect> scan_part(int part, UnitRunner& runner) {
        std::vector<Index> snps = first_indices(parts_.size());
        std::erase_if(snps, [&](Index snp) { return parts_[snp] != part; });
        if (snps.empty()) {
            return {};
        }
        const Exposure exposure = exposure_for(part);
        const std::unique_ptr<Background> background =
            cohort_.background
                ? background_without(cohort_, ExposureModel::covariates_of(cohort_, exposure, terms_),
                                     settings_.model, markers_, snps, runner)
                : nullptr;
        const ExposureModel model(cohort_, exposure, terms_, settings_.model, background.get(), snps);
        for_each_range(runner, task(), snps.size(), snps_per_unit, [&](std::size_t begin, std::size_t end) {
            for (ExposureRow& row : model.test(std::span(snps).subspan(begin, end - begin))) {
                rows_[snps[begin++]] = std::move(row);
            }
        });
        std::erase_if(snps, [&](Index snp) { return rows_[snp].p.is_missing(); });
        std::ranges::stable_sort(snps, std::less<>(), [&](Index snp) { return rows_[snp].p; });
        return model.effects_by_stratum(std::span(snps).first(std::min(snps.size(), snps_with_strata)));
    }

    ExposureSummary summary() const {
        const Exposure exposure = exposure_for(-1);
        ExposureSummary summary{exposure.name, exposure.levels, settings_.model == RegressionModel::Logistic,
                                !settings_.exposure};
        if (terms_.is_curved) {
            summary.added_terms.push_back(exposure.name + "²");
        }
        for (const Index covariate : terms_.times_exposure) {
            summary.added_terms.push_back(cohort_.covariates[covariate].name + " × " + exposure.name);
        }
        for (const Index covariate : terms_.times_snp) {
            summary.snp_products.push_back(cohort_.covariates[covariate].name);
        }
        return summary;
    }

    const Cohort& cohort_;
    const ExposureSettings& settings_;
    UnitRunner& runner_;
    std::vector<int> parts_;
    std::vector<Index> markers_;
    std::optional<PolygenicScores> scores_;
    ExposureTerms terms_;
    std::vector<ExposureRow> rows_;
};

}  // namespace

ExposureScan scan_exposure(const Cohort& cohort, const ExposureSettings& settings, UnitRunner& runner) {
    return ExposureScanner(cohort, settings, runner).scan();
}

double time_exposure_scan(const Cohort& cohort, const ExposureSettings& settings) {
    constexpr std::size_t most_tried = 256;
    // Any SNP's calls will do in the place of a polygenic score.
    const Exposure exposure = settings.exposure.value_or(Exposure{{}, centred_calls(cohort.genotypes, 0)});
    const std::vector<Index> snps = evenly_spaced(first_indices(cohort.variants.size()), most_tried);
    const Stopwatch stopwatch;
    const ExposureModel model(cohort, exposure,
                              choose_exposure_terms(cohort, exposure, settings.model, settings.products),
                              settings.model, nullptr, snps);
    const double start = stopwatch.seconds();
    model.test(snps);
    return start + (stopwatch.seconds() - start) *
                       static_cast<double>(cohort.variants.size() + snps_with_strata) /
                       static_cast<double>(snps.size());
}

}  // namespace interloci
