#include "core/steps/evidence_step.h"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>
#include <set>
#include <utility>

#include "core/base/shell_words.h"
#include "core/base/text.h"
#include "core/evidence/findings.h"
#include "core/evidence/gene_ranks.h"
#include "core/io/text/text_file.h"
#include "core/loading/genotype_input.h"
#include "core/loading/structure_adjustment.h"
#include "core/plan/step_settings.h"
#include "core/steps/finding_samples.h"
#include "core/steps/permutations.h"
#include "core/steps/qc_step.h"
#include "core/study/detectable_effect.h"
#include "core/study/tables/evidence_tables.h"
#include "core/study/tables/step_tables.h"

namespace interloci {
namespace {

/// Names separated by white space, commas or semicolons. Repeats are dropped. A # starts a comment.
std::vector<std::string> read_gene_names(const std::filesystem::path& path) {
    std::string text = read_text(path);
    std::ranges::replace_if(
        text, [](char letter) { return std::string_view("\t,;\"").find(letter) != std::string_view::npos; },
        ' ');
    std::vector<std::string> names;
    for (const std::string_view line : split(text, '\n')) {
        for (const std::string_view name : split(line.substr(0, line.find('#')), ' ')) {
            if (!name.empty() && std::ranges::find(names, name) == names.end()) {
                names.emplace_back(name);
            }
        }
    }
    if (names.empty()) {
        throw InputError(path, Message::tr("The list names no gene."),
                         Message::tr("Give gene symbols, one a line."));
    }
    return names;
}

Message describe_power(const RunRecord& record) {
    const std::optional<double> effect = detectable_effect(record);
    if (!effect) {
        return Message::tr("The study has too few samples to find even a very strong one.");
    }
    if (record.data.trait_kind == TraitKind::CaseControl) {
        return Message::tr(
                   "Four times in five it would have found a pair of common SNPs (allele frequency %1) "
                   "with an interaction odds ratio of about %2. Weaker ones may exist.")
            .arg(typical_allele_frequency, fmt::format("{:.1f}", *effect));
    }
    return Message::tr(
               "Four times in five it would have found a pair of common SNPs (allele frequency %1) "
               "whose interaction explains about %2% of the trait's variance. Weaker ones may exist.")
        .arg(typical_allele_frequency, fmt::format("{:.2g}", 100 * *effect));
}

Message describe_findings(const std::vector<Finding>& findings, const RunRecord& record) {
    const auto significant = std::ranges::count(findings, Grade::Significant, &Finding::grade);
    if (significant == 0) {
        return Message::sentences({Message::tr("No interaction is significant after correction and checks."),
                                   describe_power(record)});
    }
    const Finding& best = findings.front();
    std::vector<std::string> flags;
    flags.reserve(best.flags.size());
    for (const Flag flag : best.flags) {
        flags.emplace_back(flag_declaration(flag).name);
    }
    const Message strongest = best.flags.empty()
                                  ? Message::tr("The strongest is %1 (adjusted P %2).")
                                  : Message::tr("The strongest is %1 (adjusted P %2; flagged %3).");
    return Message::sentences(
        {Message::tr("%n significant interactions after correction and checks.",
                     "%n significant interaction after correction and checks.", significant),
         strongest.arg(join(best.snps, " × "), best.p_adjusted.text(2), join(flags, ", "))});
}

void report_suspects(const Evidence& evidence, const std::filesystem::path& folder, UnitRunner& runner) {
    if (evidence.summary.suspect_samples == 0) {
        return;
    }
    std::set<std::string> batches;
    for (const SampleGroup& group : evidence.suspects) {
        batches.insert(group.batch);
    }
    batches.erase("");
    runner.report(Notice{
        true, Message::sentences(
                  {Message::tr("%n samples have unusual calls in common, as from a bad plate or poor DNA, "
                               "and some interactions fade without them. suspect_samples.tsv lists them.",
                               "%n sample has unusual calls, and some interactions fade without it. "
                               "suspect_samples.tsv lists it.",
                               evidence.summary.suspect_samples),
                   batches.empty() ? Message()
                                   : Message::tr("The batches at fault: %1.")
                                         .arg(join(std::vector(batches.begin(), batches.end()), ", "))})});
    runner.report(
        Notice{false, Message::tr("To run without them, add --remove %1, or join that list to your own.")
                          .arg(shell_words({(folder / suspect_sample_table).string()}))});
}

Message describe_scale_dependent(const std::vector<Finding>& findings) {
    const auto count = std::ranges::count(findings, Grade::ScaleDependent, &Finding::grade);
    return count == 0 ? Message()
                      : Message::tr(
                            "%n interactions show on one scale of the trait and not on another, and are "
                            "graded scale-dependent.",
                            "%n interaction shows on one scale of the trait and not on another, and is "
                            "graded scale-dependent.",
                            count);
}

void report_methods(const Evidence& evidence, UnitRunner& runner) {
    const EvidenceSummary& summary = evidence.summary;
    if (evidence.inflation > 1) {
        runner.report(
            Notice{true, Message::tr("Interaction tests of random pairs are %1 times too large. The "
                                     "findings' P values allow for that; those in pairs.tsv do not.")
                             .arg(fmt::format("{:.2f}", evidence.inflation))});
    }
    if (summary.held_out_samples > 0) {
        runner.report(Notice{
            false,
            Message::tr("Tested %n findings in %1, which alone decide what is significant.",
                        "Tested %n finding in %1, which alone decide what is significant.",
                        summary.held_out_tests)
                .arg(Message::tr("%n held-out samples", "%n held-out sample", summary.held_out_samples))});
    }
    if (summary.permutations > 0) {
        runner.report(Notice{
            false,
            Message::tr("p_permutation compares each pair with the best of all pairs in %1 of the trait. "
                        "Its null hypothesis is no association at all, not no interaction, so it "
                        "changes no grade. Larger sets have none.")
                .arg(Message::tr("%n shuffles", "%n shuffle", summary.permutations))});
    }
}

void report_lookup(const std::vector<GeneRanks>& rows, UnitRunner& runner) {
    constexpr std::size_t most_named = 5;
    std::vector<std::string> unknown;
    for (const GeneRanks& row : rows) {
        if (row.gene.empty()) {
            unknown.push_back(excerpt(row.query));
        }
    }
    if (!unknown.empty()) {
        const std::string first = join(std::span(unknown).first(std::min(unknown.size(), most_named)), ", ");
        runner.report(
            Notice{true, Message::tr("--gene-list has %n names not in the gene table: %1.",
                                     "--gene-list has %n name not in the gene table: %1.", unknown.size())
                             .arg(unknown.size() > most_named ? Message::tr("%1 and more").arg(first)
                                                              : Message::verbatim(first))});
    }
    const auto ranked = std::ranges::count_if(rows, [](const GeneRanks& row) { return !row.snps.empty(); });
    runner.report(Notice{
        false, Message::tr("Genes of --gene-list with a SNP in their chromosome's top %1: %2 of %3. See %4.")
                   .arg(Message::number(top_ranks_in_chromosome), ranked, rows.size() - unknown.size(),
                        gene_lookup_table)});
}

class EvidenceStep final : public AnalysisStep {
public:
    using AnalysisStep::AnalysisStep;

    void check() override;
    /// No trial times the tests of the candidates, and the pair step counts the permutations.
    Estimate estimate() override { return {}; }
    void run(StudyWriter& study, const SecondsByTask& earlier_seconds) override;
    /// Its only tasks are the permutations, which need no candidate. So it is of stage 1.
    void contribute() override {
        std::vector<Finding> none;
        permute(none);
    }

private:
    int last_order(const RunRecord& record) const;
    void nominate_guided_sets(const RunRecord& record);
    void permute(std::vector<Finding>& findings) const;
    void save_genes(const std::vector<Finding>& findings, const StudyWriter& study) const;

    LoadedInput& input_ = context_.input;
    std::vector<std::string> gene_names_;
};

void EvidenceStep::check() {
    if (plan_.is_set(option::set_a)) {
        runner_.report(Notice{
            true, Message::tr("--set-a limits the scan of pairs alone. The ranking and the refinement see "
                              "every SNP, so a finding may hold others; --extract limits them all.")});
    }
    if (!plan_.is_set(option::gene_list)) {
        return;
    }
    if (input_.gene_table() == nullptr) {
        throw UsageError(Message::tr("--gene-list needs to know where the genes lie."),
                         Message::tr("Give --build GRCh37 or GRCh38, or a table of genes with --genes."));
    }
    gene_names_ = read_gene_names(plan_.text(option::gene_list));
    input_.files.push_back(record_of(plan_.text(option::gene_list), Cancellation()));
}

/// The guided search goes to the highest order, and so do the findings unless --order says otherwise. The
/// correction must then cover those orders whether or not a set was found there.
int EvidenceStep::last_order(const RunRecord& record) const {
    return plan_[option::method] == RankMethod::Combined && !plan_.is_set(option::order)
               ? static_cast<int>(std::min<long>(highest_order, record.data.snps))
               : record.order_searches.back().order;
}

void EvidenceStep::nominate_guided_sets(const RunRecord& record) {
    for (const GuidedSet& set : handover_.guided_sets) {
        if (const auto order = std::ssize(set.snps);
            order >= record.order_searches.front().order && order <= last_order(record)) {
            handover_.candidates.push_back(set.snps);
        }
    }
}

void EvidenceStep::permute(std::vector<Finding>& findings) const {
    if (const std::optional<int> count = plan_[option::permutations]) {
        add_permutation_p(findings, cohort(), pair_scan_settings(plan_), *count, plan_[option::seed],
                          runner_);
    }
}

void EvidenceStep::run(StudyWriter& study, const SecondsByTask& /*earlier_seconds*/) {
    RunRecord& record = study.record();
    if (input_.held_out) {
        input_.held_out->background =
            planned_background(plan_, *input_.held_out, regression_model(plan_, cohort().trait), runner_);
    }
    const EvidenceSettings settings{.model = regression_model(plan_, cohort().trait),
                                    .last_order = last_order(record),
                                    .seed = static_cast<long>(plan_[option::seed]),
                                    .checks = {context_.cohorts.sexes(), context_.cohorts.samples(),
                                               input_.build, input_.held_out.has_value()},
                                    .traits = plan_[option::trait_count],
                                    .held_out = input_.held_out ? &*input_.held_out : nullptr};
    nominate_guided_sets(record);
    Evidence evidence = weigh_evidence(cohort(), single_snp_tests(context_, record),
                                       std::move(handover_.candidates), settings, runner_);
    evidence.summary.permutations = plan_[option::permutations].value_or(0);
    permute(evidence.findings);
    if (const GeneTable* genes = input_.gene_table()) {
        name_genes(evidence.findings, *genes);
        save_genes(evidence.findings, study);
    }
    write_findings(study.folder(), evidence.findings);
    write_similar_sets(study.folder(), evidence.similar);
    if (plan_[option::export_samples]) {
        write_finding_samples(study.folder(), evidence.findings, cohort(), context_.cohorts.samples());
    }
    evidence.summary.suspect_samples =
        write_suspect_samples(study.folder(), evidence.suspects, context_.cohorts.samples());
    report_suspects(evidence, study.folder(), runner_);
    record.corrections = evidence.corrections;
    record.interaction_inflation = evidence.inflation;
    record.evidence = evidence.summary;
    report_methods(evidence, runner_);
    runner_.report(Notice{false, Message::sentences({describe_findings(evidence.findings, record),
                                                     describe_scale_dependent(evidence.findings)})});
}

void EvidenceStep::save_genes(const std::vector<Finding>& findings, const StudyWriter& study) const {
    const GeneTable& genes = *input_.gene_table();
    write_gene_ranks(study.folder(), rank_genes(handover_.ranking, findings, genes));
    if (!gene_names_.empty()) {
        const std::vector<GeneRanks> rows = look_up_genes(gene_names_, handover_.ranking, findings, genes);
        write_gene_lookup(study.folder(), rows);
        report_lookup(rows, runner_);
    }
}

}  // namespace

StepDefinition evidence_step() {
    return {.step = Step::Evidence,
            .number = 4,
            .commands = {Command::Run},
            .tables = step_declaration(Step::Evidence).tables,
            .make = make_step<EvidenceStep>};
}

}  // namespace interloci
