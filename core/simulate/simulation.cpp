#include "core/simulate/simulation.h"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

#include "core/simulate/draws.h"
#include "core/simulate/liability.h"

namespace interloci {
namespace {

using Word = GenotypeMatrix::Word;

constexpr std::uint64_t sample_stream = 2;
constexpr std::uint64_t first_block_stream = 16;

/// Draws 64 alleles at once. Reading the frequency's binary digits from the last, OR with a fair word halves
/// the chance of a 0 and AND halves the chance of a 1.
void draw_row(std::span<Word> row, double frequency, Random& random) {
    constexpr int digits = 12;
    const auto numerator = static_cast<unsigned>(std::max(1.0, std::round(std::ldexp(frequency, digits))));
    for (Word& calls : row) {
        Word alleles = 0;
        for (int digit = std::countr_zero(numerator); digit < digits; ++digit) {
            const Word is_one = Word{0} - (numerator >> digit & 1);
            const Word fair = random.bits();
            alleles = (alleles & fair) | (is_one & (alleles | fair));
        }
        calls = (alleles & GenotypeMatrix::low_bits) + (alleles >> 1 & GenotypeMatrix::low_bits);
    }
}

class BackgroundSnps final : public UnitWork {
public:
    BackgroundSnps(GenotypeMatrix& genotypes, const StudyDesign& design)
        : genotypes_(genotypes), design_(design) {}

    std::size_t unit_count() const override { return (design_.snps + block - 1) / block; }
    double unit_cost(std::size_t) const override { return 1; }

    void run_unit(std::size_t unit, std::size_t) override {
        Random random(design_.seed, first_block_stream + unit);
        const double range = design_.highest_frequency - design_.lowest_frequency;
        for (std::size_t snp = unit * block; snp < std::min(design_.snps, (unit + 1) * block); ++snp) {
            draw_row(genotypes_.row(snp), design_.lowest_frequency + range * random.uniform(), random);
            genotypes_.clear_padding(snp);
            drop_calls(genotypes_, snp, design_.missing_rate, random);
        }
    }

private:
    static constexpr std::size_t block = 2048;
    GenotypeMatrix& genotypes_;
    const StudyDesign& design_;
};

void check_design(const StudyDesign& design, std::size_t order) {
    if (design.snps < std::max(order, design.chromosomes) || design.chromosomes == 0) {
        throw UsageError(Message::tr("%n SNPs cannot hold %1 causal SNPs and fill %2.",
                                     "%n SNP cannot hold %1 causal SNPs and fill %2.", design.snps)
                             .arg(order, Message::tr("%n chromosomes", "%n chromosome", design.chromosomes)),
                         Message::tr("Give more SNPs (--snps)."));
    }
    if (design.kind == TraitKind::CaseControl && (design.cases == 0 || design.cases >= design.samples)) {
        throw UsageError(Message::tr("The study needs both cases and controls."),
                         Message::tr("Give at least one of each."));
    }
}

/// Cells as they occur in the population, or among its cases or its controls.
std::vector<std::size_t> draw_cells(const PenetranceTable& table, std::span<const double> status,
                                    Random& random) {
    std::vector<double> in_cases = table.cell_frequencies();
    std::vector<double> in_controls = in_cases;
    for (std::size_t cell = 0; cell < in_cases.size(); ++cell) {
        in_cases[cell] *= table.values[cell];
        in_controls[cell] *= 1 - table.values[cell];
    }
    const WeightedDraw draw_case(in_cases);
    const WeightedDraw draw_control(in_controls);
    std::vector<std::size_t> cells(status.size());
    std::ranges::transform(status, cells.begin(), [&](double value) {
        return value == 1 ? draw_case(random) : draw_control(random);
    });
    return cells;
}

/// Adds the trait, and returns each sample's cell.
std::vector<std::size_t> draw_samples(SimulatedStudy& study, const StudyDesign& design, Random& random) {
    std::vector<std::size_t> cells(design.samples);
    if (design.kind == TraitKind::Quantitative) {
        const WeightedDraw draw(study.table.cell_frequencies());
        std::ranges::generate(cells, [&] { return draw(random); });
        study.dataset.traits = {quantitative_trait(study.table, cells, study.heritability, random)};
        return cells;
    }
    std::vector<double> status(design.samples);
    std::fill_n(status.begin(), design.cases, 1);
    random.shuffle(status);
    cells = draw_cells(study.table, status, random);
    study.dataset.traits = {case_control_trait(std::move(status))};
    return cells;
}

void name_snps_and_samples(Dataset& dataset, const StudyDesign& design) {
    // Far enough apart to be separate loci, while a chromosome stays as short as a human one.
    const std::size_t longest = (design.snps + design.chromosomes - 1) / design.chromosomes;
    const auto spacing =
        static_cast<std::int64_t>(std::clamp<std::size_t>(240'000'000 / longest, 1, 2'000'000));
    dataset.variants.reserve(design.snps);
    for (std::size_t snp = 0; snp < design.snps; ++snp) {
        std::string chrom = std::to_string(1 + snp * design.chromosomes / design.snps);
        const bool continues = snp > 0 && dataset.variants.back().chrom == chrom;
        const std::int64_t pos = (continues ? dataset.variants.back().pos : 0) + spacing;
        dataset.variants.push_back({fmt::format("snp{}", snp + 1), std::move(chrom), pos, "A", "G"});
    }
    for (std::size_t sample = 1; sample <= design.samples; ++sample) {
        const std::string id = fmt::format("sample{}", sample);
        dataset.samples.push_back({id, id});
    }
}

GenotypeMatrix draw_background(const StudyDesign& design, UnitRunner& runner) {
    GenotypeMatrix genotypes(design.snps, design.samples);
    BackgroundSnps background(genotypes, design);
    runner.run(Message::tr("Simulating genotypes"), background);
    return genotypes;
}

/// Gives the study its genes, and returns the SNPs of those that interact.
std::vector<Index> place_gene_pairs(SimulatedStudy& study, const Interaction& interaction, Random& random) {
    study.genes = cut_into_genes(study.dataset.variants, interaction.first_factor_size());
    std::vector<Index> snps = draw_gene_pairs(
        study.genes, study.dataset.variants, interaction, [](const auto&, auto) { return true; }, random);
    if (snps.empty()) {
        throw UsageError(Message::tr("The chromosomes have no room for so many genes of this size."),
                         Message::tr("Give more SNPs (--snps)."));
    }
    return snps;
}

/// Draws people from the population until there are enough cases and enough controls.
SimulatedStudy simulate_liability(const Interaction& interaction, const StudyDesign& design,
                                  UnitRunner& runner) {
    const std::size_t causal = interaction.causal_count();
    check_design(design, causal);
    Random random(design.seed, sample_stream);
    SimulatedStudy study;
    name_snps_and_samples(study.dataset, design);
    std::vector<Index> places = first_indices(design.snps);
    random.shuffle(places);
    if (interaction.model == InteractionModel::GenePair) {
        const std::vector<Index> of_genes = place_gene_pairs(study, interaction, random);
        std::erase_if(places, [&](Index snp) { return std::ranges::count(of_genes, snp) > 0; });
        places.insert(places.begin(), of_genes.begin(), of_genes.end());
    }
    places.resize(causal + Liability::polygenic_count(interaction, design.snps - causal));
    std::vector<double> frequencies = interaction.causal_frequencies();
    while (frequencies.size() < places.size()) {
        frequencies.push_back(design.lowest_frequency +
                              (design.highest_frequency - design.lowest_frequency) * random.uniform());
    }
    std::vector<GenotypeFrequencies> snps(places.size());
    std::ranges::transform(frequencies, snps.begin(), hardy_weinberg);
    const Liability liability(interaction, std::move(snps), design.kind, design.seed);

    liability.describe(study);
    GenotypeMatrix& genotypes = study.dataset.genotypes = draw_background(design, runner);
    const bool has_cases = design.kind == TraitKind::CaseControl;
    std::vector<double> values(design.samples);
    if (has_cases) {
        std::fill_n(values.begin(), design.cases, 1);
        random.shuffle(values);
    }
    std::vector<std::uint8_t> calls(places.size());
    for (std::size_t sample = 0; sample < design.samples;) {
        runner.cancellation().throw_if_requested();
        liability.draw_calls(calls, random);
        if (const double value = liability.draw_trait(calls, random); !has_cases || value == values[sample]) {
            for (std::size_t snp = 0; snp < places.size(); ++snp) {
                genotypes.set_call(places[snp], sample, calls[snp]);
            }
            values[sample++] = value;
        }
    }
    for (const Index snp : places) {
        drop_calls(genotypes, snp, design.missing_rate, random);
    }
    places.resize(causal);
    study.causal = std::move(places);
    study.dataset.traits = {simulated_trait(design.kind, std::move(values))};
    return study;
}

}  // namespace

SimulatedStudy simulate_study(const Interaction& interaction, const StudyDesign& design, UnitRunner& runner) {
    if (interaction.is_liability()) {
        return simulate_liability(interaction, design, runner);
    }
    SimulatedStudy study;
    study.table = make_table(interaction, design.kind, design.seed);
    study.heritability = interaction.heritability.value_or(study.table.heritability());
    study.prevalence = study.table.prevalence();
    study.causal_frequencies = study.table.snps;
    const std::size_t order = study.table.order();
    check_design(design, order);

    Random random(design.seed, sample_stream);
    const std::vector<std::size_t> cells = draw_samples(study, design, random);
    GenotypeMatrix& genotypes = study.dataset.genotypes = draw_background(design, runner);

    study.causal = first_indices(design.snps);
    random.shuffle(study.causal);
    study.causal.resize(order);
    for (std::size_t member = 0; member < order; ++member) {
        for (std::size_t sample = 0; sample < design.samples; ++sample) {
            genotypes.set_call(study.causal[member], sample, copies_in_cell(cells[sample], member, order));
        }
        drop_calls(genotypes, study.causal[member], design.missing_rate, random);
    }
    name_snps_and_samples(study.dataset, design);
    return study;
}

}  // namespace interloci
