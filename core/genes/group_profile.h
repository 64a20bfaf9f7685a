#pragma once

#include <array>
#include <vector>

#include "core/genes/score_model.h"

namespace interloci::genes {

/// What the tests need to know of one group of SNPs, whichever group it is tested with.
///
/// A SNP's *column* is its calls, with the mean for a missing one, cleared of the covariates, and scaled so
/// that Σ r² x² = 1, or less where few samples decide that sum. Weighting by r² allows for a variance of the
/// trait that changes with the SNP.
class GroupProfile {
public:
    GroupProfile() = default;
    /// The SNPs must vary.
    GroupProfile(const ScoreModel& model, std::vector<Index> snps);

    const std::vector<Index>& snps() const { return snps_; }
    std::size_t size() const { return snps_.size(); }

    /// The columns, for the chunk of samples that starts at `first_sample`.
    DoubleMatrix columns(const ScoreModel& model, std::size_t first_sample) const;

    /// A column is `call_values()[snp][call]`, less the covariates times that SNP's column of `clearing()`.
    const std::vector<std::array<double, 4>>& call_values() const { return call_values_; }
    const DoubleMatrix& clearing() const { return clearing_; }
    /// Σ weight × covariate × column. Row 0, of the residuals, has the SNPs' own z.
    const DoubleMatrix& covariate_sums(Layer layer) const {
        return covariate_sums_[static_cast<std::size_t>(layer)];
    }
    /// Each column's Σ r² x², and their sum.
    const std::vector<double>& variances() const { return variances_; }
    double variance_total() const { return variance_total_; }
    /// Each column's mean square.
    const std::vector<double>& mean_squares() const { return mean_squares_; }

    /// For each SNP, the sum of its r² with the group's SNPs, itself included, less what sampling adds.
    const std::vector<double>& ld_scores() const { return ld_scores_; }
    /// The sum of those, which is that of the squared eigenvalues of the LD matrix.
    double ld_total() const { return ld_total_; }
    /// The share of the LD matrix's squares that is left once sampling's part is taken out.
    double ld_kept_share() const { return ld_kept_share_; }
    /// Its largest eigenvalues, largest first, drawn towards 1 so that they agree with ld_total().
    const std::vector<double>& eigenvalues() const { return eigenvalues_; }

    /// How many independent SNPs the group is worth, where a score must pass `z`. It is Hunter's (1976)
    /// bound: a SNP counts by its chance of passing when its closest earlier SNP does not.
    double effective_snps(double z) const;

private:
    DoubleMatrix call_columns(const ScoreModel& model, std::size_t first_sample) const;
    void find_clearing(const ScoreModel& model);
    void describe_linkage(const DoubleMatrix& correlations, const DoubleMatrix& own_parts,
                          double fourth_powers);

    std::vector<Index> snps_;
    std::vector<std::array<double, 4>> call_values_;
    DoubleMatrix clearing_;
    std::array<DoubleMatrix, all_layers.size()> covariate_sums_;
    std::vector<double> variances_;
    double variance_total_ = 0;
    std::vector<double> mean_squares_;
    std::vector<double> ld_scores_;
    double ld_total_ = 0;
    double ld_kept_share_ = 1;
    std::vector<double> eigenvalues_;
    std::vector<double> closest_correlations_;  ///< Of each SNP after the first, with an earlier one.
};

}  // namespace interloci::genes
