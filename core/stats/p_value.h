#pragma once

#include <cmath>
#include <limits>
#include <numbers>
#include <optional>
#include <string>
#include <string_view>

namespace interloci {

inline constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();

/// A P value stored as its logarithm, so that 3.1e-412 does not underflow. It is missing by default.
class PValue {
public:
    PValue() = default;
    static PValue from_log(double natural_log) { return PValue(natural_log > 0 ? 0 : natural_log); }
    static PValue from_probability(double probability) { return from_log(std::log(probability)); }

    bool is_missing() const { return std::isnan(log_); }
    double log() const { return log_; }
    double neg_log10() const { return 0 - log_ / std::numbers::ln10; }
    /// Zero when it is too small for a double.
    double probability() const { return std::exp(log_); }

    /// Bonferroni's correction for exp(`log_tests`) tests.
    PValue corrected(double log_tests) const { return from_log(log_ + log_tests); }

    /// "0.0123" or "3.1e-412" with at most `digits` significant digits, or "NA".
    std::string text(int digits = 9) const;
    static std::optional<PValue> parse(std::string_view text);

    /// Smaller first, and missing last.
    bool operator<(const PValue& other) const { return !is_missing() && !(other.log_ <= log_); }

private:
    explicit PValue(double natural_log) : log_(natural_log) {}
    double log_ = not_a_number;
};

}  // namespace interloci
