#pragma once

#include <span>
#include <vector>

namespace interloci::guided {

/// Corrects the normal approximation for scores that are skewed, such as the residuals of a rare
/// disease: there a few cases in a small cell would otherwise pass for overwhelming evidence.
class TailFactors {
public:
    TailFactors() = default;
    /// From the number of samples with each score, from 0 up.
    explicit TailFactors(std::span<const double> counts);

    /// The log likelihood ratio of a cell with this mean, divided by the normal approximation's. The former
    /// is the cell's size times the rate function of Cramér (1938), which for scores of 0 and 1 gives the
    /// binomial's. The factor is capped at 1, since small excesses in a table's many tiny cells would add up
    /// to a false finding.
    double at(double mean) const;

private:
    double lowest_ = 0;
    double points_a_score_ = 0;
    std::vector<double> factors_{1, 1};
};

}  // namespace interloci::guided
