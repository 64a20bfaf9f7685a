#include "ui/results/genome_layout.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <map>

#include "core/genotype/chromosome_names.h"
#include "ui/wording/wording.h"

namespace interloci::ui {
namespace {

bool name_before(const std::string& a, const std::string& b) {
    return strverscmp(a.c_str(), b.c_str()) < 0;
}

double unit_length(const Range& covered) {
    const double length = covered.high - covered.low;
    if (length >= 1e6 || covered.high >= 1e7) {
        return 1e6;
    }
    return covered.high >= 1e4 ? 1e3 : 1;
}

}  // namespace

QString Locus::text(PositionUnit unit) const {
    return QStringLiteral("%1 (%2)").arg(name_text(snp), locus_text(chrom, pos, unit));
}

double GenomeLayout::Chromosome::place_of(double position) const {
    return covered.x_in({span.low, 0, span.high - span.low, 1}, position);
}

double GenomeLayout::Chromosome::position_at(double place) const {
    return span.x_in({covered.low, 0, covered.high - covered.low, 1}, place);
}

std::vector<Tick> GenomeLayout::Chromosome::ticks(double count, const Range& places) const {
    const double length = is_in_centimorgans ? 1e6 : unit_length(covered);
    std::vector<Tick> ticks =
        round_ticks({position_at(places.low) / length, position_at(places.high) / length}, count, 1 / length);
    for (Tick& tick : ticks) {
        tick.at = place_of(tick.at * length);
    }
    return ticks;
}

QString GenomeLayout::Chromosome::unit() const {
    if (is_in_centimorgans) {
        return Words::tr("cM");
    }
    if (unit_length(covered) == 1) {
        return Words::tr("bp");
    }
    return unit_length(covered) == 1e3 ? Words::tr("kb") : Words::tr("Mb");
}

GenomeLayout::GenomeLayout(const std::vector<Locus>& loci, double gaps, PositionUnit unit) {
    std::unordered_map<std::string, Chromosome> found;
    for (const Locus& locus : loci) {
        Chromosome& chromosome = found[locus.chrom];
        const auto position = static_cast<double>(locus.pos);
        if (position > 0 && locus.chrom != "0") {
            if (!chromosome.has_positions) {
                chromosome.has_positions = true;
                chromosome.covered = {position, position};
            }
            chromosome.covered.include(position);
        }
    }
    for (auto& [name, chromosome] : found) {
        chromosome.name = name;
        chromosome.is_in_centimorgans = unit == PositionUnit::Centimorgans;
        chromosomes_.push_back(chromosome);
    }
    std::ranges::sort(chromosomes_, chromosome_before, &Chromosome::name);
    for (const Chromosome& chromosome : chromosomes_) {
        indices_.emplace(chromosome.name, indices_.size());
    }
    order_by_name(loci);
    share_out(gaps);
}

const GenomeLayout::Chromosome* GenomeLayout::find(const std::string& name) const {
    const auto found = indices_.find(name);
    return found == indices_.end() ? nullptr : &chromosomes_[found->second];
}

void GenomeLayout::order_by_name(const std::vector<Locus>& loci) {
    std::vector<const Locus*> unplaced;
    for (const Locus& locus : loci) {
        if (!locus.snp.empty() && !chromosomes_[chromosome_of(locus)].has_positions) {
            unplaced.push_back(&locus);
        }
    }
    std::ranges::sort(unplaced, name_before, &Locus::snp);
    for (const Locus* locus : unplaced) {
        Range& covered = chromosomes_[chromosome_of(*locus)].covered;
        if (name_places_.try_emplace(locus->snp, covered.high + 0.5).second) {
            covered.high += 1;
        }
    }
}

void GenomeLayout::share_out(double gaps) {
    // Chromosomes with positions share their room by length, and the others by their number of SNPs.
    const auto length_of = [](const Chromosome& chromosome) {
        return std::max(1.0, chromosome.covered.high - chromosome.covered.low);
    };
    std::array<double, 2> lengths{};
    std::array<double, 2> counts{};
    for (const Chromosome& chromosome : chromosomes_) {
        lengths.at(chromosome.has_positions) += length_of(chromosome);
        counts.at(chromosome.has_positions) += 1;
    }
    const auto count = static_cast<double>(chromosomes_.size());
    double start = gaps / count / 2;
    for (Chromosome& chromosome : chromosomes_) {
        const double share = counts.at(chromosome.has_positions) / count * length_of(chromosome) /
                             lengths.at(chromosome.has_positions);
        chromosome.span = {start, start + (1 - gaps) * share};
        start = chromosome.span.high + gaps / count;
    }
}

double GenomeLayout::place_of(const Locus& locus) const {
    const Chromosome& chromosome = chromosomes_[chromosome_of(locus)];
    return chromosome.place_of(chromosome.has_positions ? static_cast<double>(locus.pos)
                                                        : name_places_.at(locus.snp));
}

}  // namespace interloci::ui
