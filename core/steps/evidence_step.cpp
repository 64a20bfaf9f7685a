#include "core/steps/evidence_step.h"

#include <algorithm>
#include <iterator>

#include <utility>

#include "core/base/text.h"
#include "core/evidence/findings.h"
#include "core/evidence/gene_ranks.h"
#include "core/io/text/text_file.h"
#include "core/loading/exposure_choice.h"
#include "core/loading/genotype_input.h"
#include "core/loading/structure_adjustment.h"
#include "core/plan/step_settings.h"
#include "core/steps/evidence_outputs.h"
#include "core/steps/finding_samples.h"
#include "core/steps/permutations.h"
#include "core/steps/qc_step.h"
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
    void nominate_ranked_sets(const RunRecord& record);
    void permute(std::vector<Finding>& findings) const;
    void save_genes(const std::vector<Finding>& findings, const StudyWriter& study) const;

    LoadedInput& input_ = context_.input;
    std::vector<std::string> gene_names_;
    std::optional<Exposure> split_by_;
};

void EvidenceStep::check() {
    split_by_ = chosen_exposure(plan_, option::split_by, input_.exposures, context_.cohorts.places());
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

/// The second stage and the guided search go to the highest order, and so do the findings unless --order says
/// otherwise. The correction must then cover those orders whether or not a set was found there.
int EvidenceStep::last_order(const RunRecord& record) const {
    return has_second_stage(plan_[option::method]) && !plan_.is_set(option::order)
               ? static_cast<int>(std::min<long>(highest_order, std::ssize(handover_.ranked)))
               : record.order_searches.back().order;
}

void EvidenceStep::nominate_ranked_sets(const RunRecord& record) {
    for (const SnpSet& set : handover_.ranked_sets) {
        if (const auto order = std::ssize(set);
            order >= record.order_searches.front().order && order <= last_order(record)) {
            handover_.candidates.push_back(set);
        }
    }
}

void EvidenceStep::permute(std::vector<Finding>& findings) const {
    if (const std::optional<int> count = plan_[option::permutations]) {
        add_permutation_p(findings, cohort(), pair_scan_settings(plan_, handover_.declared), *count,
                          plan_[option::seed], runner_);
    }
}

void EvidenceStep::run(StudyWriter& study, const SecondsByTask& /*earlier_seconds*/) {
    RunRecord& record = study.record();
    if (input_.held_out) {
        input_.held_out->background =
            planned_background(plan_, *input_.held_out, regression_model(plan_, cohort().trait), runner_);
    }
    const EvidenceSettings settings{
        .model = regression_model(plan_, cohort().trait),
        .extent = {last_order(record), plan_[option::trait_count], handover_.leads, handover_.declared},
        .seed = static_cast<long>(plan_[option::seed]),
        .checks = {context_.cohorts.sexes(), context_.cohorts.samples(), input_.build,
                   input_.held_out.has_value()},

        .held_out = input_.held_out ? &*input_.held_out : nullptr};
    nominate_ranked_sets(record);
    Evidence evidence = weigh_evidence(cohort(), single_snp_tests(context_, record),
                                       std::move(handover_.candidates), settings, runner_);
    evidence.summary.permutations = plan_[option::permutations].value_or(0);
    permute(evidence.findings);
    if (const GeneTable* genes = input_.gene_table()) {
        name_genes(evidence.findings, *genes);
        save_genes(evidence.findings, study);
    }
    if (split_by_) {
        evidence.strata = split_findings(cohort(), settings.model, evidence.findings, *split_by_, runner_);
    }
    if (plan_[option::export_samples]) {
        write_finding_samples(study.folder(), evidence.findings, cohort(), context_.cohorts.samples());
    }
    save_evidence(std::move(evidence), context_.cohorts.samples(), study, runner_);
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
