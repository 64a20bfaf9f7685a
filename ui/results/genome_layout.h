#pragma once

#include <QString>
#include <cstdint>
#include <string>
#include <unordered_map>
#include <vector>

#include "ui/drawing/axes.h"
#include "ui/wording/stretch.h"

namespace interloci::ui {

struct Locus {
    std::string snp;
    std::string chrom;
    std::int64_t pos = 0;

    /// "rs1 (7:1,234,567)".
    QString text(PositionUnit unit = PositionUnit::BasePairs) const;
};

/// Lays chromosomes end to end, from 0 to 1. Where a chromosome's SNPs have no positions they are spread
/// evenly in order of name, since the results do not keep their order in the file.
class GenomeLayout {
public:
    struct Chromosome {
        std::string name;
        bool has_positions = false;
        Range covered;  ///< Its first and last position, or place in order of name.
        Range span;     ///< Its part of the whole.
        bool is_in_centimorgans = false;

        double place_of(double position) const;
        double position_at(double place) const;
        /// Round positions, labelled in unit().
        std::vector<Tick> ticks(double count) const { return ticks(count, span); }
        std::vector<Tick> ticks(double count, const Range& places) const;
        /// "Mb", "kb", "bp" or "cM".
        QString unit() const;
    };

    /// `gaps` is the share of the whole that parts the chromosomes, half a gap at each end included. A locus
    /// with no name only extends its chromosome.
    GenomeLayout(const std::vector<Locus>& loci, double gaps, PositionUnit unit = PositionUnit::BasePairs);

    const std::vector<Chromosome>& chromosomes() const { return chromosomes_; }
    /// Null if there is none of that name.
    const Chromosome* find(const std::string& name) const;

    /// These take only the loci that were laid out.
    std::size_t chromosome_of(const Locus& locus) const { return indices_.at(locus.chrom); }
    double place_of(const Locus& locus) const;

private:
    void order_by_name(const std::vector<Locus>& loci);
    void share_out(double gaps);

    std::vector<Chromosome> chromosomes_;
    std::unordered_map<std::string, std::size_t> indices_;
    std::unordered_map<std::string, double> name_places_;
};

}  // namespace interloci::ui
