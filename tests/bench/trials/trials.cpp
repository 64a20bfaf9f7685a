#include "tests/bench/trials/trials.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/atomic_file.h"
#include "core/base/text.h"
#include "core/commands/replicate_command.h"
#include "core/genotype/linkage.h"
#include "core/io/plink/plink_binary.h"

namespace interloci::test {
namespace {

namespace fs = std::filesystem;

StudyResults results_of(const GivenOptions& options) {
    fs::remove_all(options.at("out"));
    carry_out(Command::Run, options);
    return read_study(options.at("out"));
}

}  // namespace

std::string carry_out(Command command, const GivenOptions& options) {
    AnalysisPlan plan(command);
    plan.set(option::threads, "1");
    for (const auto& [name, value] : options) {
        plan.set(option_declaration(name), value);
    }
    std::string said;
    const ProgressSink listen = [&](const ProgressEvent& event) {
        if (const auto* notice = std::get_if<Notice>(&event)) {
            said += notice->text.english() + '\n';
        }
    };
    const auto write_report = [](const StudyResults& /*study*/, const fs::path& pdf) {
        write_file_atomically(pdf, "");
    };
    if (command == Command::Replicate) {
        run_replicate(plan, Cancellation(), listen, write_report);
    } else {
        run_analysis(plan, Cancellation(), listen, write_report);
    }
    return said;
}

GivenOptions quick_run_of(const Dataset& dataset, const fs::path& prefix) {
    write_plink(dataset, plink_files(prefix));
    GivenOptions options{{"bfile", prefix.string()},
                         {"out", prefix.string() + ".study"},
                         {"method", "single-snp"},
                         {"shortlist", "40"},
                         {"top", "200"}};
    if (!dataset.covariates.empty()) {
        std::string table = "IID";
        for (const Covariate& covariate : dataset.covariates) {
            table += ' ' + covariate.name;
        }
        for (std::size_t sample = 0; sample < dataset.samples.size(); ++sample) {
            table += '\n' + dataset.samples[sample].id;
            for (const Covariate& covariate : dataset.covariates) {
                table += fmt::format(" {}", covariate.values[sample]);
            }
        }
        write_file_atomically(options["covar"] = prefix.string() + ".covar", table + '\n');
    }
    return options;
}

TrialOutcome try_study(const KnownStudy& known, TrialSettings settings, const fs::path& folder) {
    const Dataset& dataset = known.dataset;
    GivenOptions options = quick_run_of(dataset, folder / "trial");
    if (settings == TrialSettings::Default) {
        std::erase_if(options, [](const auto& option) {
            return option.first != "bfile" && option.first != "out" && option.first != "covar";
        });
    }
    const StudyResults study = results_of(options);
    TrialOutcome outcome;
    for (const Finding& finding : study.findings) {
        const double threshold =
            std::ranges::find_if(study.newest_run()->corrections, [&](const TestFamily& family) {
                return family.family == finding.family && family.order == std::ssize(finding.snps);
            })->p_threshold;
        outcome.has_plain_hit = outcome.has_plain_hit || finding.p_regression.probability() < threshold;
        if (&finding - study.findings.data() < 2) {
            outcome.best += fmt::format(
                " {} {} {} P {}, {} {};", join(finding.snps, ","), grade_name(finding.grade), finding.family,
                finding.p_interaction.text(2), finding.other_scale, finding.p_other_scale.text(2));
        }
        outcome.significant += finding.grade == Grade::Significant ? 1 : 0;
        const auto tags = [&](const std::string& id, Index snp) {
            const auto found =
                std::ranges::find(dataset.variants, id, &Variant::id) - dataset.variants.begin();
            return linkage_r2(dataset.genotypes, static_cast<Index>(found), snp) > 0.5;
        };
        if (finding.grade == Grade::Significant &&
            std::ranges::equal(finding.snps, known.interacting, tags)) {
            const auto position = [&](Index snp) { return dataset.variants[snp].pos; };
            outcome.is_found = true;
            outcome.is_within_intervals = std::ranges::equal(finding.interval_starts, known.interacting,
                                                             std::less_equal<>(), {}, position) &&
                                          std::ranges::equal(finding.interval_ends, known.interacting,
                                                             std::greater_equal<>(), {}, position);
        }
    }
    return outcome;
}

}  // namespace interloci::test
