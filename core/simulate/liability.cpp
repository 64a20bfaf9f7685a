#include "core/simulate/liability.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>
#include <utility>

#include "core/base/error.h"

namespace interloci {
namespace {

constexpr std::uint64_t liability_stream = 4;
constexpr std::size_t people_drawn = 20'000;

void check_liability(const Interaction& interaction, TraitKind kind, double heritability) {
    constexpr double least_prevalence = 0.001;
    if (!has_table(interaction.model) && interaction.marginal_share) {
        throw UsageError(Message::tr("Only a random table has a free share of single-SNP effects."),
                         Message::tr("Choose --model random, or leave out --marginal-share."));
    }
    if (interaction.model == InteractionModel::Hub && interaction.minor_allele_frequencies.size() < 2) {
        throw UsageError(Message::tr("A hub needs a partner."), Message::tr("Choose other causal SNPs."));
    }
    if (interaction.model == InteractionModel::GenePair &&
        interaction.minor_allele_frequencies.size() % 2 != 0) {
        throw UsageError(Message::tr("The two genes need equally many SNPs."),
                         Message::tr("Choose other causal SNPs."));
    }
    if (kind == TraitKind::Quantitative && interaction.prevalence) {
        throw UsageError(Message::tr("A quantitative trait has a heritability and no prevalence."),
                         Message::tr("Give --heritability, and leave out --prevalence."));
    }
    if (interaction.prevalence.value_or(1) < least_prevalence) {
        throw UsageError(Message::tr("So rare a disease cannot be simulated with a hub, a pair of genes, "
                                     "several interactions or a polygenic background."),
                         Message::tr("Give a --prevalence of 0.001 or more."));
    }
    if (const double total = static_cast<double>(interaction.copies) * heritability + interaction.polygenic;
        total > 0.999) {
        throw UsageError(Message::tr("The heritabilities add up to %1, which leaves no room for noise.")
                             .arg(fmt::format("{:.4g}", total)),
                         Message::tr("Lower --heritability, --interactions or --polygenic."));
    }
}

void require_variation(double deviation) {
    if (!(deviation > 0)) {
        throw UsageError(Message::tr("No sample has genotypes that change the trait under this model."),
                         Message::tr("Choose a higher MAF, a lower order or more samples."));
    }
}

}  // namespace

std::size_t Liability::polygenic_count(const Interaction& interaction, std::size_t other_snps) {
    constexpr std::size_t most = 1000;
    if (interaction.polygenic > 0 && other_snps == 0) {
        throw UsageError(Message::tr("No SNP is left to carry the polygenic background."),
                         Message::tr("Give more SNPs, or leave out --polygenic."));
    }
    return interaction.polygenic > 0 ? std::min(other_snps, most) : 0;
}

Liability::Liability(const Interaction& interaction, std::vector<GenotypeFrequencies> snps, TraitKind kind,
                     std::uint64_t seed, const GenotypeMatrix* real_calls)
    : snps_(std::move(snps)),
      kind_(kind),
      is_hub_(interaction.model == InteractionModel::Hub),
      first_factor_size_(interaction.first_factor_size()),
      causal_count_(interaction.causal_count()),
      heritability_(interaction.heritability.value_or(0.1)),
      prevalence_(interaction.prevalence.value_or(0.5)),
      effects_(snps_.size() - causal_count_) {
    check_liability(interaction, kind, heritability_);
    for (const GenotypeFrequencies& snp : snps_) {
        const double mean = snp[1] + 2 * snp[2];
        const double deviation = std::sqrt(snp[1] + 4 * snp[2] - mean * mean);
        standardised_.push_back({-mean / deviation, (1 - mean) / deviation, (2 - mean) / deviation});
    }
    make_parts(interaction, seed);
    Random random(seed, liability_stream);
    std::ranges::generate(effects_, [&] { return random.normal(); });
    const double squares = std::inner_product(effects_.begin(), effects_.end(), effects_.begin(), 0.0);
    for (double& effect : effects_) {
        effect *= std::sqrt(interaction.polygenic / squares);
    }
    noise_ = std::sqrt(1 - static_cast<double>(parts_.size()) * heritability_ - interaction.polygenic);
    if (real_calls != nullptr && !has_table(interaction.model)) {
        scale_products(*real_calls, random);
    }
    if (kind == TraitKind::CaseControl) {
        threshold_ = find_threshold(real_calls, random);
    }
}

void Liability::make_parts(Interaction interaction, std::uint64_t seed) {
    interaction.heritability = heritability_;
    interaction.prevalence.reset();
    const std::size_t order = interaction.minor_allele_frequencies.size();
    for (std::size_t first = 0; first < causal_count_; first += order) {
        const std::span own = std::span(snps_).subspan(first, order);
        Part& part = parts_.emplace_back(Part{{{own.begin(), own.end()}, {}}});
        if (!has_table(interaction.model)) {
            part.deviation =
                std::sqrt(static_cast<double>(first_factor_size_ * (order - first_factor_size_)));
            continue;
        }
        part.table = make_table(interaction, part.table.snps, TraitKind::Quantitative, seed);
        part.mean = part.table.prevalence();
        part.deviation = std::sqrt(part.table.variance());
        require_variation(part.deviation);
    }
}

void Liability::describe(SimulatedStudy& study) const {
    study.table = parts_.front().table;
    study.heritability = heritability_;
    study.prevalence = prevalence_;
    study.causal_frequencies = snps_;
    study.causal_frequencies.resize(causal_count_);
}

void Liability::draw_calls(std::span<std::uint8_t> calls, Random& random) const {
    for (std::size_t snp = 0; snp < calls.size(); ++snp) {
        const double point = random.uniform();
        calls[snp] = (point >= snps_[snp][0] ? 1 : 0) + (point >= snps_[snp][0] + snps_[snp][1] ? 1 : 0);
    }
}

void Liability::draw_people(const GenotypeMatrix* real_calls, Random& random, const Visitor& visit) const {
    std::vector<std::uint8_t> calls(causal_count_);
    for (std::size_t person = 0; person < people_drawn; ++person) {
        draw_calls(calls, random);
        for (std::size_t snp = 0; real_calls != nullptr && snp < calls.size(); ++snp) {
            const std::uint8_t call =
                real_calls->call(snp, person * real_calls->sample_count() / people_drawn);
            calls[snp] = call == missing_call ? calls[snp] : call;
        }
        visit(calls);
    }
}

void Liability::scale_products(const GenotypeMatrix& real_calls, Random& random) {
    std::vector<double> squares(parts_.size());
    draw_people(&real_calls, random, [&](std::span<const std::uint8_t> calls) {
        for (std::size_t part = 0; part < parts_.size(); ++part) {
            const double value = value_of_part(part, calls);
            parts_[part].mean += value / people_drawn;
            squares[part] += value * value / people_drawn;
        }
    });
    constexpr double rounding = 1e-9;
    for (std::size_t part = 0; part < parts_.size(); ++part) {
        parts_[part].deviation = std::sqrt(squares[part] - parts_[part].mean * parts_[part].mean - rounding);
        require_variation(parts_[part].deviation);
    }
}

double Liability::value_of_part(std::size_t part, std::span<const std::uint8_t> calls) const {
    const PenetranceTable& table = parts_[part].table;
    const std::size_t first = part * table.order();
    if (!table.values.empty()) {
        std::size_t cell = 0;
        for (const std::uint8_t call : calls.subspan(first, table.order())) {
            cell = 3 * cell + call;
        }
        return table.values[cell];
    }
    std::array<double, 2> factors{};
    for (std::size_t member = 0; member < table.order(); ++member) {
        const double sign = is_hub_ && member > 0 && member % 2 == 0 ? -1 : 1;
        factors.at(member < first_factor_size_ ? 0 : 1) +=
            sign * standardised_[first + member].at(calls[first + member]);
    }
    return factors[0] * factors[1];
}

double Liability::value_of_interactions(std::span<const std::uint8_t> calls) const {
    double sum = 0;
    for (std::size_t part = 0; part < parts_.size(); ++part) {
        sum += (value_of_part(part, calls) - parts_[part].mean) / parts_[part].deviation;
    }
    return std::sqrt(heritability_) * sum;
}

/// The interactions' values are far from normal, so they are drawn. The background counts as more noise.
double Liability::find_threshold(const GenotypeMatrix* real_calls, Random& random) const {
    std::vector<double> values;
    draw_people(real_calls, random,
                [&](std::span<const std::uint8_t> calls) { values.push_back(value_of_interactions(calls)); });
    const double rest = std::sqrt(1 - static_cast<double>(parts_.size()) * heritability_);
    double threshold = 0;
    for (int halving = 0; halving < 20; ++halving) {
        double cases = 0;
        for (const double value : values) {
            cases += std::erfc((threshold - value) / (rest * std::numbers::sqrt2)) / 2;
        }
        threshold += std::ldexp(cases > prevalence_ * people_drawn ? 1 : -1, 4 - halving);
    }
    return threshold;
}

double Liability::draw_trait(std::span<const std::uint8_t> calls, Random& random) const {
    double value = value_of_interactions(calls) + noise_ * random.normal();
    for (std::size_t snp = causal_count_; snp < snps_.size(); ++snp) {
        value += effects_[snp - causal_count_] * standardised_[snp].at(calls[snp]);
    }
    if (kind_ == TraitKind::Quantitative) {
        return value;
    }
    return value > threshold_ ? 1 : 0;
}

}  // namespace interloci
