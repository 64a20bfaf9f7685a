#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "core/pairs/dosage_screen.h"

namespace interloci {

/// Stands between the kernels and the DosageScreen, for unlinked pairs. The margin for best-guess calls lets
/// up to a third of all pairs through, and this clears nearly all of them at a fifteenth of that screen's
/// cost.
///
/// Why it is fast: the score of a product is one sum of products of bytes, of the partner's dosages with the
/// anchor's times the residuals. Its variance is not summed, but bounded by that of independent SNPs, less
/// what the table of calls shows of dependence and what chance can hide. So its margins are tested, and not
/// proved. Threads may share one.
class DosageSieve {
public:
    /// The samples in cell 3a + b of the calls, with the anchor's first.
    using Counts = std::array<std::int32_t, 9>;

    /// How two SNPs' calls depend on each other, in the terms that their product's test meets. Those are NaN
    /// if a SNP's calls do not vary.
    struct CallDependence {
        float n = 0;
        float information = 0;  ///< The centred product's squares, over those of independent SNPs.
        float explained = 0;    ///< The root of their share that 1, a and b explain, one by one.
    };

    struct Anchor {
        std::size_t place = 0;
        AlignedVector<std::int8_t> scores;     ///< By model and sample.
        std::vector<ScoreRounding> roundings;  ///< By model.
    };

    /// The pairs of some anchors with one block, which wait so that each partner is read once for all.
    class Batch {
    public:
        /// The anchor must last until the batch is sifted.
        void add(const Anchor& anchor, std::size_t partner, std::size_t model, std::size_t request,
                 const Counts& counts) {
            pairs_.push_back({&anchor, static_cast<Index>(partner), static_cast<std::uint16_t>(model),
                              static_cast<std::uint16_t>(request), counts});
        }

    private:
        friend DosageSieve;

        struct Pair {
            const Anchor* anchor;
            Index partner;
            std::uint16_t model;
            std::uint16_t request;
            Counts counts;
        };
        struct Product {
            const std::int8_t* scores;
            Index partner;
            std::uint32_t pair;
        };

        std::vector<Pair> pairs_;
        std::vector<Product> by_partner_;
        std::vector<double> sums_;  ///< By pair, as are the next two.
        std::vector<CallDependence> dependences_;
        std::vector<DosageScreen::Roots> roots_;
    };

    /// Both must outlive this.
    DosageSieve(const DosageScreen& screen, const PairSpace& space);

    /// Whether either SNP has dosages.
    bool takes(std::size_t anchor, std::size_t partner) const {
        return errors_[anchor].loss + errors_[partner].loss > 0;
    }

    void prepare(std::size_t place, Anchor& anchor) const;
    /// What a prepared anchor takes, with its pairs in a batch.
    double anchor_bytes(std::size_t lanes) const;

    /// Empties a batch of partners in [first, end), and nominates those that it cannot clear. Their tables
    /// lack the cases, which a fit of dosages does not read.
    void sift(Batch& batch, std::size_t first, std::size_t end, std::span<const ScreenRequest> requests,
              const Nominate& nominate) const;

private:
    /// Of a SNP's values under a model's weights, in the samples that have one.
    struct SnpShape {
        float mean = 0;
        float inverse_deviation = 0;
        float own_root = 0;  ///< Of its own score statistic.
        /// The deviation with no weights over that with them, or 1 if that is more.
        float unweighted = 0;
        float root_kurtosis = 0;
        float explained = 0;  ///< As in snp_term.
    };

    struct ModelShape {
        float samples = 0;
        float mean_weight = 0;
        float uneven_weights = 0;  ///< Their mean square over their squared mean.
        std::vector<SnpShape> by_place;
    };

    static CallDependence dependence_of(const Counts& counts);
    ModelShape shape_of(const DosageScreen::ModelTerms& model) const;
    void sum_scores(Batch& batch, std::size_t first, std::size_t end) const;
    DosageScreen::Roots highest_roots(const Batch::Pair& pair, const CallDependence& calls, double sum) const;

    const DosageScreen& screen_;
    std::span<const CallError> errors_;
    std::vector<ModelShape> shapes_;
    std::vector<float> chances_;  ///< By sample, for the rounding.
};

}  // namespace interloci
