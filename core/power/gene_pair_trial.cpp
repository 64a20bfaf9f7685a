#include "core/power/gene_pair_trial.h"

#include <algorithm>
#include <map>

#include "core/genes/gene_analysis.h"
#include "core/kernels/device.h"

namespace interloci {

GenePairTrial try_gene_pairs(const Cohort& cohort, std::span<const PlantedGene> genes,
                             std::span<const Index> causal, UnitRunner& runner) {
    GeneQuestion question{.model = usual_model(cohort.trait.kind), .kernels = &choose_kernels("auto")};
    std::map<std::string_view, const PlantedGene*> named;
    std::vector<const PlantedGene*> gene_of(cohort.variants.size());
    for (const PlantedGene& gene : genes) {
        const Variant& first = cohort.variants[gene.snps.front()];
        question.genes.push_back(
            {gene.name, first.chrom, first.pos, cohort.variants[gene.snps.back()].pos, gene.snps});
        named[gene.name] = &gene;
        for (const Index snp : gene.snps) {
            gene_of[snp] = &gene;
        }
    }
    GeneAnalysis analysis(cohort, question, runner);
    analysis.scan(runner);
    const std::vector<GeneTestRow> rows = analysis.results(runner).pairs;

    const PValue of_unlisted = PValue::from_probability(1);
    GenePairTrial trial{std::vector(gene_of.size(), of_unlisted), {}};
    for (const GeneTestRow& row : rows) {
        for (const PlantedGene* gene : {named.at(row.name1), named.at(row.name2)}) {
            for (const Index snp : gene->snps) {
                trial.by_snp[snp] = std::min(trial.by_snp[snp], row.p);
            }
        }
    }
    const std::size_t size = gene_of[causal.front()]->snps.size();
    std::vector<PValue> of_planted;
    for (std::size_t first = 0; first < causal.size(); first += 2 * size) {
        const auto [one, other] = std::minmax(gene_of[causal[first]], gene_of[causal[first + size]]);
        const auto row = std::ranges::find_if(rows, [one = one, other = other](const GeneTestRow& each) {
            return each.name1 == one->name && each.name2 == other->name;
        });
        of_planted.push_back(row == rows.end() ? of_unlisted : row->p_adjusted);
    }
    trial.p_adjusted = std::ranges::max(of_planted, std::less<>());
    return trial;
}

}  // namespace interloci
