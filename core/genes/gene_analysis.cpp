#include "core/genes/gene_analysis.h"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <set>

#include "core/background/leave_one_out.h"
#include "core/evidence/checks/confounders.h"
#include "core/evidence/lead_snps.h"
#include "core/genes/hit_checks.h"
#include "core/genes/score_inflation.h"
#include "core/genotype/linkage.h"
#include "core/marginal/focal_weights.h"
#include "core/stats/tails.h"
#include "core/work/for_each_unit.h"

namespace interloci {
namespace {

using genes::Group;
using genes::GroupKind;

constexpr std::size_t most_snps_of_gene = 200;
constexpr std::size_t most_snps_of_set = 500;

/// Drops each SNP whose r² with one of the last few that were kept is above the limit.
std::vector<Index> pruned(const GenotypeMatrix& genotypes, std::span<const Index> snps, double most_r2) {
    constexpr std::size_t compared = 30;
    std::vector<Index> kept;
    for (const Index snp : snps) {
        if (std::ranges::none_of(std::span(kept).last(std::min(kept.size(), compared)),
                                 [&](Index other) { return linkage_r2(genotypes, other, snp) > most_r2; })) {
            kept.push_back(snp);
        }
    }
    return kept;
}

bool reaches_into_mhc(const Cohort& cohort, const MappedGene& gene, std::string_view build) {
    return std::ranges::any_of(gene.snps, [&](Index snp) { return is_in_mhc(cohort.variants[snp], build); });
}

/// By LD as far as that goes, and then evenly.
std::vector<Index> thinned(const GenotypeMatrix& genotypes, std::vector<Index> snps, std::size_t most) {
    for (const double most_r2 : {0.9, 0.7, 0.5, 0.3}) {
        if (snps.size() > most) {
            snps = pruned(genotypes, snps, most_r2);
        }
    }
    return evenly_spaced(snps, most);
}

double highest_listed_p(const GeneQuestion& question, double tests) {
    constexpr double most_listed_by_chance = 100'000;
    return question.p_max.value_or(most_listed_by_chance / std::max(tests, most_listed_by_chance));
}

/// The genes or the sets, before any is dropped.
struct GroupSizes {
    double groups = 0;
    double snps = 0;
    double largest = 0;

    void add(std::size_t size) {
        ++groups;
        snps += static_cast<double>(size);
        largest = std::max(largest, static_cast<double>(size));
    }
};

}  // namespace

double gene_analysis_bytes(const Cohort& cohort, const GeneQuestion& question, std::size_t workers) {
    GroupSizes of_genes;
    GroupSizes of_sets;
    for (const MappedGene& gene : question.genes) {
        of_genes.add(std::min(gene.snps.size(), most_snps_of_gene));
    }
    for (const MappedGeneSet& set : question.sets) {
        std::size_t snps = 0;
        for (const Index gene : set.genes) {
            snps += question.genes[gene].snps.size();
        }
        of_sets.add(std::min(snps, most_snps_of_set));
    }
    const auto samples = static_cast<double>(cohort.genotypes.sample_count());
    const auto snps = static_cast<double>(cohort.variants.size());
    const auto covariates = static_cast<double>(cohort.covariates.size() + 1);
    const double gene_pairs =
        question.edges ? static_cast<double>(question.edges->size()) : choose(of_genes.groups, 2);
    const double set_pairs = choose(of_sets.groups + 1, 2);

    // A set's row has two long names, and is copied for a sort. The lists of hits double as they grow.
    const double rows = (gene_pairs * highest_listed_p(question, gene_pairs) +
                         2 * (set_pairs * highest_listed_p(question, set_pairs) + of_sets.groups)) *
                        (sizeof(GeneTestRow) + 5 * sizeof(genes::GroupHit));
    const double profiles =
        (of_genes.groups + of_sets.groups) * (2 * sizeof(Group) + 300 + 200 * covariates) +
        (of_genes.snps + of_sets.snps) * (100 + 24 * covariates);
    // The null model with its strong loci is fitted once, and by each thread that checks a result.
    const double models = static_cast<double>(workers + 1) * samples * (1000 + 32 * covariates);
    const double markers = std::min<double>(snps, genes::most_inflation_markers);
    const double scanning =
        std::max({genes::group_scan_bytes(cohort, markers, markers, 1),
                  genes::group_scan_bytes(cohort, of_genes.snps, of_genes.largest, workers),
                  genes::group_scan_bytes(cohort, of_sets.snps, of_sets.largest, workers)});
    return snps * sizeof(SingleRow) + profiles + models + scanning + rows;
}

GeneAnalysis::GeneAnalysis(const Cohort& cohort, const GeneQuestion& question, UnitRunner& runner)
    : cohort_(cohort), question_(question), model_(make_model(runner)) {
    choose_genes(runner);
    choose_sets(runner);
    for (Part* part : {&genes_, &sets_}) {
        part->settings.p_max =
            highest_listed_p(question, genes::count_group_pairs(part->groups.size(), part->settings));
        part->settings.kernels = question.kernels;
    }
}

/// SNPs with strong effects of their own join the null model. Two of them that add up on the odds would
/// otherwise interact in its residuals, which are differences in risk.
genes::ScoreModel GeneAnalysis::make_model(UnitRunner& runner) {
    std::optional<AdjustedModel> null_model;
    if (!cohort_.background) {
        single_ = test_single_snps(cohort_, runner, {question_.model});
        std::vector<Covariate> covariates = cohort_.covariates;
        std::ranges::move(snp_covariates(cohort_.genotypes, choose_lead_snps(cohort_, single_)),
                          std::back_inserter(covariates));
        null_model = model_if_any(cohort_.trait, covariates, question_.model, nullptr);
    }
    if (!null_model) {
        null_model.emplace(cohort_, question_.model);
    }
    genes::ScoreModel model(cohort_, null_model->samples());
    genes::measure_score_inflation(model, *null_model, *question_.kernels);
    model.related_cases = genes::RelatedCases(cohort_, *question_.kernels, runner);
    return model;
}

/// Profiles the groups, each by the testable SNPs among those that `snps_of` gives it, and drops those with
/// none. Returns each one's new number, or nothing.
std::vector<std::optional<Index>> GeneAnalysis::keep_testable(
    Part& part, std::size_t most_snps, const std::function<std::vector<Index>(std::size_t)>& snps_of,
    UnitRunner& runner) {
    std::atomic<long> too_large = 0;
    for_each_unit(
        runner, Message::tr("Measuring the LD within genes"), part.groups.size(), [&](std::size_t group) {
            std::vector<Index> snps = snps_of(group);
            std::erase_if(
                snps, [&](Index snp) { return !FocalWeights::can_test(cohort_.genotypes.count_calls(snp)); });
            too_large += snps.size() > most_snps ? 1 : 0;
            if (!snps.empty()) {
                part.groups[group].profile =
                    genes::GroupProfile(model_, thinned(cohort_.genotypes, std::move(snps), most_snps));
            }
        });
    thinned_groups_ += too_large;
    std::vector<std::optional<Index>> numbers;
    numbers.reserve(part.groups.size());
    Index kept = 0;
    for (const Group& group : part.groups) {
        numbers.push_back(group.profile.size() > 0 ? std::optional(kept++) : std::nullopt);
    }
    std::erase_if(part.groups, [](const Group& group) { return group.profile.size() == 0; });
    return numbers;
}

void GeneAnalysis::choose_genes(UnitRunner& runner) {
    std::vector<bool> is_wanted(question_.genes.size(), !question_.edges);
    for (const auto& [first, second] : question_.edges.value_or(std::vector<GeneEdge>())) {
        is_wanted[first] = is_wanted[second] = true;
    }
    for (std::size_t gene = 0; gene < is_wanted.size(); ++gene) {
        const bool is_of_mhc = reaches_into_mhc(cohort_, question_.genes[gene], question_.checks.build);
        mhc_genes_ += is_wanted[gene] && is_of_mhc ? 1 : 0;
        is_wanted[gene] = is_wanted[gene] && !is_of_mhc;
        genes_.groups.push_back({question_.genes[gene]});
    }
    const std::vector<std::optional<Index>> numbers = keep_testable(
        genes_, most_snps_of_gene,
        [&](std::size_t gene) { return is_wanted[gene] ? question_.genes[gene].snps : std::vector<Index>(); },
        runner);
    genes_.settings.kind = GroupKind::Genes;
    if (question_.edges) {
        genes_.settings.edges.emplace();
        for (const auto& [first, second] : *question_.edges) {
            if (numbers[first] && numbers[second]) {
                genes_.settings.edges->emplace_back(*numbers[first], *numbers[second]);
            }
        }
    }
}

void GeneAnalysis::choose_sets(UnitRunner& runner) {
    sets_.settings.kind = GroupKind::Sets;
    for (const MappedGeneSet& set : question_.sets) {
        sets_.groups.push_back({{set.name, {}, 0, 0, {}}, set.genes.size()});
    }
    const auto snps_of = [&](std::size_t set) {
        std::set<Index> snps;
        for (const Index gene : question_.sets[set].genes) {
            if (!reaches_into_mhc(cohort_, question_.genes[gene], question_.checks.build)) {
                snps.insert(question_.genes[gene].snps.begin(), question_.genes[gene].snps.end());
            }
        }
        return std::vector(snps.begin(), snps.end());
    };
    if (!question_.sets.empty()) {
        keep_testable(sets_, most_snps_of_set, snps_of, runner);
    }
}

double GeneAnalysis::test_count() const {
    return genes::count_group_pairs(genes_.groups.size(), genes_.settings) +
           genes::count_group_pairs(sets_.groups.size() + 1, sets_.settings);
}

double GeneAnalysis::likely_rows() const {
    auto rows = static_cast<double>(sets_.groups.size());
    for (const Part* part : {&genes_, &sets_}) {
        rows += part->settings.p_max * genes::count_group_pairs(part->groups.size(), part->settings);
    }
    return rows;
}

void GeneAnalysis::scan(UnitRunner& runner) {
    for (Part* part : {&genes_, &sets_}) {
        part->scan = genes::scan_groups(model_, part->groups, part->settings, runner);
    }
}

std::vector<GeneTestRow> GeneAnalysis::rows_of(const Part& part) const {
    const genes::GroupScan& scan = part.scan;
    const double families = (scan.tests_within > 0 ? 1 : 0) + (scan.tests_between > 0 ? 1 : 0);
    const std::string_view between = &part == &sets_   ? gene_family::between_sets
                                     : question_.edges ? gene_family::network
                                                       : gene_family::all_genes;
    std::vector<GeneTestRow> rows;
    rows.reserve(scan.hits.size());
    for (const auto& [first, second, test] : scan.hits) {
        const Group& one = part.groups[first];
        const Group& other = part.groups[second];
        const Variant& snp1 = cohort_.variants[test.best_first];
        const Variant& snp2 = cohort_.variants[test.best_second];
        const double tests = first == second ? scan.tests_within : scan.tests_between;
        rows.push_back({.name1 = one.place.name,
                        .name2 = other.place.name,
                        .genes1 = static_cast<long>(one.genes),
                        .genes2 = static_cast<long>(other.genes),
                        .snps1 = static_cast<long>(one.profile.size()),
                        .snps2 = static_cast<long>(other.profile.size()),
                        .snp_pairs = std::lround(test.pairs),
                        .p = test.p,
                        .p_adjusted = test.p.corrected(std::log(tests * families * question_.traits)),
                        .p_sum = test.p_sum,
                        .p_best = test.p_best,
                        .best_snp1 = snp1.id,
                        .best_snp2 = snp2.id,
                        .chrom1 = snp1.chrom,
                        .pos1 = snp1.pos,
                        .chrom2 = snp2.chrom,
                        .pos2 = snp2.pos,
                        .family = std::string(first == second ? gene_family::within_set : between)});
    }
    return rows;
}

GeneResults GeneAnalysis::results(UnitRunner& runner) const {
    std::vector<bool> is_tested(cohort_.variants.size());
    for (const Group& gene : genes_.groups) {
        for (const Index snp : gene.profile.snps()) {
            is_tested[snp] = true;
        }
    }
    GeneResults results{rows_of(genes_),
                        rows_of(sets_),
                        {.genes = std::ssize(genes_.groups),
                         .snps = std::count(is_tested.begin(), is_tested.end(), true),
                         .has_network = question_.edges.has_value(),
                         .gene_pairs = genes_.scan.tests_between,
                         .linked_pairs = genes_.scan.linked,
                         .mhc_genes = mhc_genes_,
                         .thinned_groups = thinned_groups_,
                         .sets = std::ssize(sets_.groups),
                         .has_shipped_sets = question_.has_shipped_sets,
                         .tests_within_sets = sets_.scan.tests_within,
                         .tests_between_sets = sets_.scan.tests_between,
                         .inflation = model_.inflation}};
    if (std::ranges::any_of(results.pairs, &GeneTestRow::passes_correction) ||
        std::ranges::any_of(results.sets, &GeneTestRow::passes_correction)) {
        const std::vector<SingleRow> single = single_.empty()
                                                  ? scan_single_snps(cohort_, runner, {question_.model}).rows
                                                  : std::vector<SingleRow>();
        const genes::HitChecks checks(model_, question_, single_.empty() ? single : single_, runner);
        checks.grade(GroupKind::Genes, genes_.groups, genes_.scan.hits, results.pairs, runner);
        checks.grade(GroupKind::Sets, sets_.groups, sets_.scan.hits, results.sets, runner);
    }
    std::ranges::stable_sort(results.sets, std::less<>(), &GeneTestRow::p_adjusted);
    return results;
}

}  // namespace interloci
