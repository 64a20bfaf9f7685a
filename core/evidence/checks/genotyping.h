#pragma once

#include <optional>
#include <vector>

#include "core/genotype/dataset.h"
#include "core/qc/crosses.h"
#include "core/qc/inheritance.h"

namespace interloci {

/// Looks for signs of genotyping error at a SNP.
class GenotypingChecks {
public:
    /// The cohort must outlive this.
    explicit GenotypingChecks(const Cohort& cohort);

    /// Whether its missingness is associated with the trait, or it is far from Hardy-Weinberg equilibrium in
    /// a cohort where most SNPs are in equilibrium.
    bool looks_faulty(Index snp) const;

    /// The SNP within a megabase that is in the highest LD with it, if r² is 0.8 or more.
    std::optional<Index> proxy_of(Index snp) const;

    bool is_cross() const { return cross_ != Cross::None; }
    bool is_on_x_or_y(Index snp) const { return is_sex_linked(kinds_[snp]); }

private:
    bool is_out_of_equilibrium(Index snp) const;
    bool missingness_follows_trait(Index snp) const;

    const Cohort& cohort_;
    std::vector<Inheritance> kinds_;
    std::vector<GenotypeMatrix::Word> controls_;
    Cross cross_;
    bool expects_equilibrium_;
};

}  // namespace interloci
