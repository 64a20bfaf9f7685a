#pragma once

#include <vector>

#include "core/marginal/null_shape.h"
#include "core/marginal/related_samples.h"

namespace interloci {

/// For each SNP, from 0, the part of the genome that is left out of its partners. These are genome_parts(),
/// but a chromosome with over two thirds of the SNPs is cut into ten stretches too.
std::vector<int> parts_for_partners(std::span<const Variant> variants);

/// What chance makes of Σ s² over a SNP's partners, where s = Σ weight × standardised call.
struct SumNull {
    long partners = 0;
    /// What each sample adds with itself. It is the mean of the sum, whatever each sample's variance.
    double own = 0;
    double related = 0;  ///< What likeness adds: the products of close relatives, who may share more than the
                         ///< null model knows, and Centring.
    double usual = 0;    ///< `own`, but no less than most of what the null model expects.
    double deviation = 0;
    /// What the pairs add one by one. It counts where weights and partners are both skewed, as with few
    /// cases and rare alleles.
    double skewness = 0;
    double likeness = 1;  ///< The mean square of the likeness of the samples that weigh, over that of all.
    const NullShape* shape = nullptr;

    /// Of what is left of the sum without `own` and `related`. Missing if there is no partner.
    PValue p_of(double excess) const {
        return deviation > 0 ? shape->tail(excess / deviation, skewness) : PValue();
    }
    /// The sum, on the scale on which each partner adds 1 by chance.
    double stat_of(double excess) const { return static_cast<double>(partners) * (1 + excess / usual); }
};

/// The SNPs that each focal SNP is tested with, cleared of the covariates and standardised. No trait enters
/// it. Threads may share one.
class PartnerPanel {
public:
    /// The null distribution comes from a random subsample of at most so many.
    static constexpr std::size_t most_sampled = 1024;

    /// The cohort must outlive this. `focal_snps` is how many will be tested.
    PartnerPanel(const Cohort& cohort, std::vector<Index> partners, std::size_t focal_snps,
                 const KernelSet& kernels, UnitRunner& runner);

    /// The partners, in the order of their parts.
    const ClearedCalls& calls() const { return calls_; }
    /// As in CallRegression.
    std::span<const float> scales() const { return regression_.scales; }
    /// For each sample, one over the share of its variance that the covariates leave.
    std::span<const float> leverage_factors() const { return leverage_factors_; }
    std::size_t related_pair_count() const { return related_.size(); }

    int part_of(Index snp) const { return parts_[snp]; }
    /// The places of the partners that lie in the part, and so do not count for its SNPs.
    std::pair<std::size_t, std::size_t> places_in(int part) const {
        return {starts_[part], starts_[part + 1]};
    }

    /// For SNPs of one part. Each row of `weights` is cleared of the covariates, and `expected_squares` has
    /// what the null model expects of its sum of squares.
    std::vector<SumNull> nulls(std::span<const Index> snps, const FloatMatrix& weights,
                               std::span<const double> expected_squares) const;

    /// `sums` has, for each sample, Σ weight × likeness over all samples. This takes out the sample itself
    /// and its close relatives, as the test does, and returns the mean likeness of a sample with itself.
    double leave_out_kin(int part, std::span<const float> weights, std::span<double> sums) const;

private:
    /// Products of two samples' standardised calls, summed over some partners.
    struct Products {
        long partners = 0;
        std::vector<float> own;      ///< Of each sample with itself.
        std::vector<float> related;  ///< Of each related pair.

        void add(double factor, const Products& other);
    };

    /// The same over all partners outside one part.
    struct Outside {
        long partners = 0;
        std::vector<float> own;
        std::vector<float> related;
        double mean_own = 0;
        double related_by_chance = 0;  ///< For weights whose squares add up to 1.
        NullShape shape;
    };

    PartnerPanel(const Cohort& cohort, std::vector<Index> partners, const FloatMatrix& basis,
                 std::size_t focal_snps, const KernelSet& kernels, UnitRunner& runner);

    Products no_products() const;
    /// Also stores the lower half of the part's products among the subsample.
    Products products_within(int part, const Cancellation& cancellation);
    /// From the sums over all partners. Replaces the part's stored products by its correlations.
    Outside outside_of(int part, Products products, FloatMatrix sampled, const Products& within);
    void store(int part, const FloatMatrix& sampled);
    FloatMatrix stored(int part) const;
    std::span<const float> stored_row(int part, std::size_t row) const;
    /// As NullShape takes them.
    FloatMatrix sampled_correlations(FloatMatrix products, std::span<const float> own) const;

    const GenotypeMatrix& genotypes_;
    std::vector<int> parts_;
    CallRegression regression_;
    ClearedCalls calls_;
    std::vector<std::size_t> starts_;
    std::vector<float> leverage_factors_;
    std::vector<Index> subsample_;
    std::vector<SamplePair> related_;
    std::vector<Outside> outside_;
    LargeBuffer stored_;  ///< For each part, a matrix among the subsample.
};

}  // namespace interloci
