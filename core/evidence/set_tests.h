#pragma once

#include <optional>

#include "core/evidence/robust_tests.h"

namespace interloci {

/// The best of a few tests of a set, with Bonferroni's correction for the choice. Each P is at least the one
/// before it, and all are missing where no test can be made.
struct SetTest {
    PValue plain;
    PValue guarded;
    PValue p;                    ///< Guarded, and allowing for inflation.
    std::optional<Term> term{};  ///< What gave `guarded` and `p`; nothing for the whole table.
    double log_tries = 0;        ///< ln of what that test's P was multiplied by.
};

/// Whether the members together are associated with the trait.
SetTest joint_test(const SetTable& table, double inflation);

/// Whether they do more than their main effects. A pair is tested with its whole table and with the product
/// term, and a larger set with the other forms of term too.
SetTest interaction_test(const SetTable& table, double inflation);

/// Whether the members whose bits are set in `part` interact with the others.
SetTest split_test(const SetTable& table, unsigned part, double inflation);

/// The term that best describes the set's departure from the null model.
Term most_promising_term(const NullModel& null);

}  // namespace interloci
