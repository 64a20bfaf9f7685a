#include "core/commands/meta_command.h"

#include <algorithm>
#include <map>
#include <set>

#include "core/base/checksum.h"
#include "core/loading/genotype_input.h"
#include "core/pipeline/job_plan.h"
#include "core/study/same_samples.h"
#include "core/study/tables/evidence_tables.h"
#include "core/study/tables/question_tables.h"

namespace interloci {
namespace {

namespace fs = std::filesystem;

const RunRecord& list_run_of(const StudyResults& study) {
    const RunRecord* run = study.run_of(Step::Evidence);
    if (run == nullptr || study.origin_of(*run).command != command_name(Command::Test)) {
        throw InputError(
            study.folder,
            Message::tr("This study's findings are not those of a list. A search keeps only its best "
                        "sets, and joining those would overstate them."),
            Message::tr("Have each cohort run interloci test on the same --sets, and give those studies."));
    }
    return study.origin_of(*run);
}

std::string transform_of(const RunRecord& run) {
    return run.options.contains(option::transform.name) ? run.options.at(option::transform.name) : "";
}

bool has_odds_ratios(const StudyResults& study) {
    return std::ranges::count(study.findings, odds_ratio_scale, &Finding::effect_scale) > 0;
}

/// Throws InputError unless the last study can be joined with those before it. Returns any warning.
Message compare_with_earlier(std::span<const StudyResults> studies) {
    const StudyResults& study = studies.back();
    const RunRecord& run = list_run_of(study);
    const RunRecord& first = list_run_of(studies.front());
    for (const StudyResults& earlier : studies.first(studies.size() - 1)) {
        if (have_same_samples(list_run_of(earlier), run)) {
            throw InputError(study.folder,
                             Message::tr("This study has the same samples as %1, or some of them.")
                                 .arg(earlier.folder.string()),
                             Message::tr("Give each cohort once."));
        }
    }
    if (has_odds_ratios(study) != has_odds_ratios(studies.front()) ||
        transform_of(run) != transform_of(first)) {
        throw InputError(
            study.folder,
            Message::tr("This study's effects are on another scale than those of %1.")
                .arg(studies.front().folder.string()),
            Message::tr(
                "Test the same kind of trait in every cohort, with the same --model and --transform."));
    }
    return run.data.trait == first.data.trait
               ? Message()
               : Message::tr(
                     "The traits '%1' and '%2' are joined as one. Check that they have the same unit.")
                     .arg(first.data.trait, run.data.trait);
}

/// Each folder's name, or where those repeat, as much of its path as tells them apart.
std::vector<std::string> cohort_names(std::span<const StudyResults> studies) {
    std::vector<fs::path> rests;
    for (const StudyResults& study : studies) {
        rests.push_back(fs::canonical(study.folder));
    }
    std::vector<std::string> names(studies.size());
    while (std::set(names.begin(), names.end()).size() < names.size()) {
        for (std::size_t cohort = 0; cohort < names.size(); ++cohort) {
            names[cohort] =
                rests[cohort].filename().string() + (names[cohort].empty() ? "" : " " + names[cohort]);
            rests[cohort] = rests[cohort].parent_path();
        }
    }
    return names;
}

std::vector<Message> describe_obstacles(std::span<const GroupEffect> lines) {
    using namespace replication_outcome;
    const auto count_of = [&](std::string_view obstacle) {
        return std::ranges::count(lines, obstacle, &GroupEffect::obstacle);
    };
    std::vector<Message> warnings{
        Message::tr("%n times a cohort is left out of a set, since it lacks a SNP or did not test the set.",
                    "Once a cohort is left out of a set, since it lacks a SNP or did not test the set.",
                    count_of(absent_snp)),
        Message::tr("%n times a cohort is left out of a set, since a SNP has other alleles in it.",
                    "Once a cohort is left out of a set, since a SNP has other alleles in it.",
                    count_of(other_alleles)),
        Message::tr("%n times a cohort is left out of a set, since a SNP's alleles (A/T or C/G) do not tell "
                    "its strand. "
                    "If all cohorts are on one strand, give --same-strand.",
                    "Once a cohort is left out of a set, since a SNP's alleles (A/T or C/G) do not tell its "
                    "strand. If "
                    "all cohorts are on one strand, give --same-strand.",
                    count_of(ambiguous_strand)),
        Message::tr(
            "%n times a cohort is left out of a set, since too few of its samples have the genotypes.",
            "Once a cohort is left out of a set, since too few of its samples have the genotypes.",
            count_of(untestable)),
        Message::tr(
            "%n times a cohort is left out of a set, since only sets of up to five SNPs can be joined.",
            "Once a cohort is left out of a set, since only sets of up to five SNPs can be joined.",
            count_of(too_many_snps))};
    std::erase_if(warnings, [](const Message& warning) { return warning.count == 0; });
    if (!warnings.empty()) {
        warnings.back() = Message::sentences(
            {warnings.back(), Message::tr("meta_cohorts.tsv names each such cohort and set.")});
    }
    return warnings;
}

void describe_cohorts(std::span<const StudyResults> studies, std::span<const CohortTests> cohorts,
                      const MetaAnalysis& analysis, RunRecord& record) {
    const DataSummary& first = list_run_of(studies.front()).data;
    DataSummary& data = record.data;
    std::vector<std::string> names;
    Checksum fingerprint;
    record.meta.emplace().has_odds_ratios = has_odds_ratios(studies.front());
    for (std::size_t cohort = 0; cohort < studies.size(); ++cohort) {
        const RunRecord& run = list_run_of(studies[cohort]);
        record.meta->cohorts.push_back({cohorts[cohort].name, run.data.samples, run.data.cases});
        names.push_back(cohorts[cohort].name);
        data.samples += run.data.samples;
        data.cases += run.data.cases;
        fingerprint.add(std::as_bytes(std::span(run.data.fingerprint)));
        const fs::path tables =
            tables_folder(studies[cohort].folder, studies[cohort].run_ids.at(Step::Evidence));
        record.inputs.push_back(record_of(tables / finding_table, Cancellation()));
    }
    std::set<std::string> snps;
    for (const MetaRow& row : analysis.rows) {
        snps.insert(row.snps.begin(), row.snps.end());
    }
    data.title = join(names, ", ");
    data.trait = first.trait;
    data.trait_kind = first.trait_kind;
    data.snps = std::ssize(snps);
    data.fingerprint = fingerprint.digest();
    data.adjustment = Message::tr("Each cohort was adjusted by its own null model.");
}

}  // namespace

std::vector<fs::path> run_meta(const AnalysisPlan& plan, const ProgressSink& sink,
                               const ReportWriter& write_report) {
    plan.validate();
    RunRecord record = new_run_record(plan);
    std::vector<StudyResults> studies;
    for (const fs::path& folder : plan[option::cohort_studies]) {
        if (std::error_code absent; fs::equivalent(folder, plan[option::out], absent)) {
            throw UsageError(Message::tr("--out is one of the cohorts' studies."),
                             Message::tr("Choose a new or empty folder for the study."));
        }
        studies.push_back(read_study(folder, Step::Evidence));
        if (const Message warning = compare_with_earlier(studies); !warning.empty()) {
            record.warnings.push_back(warning);
        }
    }
    std::vector<CohortTests> cohorts;
    for (const std::string& name : cohort_names(studies)) {
        const StudyResults& study = studies[cohorts.size()];
        cohorts.push_back({name, list_run_of(study).data.build, study.findings});
    }
    const MetaAnalysis analysis =
        meta_analyse(cohorts, has_odds_ratios(studies.front()), plan[option::same_strand]);
    std::ranges::copy(describe_obstacles(analysis.by_cohort), std::back_inserter(record.warnings));
    describe_cohorts(studies, cohorts, analysis, record);
    for (const Message& warning : record.warnings) {
        sink(Notice{true, warning});
    }
    const auto significant = std::ranges::count_if(analysis.rows, &MetaRow::is_significant);
    sink(Notice{false, Message::tr("Of %n sets joined over %1 cohorts, %2 are significant after correction.",
                                   "Of %n set joined over %1 cohorts, %2 is significant after correction.",
                                   analysis.rows.size())
                           .arg(cohorts.size(), significant)});
    if (const auto passing = std::ranges::count_if(analysis.rows, &MetaRow::passes_correction);
        passing > significant) {
        sink(Notice{false, describe_doubted_sets(passing - significant)});
    }

    StudyWriter study(plan[option::out], std::move(record), sink);
    write_meta_tables(study.folder(), analysis);
    study.publish(Step::Meta);
    study.finish(RunState::Finished);
    sink(StepSaved{Step::Meta.name()});
    write_report(read_study(study.study()), study.folder() / report_file);
    study.publish_report();
    return {study.study() / meta_table, study.study() / report_file};
}

}  // namespace interloci
