#pragma once

#include <span>
#include <vector>

#include "core/evidence/inflation.h"
#include "core/evidence/set_table.h"

// Regression tests, each with a guard that keeps it valid in sparse cells, with heavy tails, and under
// unequal variances. docs/statistics.md gives the formulas.
namespace interloci {

/// Both P values are missing where the cells cannot tell the alternative from the null model.
struct RobustTest {
    PValue plain;    ///< The F test or the likelihood-ratio test.
    PValue guarded;  ///< Never smaller.
    int df = 1;

    PValue deflated(double inflation) const { return ChiSquareTest{guarded, df}.deflated(inflation); }
};

struct TermTest : RobustTest {
    double coefficient = not_a_number;  ///< In the trait's unit, or a log odds ratio.
    /// Half the width of the 95% interval, robust for a linear model. It is huge under separation.
    double margin = not_a_number;
};

/// A null model fitted to a table, against which alternatives are tested.
class NullModel {
public:
    /// It refers to the table.
    NullModel(const SetTable& table, CellModel model);

    const SetTable& table() const { return table_; }
    const CellModel& model() const { return model_; }
    const SetFit& fit() const { return fit_; }

    /// Against a free mean for every cell.
    RobustTest test_table() const;

    /// Against one more column, which has a value for each cell.
    TermTest test_column(std::vector<double> column) const;

    /// A cheap stand-in for a column's chi-square, by which to choose one to test.
    double promise(std::span<const double> column) const;

    /// The most promising term of the form AllOf.
    Term best_all_of() const;

private:
    struct Residualised;

    Residualised residualise(std::span<const double> column) const;
    std::vector<double> score_variances() const;
    double sparse_cell_discount() const;
    PValue unequal_variance_p(const SetFit& whole, double pooled_variance) const;
    void guard_linear(const Residualised& column, const SetFit& larger, TermTest& test) const;
    void guard_logistic(const Residualised& column, const SetFit& larger, TermTest& test) const;

    const SetTable& table_;
    CellModel model_;
    SetFit fit_;
};

/// What a cell's deviance is divided by, so that however few its samples it is no larger by chance than a
/// chi-square with one degree of freedom. `variance` is that of its count of cases.
double deviance_divisor(double variance);

}  // namespace interloci
