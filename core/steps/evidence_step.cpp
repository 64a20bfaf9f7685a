#include "core/steps/evidence_step.h"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>
#include <utility>

#include "core/base/text.h"
#include "core/evidence/findings.h"
#include "core/evidence/gene_ranks.h"
#include "core/io/text/text_file.h"
#include "core/loading/genotype_input.h"
#include "core/plan/step_settings.h"
#include "core/steps/permutations.h"
#include "core/study/detectable_effect.h"
#include "core/study/tables/evidence_tables.h"

namespace interloci {
namespace {

/// Names apart by white space, commas or semicolons, each once. A # starts a comment.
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

std::string describe_power(const RunRecord& record) {
    const std::optional<double> effect = detectable_effect(record);
    if (!effect) {
        return "The study has too few samples to find even a very strong one.";
    }
    return fmt::format(
        "Four times in five it would have found a pair of common SNPs (allele frequency {}) {}. Weaker ones "
        "may exist.",
        typical_allele_frequency,
        record.data.trait_kind == TraitKind::CaseControl
            ? fmt::format("with an interaction odds ratio of about {:.1f}", *effect)
            : fmt::format("whose interaction explains about {:.2g}% of the trait's variance", 100 * *effect));
}

std::string describe_findings(const std::vector<Finding>& findings, const RunRecord& record) {
    const auto significant = std::ranges::count(findings, Grade::Significant, &Finding::grade);
    if (significant == 0) {
        return "No interaction is significant after correction and checks. " + describe_power(record);
    }
    const Finding& best = findings.front();
    std::vector<std::string> flags;
    for (const Flag flag : best.flags) {
        flags.emplace_back(flag_declaration(flag).name);
    }
    return fmt::format("{} after correction and checks. The strongest is {} (adjusted P {}{}).",
                       counted(significant, "significant interaction"), join(best.snps, " × "),
                       best.p_adjusted.text(2), best.flags.empty() ? "" : "; flagged " + join(flags, ", "));
}

void report_methods(const Evidence& evidence, UnitRunner& runner) {
    const EvidenceSummary& summary = evidence.summary;
    if (evidence.inflation > 1) {
        runner.report(Notice{
            true, Message::tr(
                      "Interaction tests of random pairs are %1 times too large, as relatives or mixed "
                      "ancestry make them. The findings' P values allow for that; those in pairs.tsv do not.")
                      .arg(fmt::format("{:.2f}", evidence.inflation))});
    }
    if (summary.heritability) {
        runner.report(
            Notice{false, Message::tr("Retested under a linear mixed model. Relationships explain %1% of the "
                                      "trait's variance, and an inflation of %2 is left and allowed for.")
                              .arg(fmt::format("{:.0f}", 100 * *summary.heritability),
                                   fmt::format("{:.2f}", summary.mixed_inflation))});
    }
    if (summary.held_out_samples > 0) {
        runner.report(Notice{false, fmt::format("Tested {} in {}, which alone decide what is significant.",
                                                counted(summary.held_out_tests, "finding"),
                                                counted(summary.held_out_samples, "held-out sample"))});
    }
    if (summary.permutations > 0) {
        runner.report(Notice{
            false,
            fmt::format("p_permutation compares each pair with the best of all pairs in {} of the trait. "
                        "Its null hypothesis is no association at all, not no interaction, so it "
                        "changes no grade. Larger sets have none.",
                        counted(summary.permutations, "shuffle"))});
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
        runner.report(Notice{
            true,
            fmt::format("--gene-list has {} not in the gene table: {}{}.", counted(unknown.size(), "name"),
                        join(std::span(unknown).first(std::min(unknown.size(), most_named)), ", "),
                        unknown.size() > most_named ? " and more" : "")});
    }
    const auto ranked = std::ranges::count_if(rows, [](const GeneRanks& row) { return !row.snps.empty(); });
    runner.report(Notice{
        false, Message::tr("Genes of --gene-list with a SNP in their chromosome's top %1: %2 of %3. See %4.")
                   .arg(Message::number(top_ranks_in_chromosome), ranked, rows.size() - unknown.size(),
                        gene_lookup_table)});
}

}  // namespace

EvidenceStep::EvidenceStep(const AnalysisPlan& plan, LoadedInput& input) : plan_(plan), input_(input) {
    if (!plan.is_set(option::gene_list)) {
        return;
    }
    if (input.gene_table() == nullptr) {
        throw UsageError(Message::tr("--gene-list needs to know where the genes lie."),
                         Message::tr("Give --build GRCh37 or GRCh38, or a table of genes with --genes."));
    }
    gene_names_ = read_gene_names(plan.text(option::gene_list));
    input.files.push_back(record_of(plan.text(option::gene_list), Cancellation()));
}

void EvidenceStep::take_ranking(Ranking ranking) {
    guided_sets_ = std::move(ranking.guided_sets);
    if (input_.gene_table() != nullptr) {
        ranking_ = std::move(ranking.rows);
    }
}

void EvidenceStep::nominate(std::vector<SnpSet> sets) {
    std::ranges::move(sets, std::back_inserter(candidates_));
}

/// The guided search goes to the highest order, and so do the findings unless --order says otherwise. The
/// correction must then cover those orders whether or not a set was found there.
int EvidenceStep::last_order(const RunRecord& record) const {
    return plan_[option::method] == RankMethod::Combined && !plan_.is_set(option::order)
               ? static_cast<int>(std::min<long>(highest_order, record.data.snps))
               : record.order_searches.back().order;
}

void EvidenceStep::nominate_guided_sets(const RunRecord& record) {
    for (const GuidedSet& set : guided_sets_) {
        if (const auto order = std::ssize(set.snps);
            order >= record.order_searches.front().order && order <= last_order(record)) {
            candidates_.push_back(set.snps);
        }
    }
}

void EvidenceStep::run(const Cohorts& cohorts, std::span<const SingleRow> single, StudyWriter& study,
                       UnitRunner& runner) {
    RunRecord& record = study.record();
    const Cohort& cohort = cohorts.first();

    const EvidenceSettings settings{.model = regression_model(plan_, cohort.trait),
                                    .last_order = last_order(record),
                                    .seed = static_cast<long>(plan_[option::seed]),
                                    .sexes = cohorts.sexes(),
                                    .build = input_.build,
                                    .held_out = input_.held_out ? &*input_.held_out : nullptr};
    nominate_guided_sets(record);
    Evidence evidence = weigh_evidence(cohort, single, std::move(candidates_), settings, runner);
    if (const std::optional<int> count = plan_[option::permutations]) {
        evidence.summary.permutations = static_cast<long>(*count);
        add_permutation_p(evidence.findings, cohort, pair_scan_settings(plan_), evidence.summary.permutations,
                          settings.seed, runner);
    }
    if (const GeneTable* genes = input_.gene_table()) {
        name_genes(evidence.findings, *genes);
        save_genes(evidence.findings, study, runner);
    }
    write_findings(study.folder(), evidence.findings);
    write_similar_sets(study.folder(), evidence.similar);
    record.corrections = evidence.corrections;
    record.interaction_inflation = evidence.inflation;
    record.evidence = evidence.summary;
    report_methods(evidence, runner);
    runner.report(Notice{false, describe_findings(evidence.findings, record)});
}

void EvidenceStep::save_genes(const std::vector<Finding>& findings, const StudyWriter& study,
                              UnitRunner& runner) const {
    const GeneTable& genes = *input_.gene_table();
    write_gene_ranks(study.folder(), rank_genes(ranking_, findings, genes));
    if (!gene_names_.empty()) {
        const std::vector<GeneRanks> rows = look_up_genes(gene_names_, ranking_, findings, genes);
        write_gene_lookup(study.folder(), rows);
        report_lookup(rows, runner);
    }
}

}  // namespace interloci
