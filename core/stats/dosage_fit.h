#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "core/stats/adjusted_model.h"

namespace interloci {

/// The additive model of one SNP's dosages, or that of two SNPs' and their product. A sample that lacks
/// either is left out. The tests are those of AdjustedModel, of the last term.
class DosageFit {
public:
    /// When a logistic fit may be given up, since its statistic is sure to stay under a threshold.
    struct Cutoff {
        double threshold;  ///< Of the statistic before a background corrects it.
        /// The most that the root of Wald's statistic can be, from those of the score statistics of the last
        /// term and of all before it, and the samples' weight.
        std::function<double(double, double, double)> highest_root;
    };

    /// The model must outlive this.
    DosageFit(const GenotypeMatrix& genotypes, std::span<const Index> snps, const AdjustedModel& model);

    TermFit test() const { return test_unless_under(nullptr).value(); }
    /// The same numbers, or nothing if the fit was given up. `cutoff` may be null.
    std::optional<TermFit> test_unless_under(const Cutoff* cutoff) const;
    TermFit score_test() const;

    /// Of the last SNP's counted allele, in the samples that are tested.
    double frequency() const { return frequency_; }

private:
    void add_snp(std::vector<double> dosages);
    TermFit test_linear_as_scaled() const;
    std::optional<TermFit> test_logistic_as_scaled(const Cutoff* cutoff) const;
    CellMoments moments_at_null() const;
    TermFit allowing_for_background(const TermFit& fit) const;

    const AdjustedModel& model_;
    /// 1 for each sample that is left out, and then the terms, which are 0 for those.
    std::vector<std::vector<double>> columns_;
    CellTerms terms_;
    double n_ = 0;
    double frequency_ = 0;
    double last_unit_ = 1;  ///< What the last term was divided by.
};

}  // namespace interloci
