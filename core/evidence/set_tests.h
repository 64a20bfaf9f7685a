#pragma once

#include <optional>

#include "core/evidence/robust_tests.h"

namespace interloci {

/// The best of a few tests of a set, with Bonferroni's correction for the choice. Each P is at least the one
/// before it, and all are missing where no test can be made.
struct SetTest {
    PValue plain;
    PValue robust;
    PValue p;                    ///< Robust, and allowing for inflation.
    std::optional<Term> term{};  ///< What gave `robust` and `p`; nothing for the whole table.
    double log_tries = 0;        ///< ln of what that test's P was multiplied by.
    bool has_failed = false;     ///< One of the tests failed numerically, and so could not be the best.
};

/// Whether the members together are associated with the trait.
SetTest joint_test(const SetTable& table, double inflation);

/// Whether they do more than their main effects. A pair is tested with its whole table and with the product
/// term, and a larger set with the other forms of term too.
SetTest interaction_test(const SetTable& table, double inflation);

/// Whether the members whose bits are set in `part` interact with the others.
SetTest split_test(const SetTable& table, unsigned part, double inflation);

/// ln of the tests among which this term is the best, when a set is tested with all forms of term.
double log_choices_behind(const Term& term, std::size_t order);

/// The term with the largest score statistic, after a penalty for the number of terms of its form.
Term best_scoring_term(const NullModel& null);

}  // namespace interloci
