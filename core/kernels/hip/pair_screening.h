#pragma once

// Runs the pair screens of ../screens on a GPU, in a kernel of their own so that their registers do not
// compete with the counts.
//
// Layout: a block for each patch of tables that the Tables kernel wrote, and a thread for each of its pairs,
// so neighbouring threads read neighbouring words.

#include "core/kernels/screens/linear_screen.h"
#include "core/kernels/screens/risk_screen.h"
#include "thread.h"

namespace interloci::hip {

/// A row of blocks for each group of rows.
template <ScreenKind Kind, template <class> class Split>
class PairScreening {
public:
    using Job = ScreeningJob;

    static INTERLOCI_DEVICE void run(const Job& job, const Thread& thread) {
        const uint32_t row = job.rows.first + thread.block_y * group_snps + row_in_patch(thread.index);
        const uint32_t column =
            job.columns.first + thread.block_x * patch_columns + column_in_patch(thread.index);
        if (row >= job.rows.first + job.rows.count || column >= job.columns.first + job.columns.count ||
            column <= row || column < job.first_partner) {
            return;
        }
        const size_t patch =
            thread.block_y * job.columns.groups * (group_snps / patch_columns) + thread.block_x;
        const PairScreening pair(job, row, column,
                                 job.tables + patch * job.counted_layers * 9 * patch_pairs + thread.index);
        if constexpr (Kind == ScreenKind::Table) {
            pair.screen_table();
        } else if constexpr (Kind == ScreenKind::Logistic) {
            pair.screen_risks();
        } else {
            pair.screen_linear();
        }
    }

private:
    using Lane = screens::ScalarLane<float>;
    using Table = screens::Table<Lane>;

    INTERLOCI_DEVICE PairScreening(const Job& job, uint32_t row, uint32_t column, const int32_t* cells)
        : job_(job), row_(row), column_(column), cells_(cells) {}

    INTERLOCI_DEVICE void screen_table() const {
        const TraitScreen& trait = job_.traits[0];
        nominate_unless(
            screens::TableScreens<Lane>::template clears<Split>(
                table(job_.first_layer), table(job_.first_layer + 1), terms(trait.terms), job_.thresholds, 0),
            trait);
    }

    INTERLOCI_DEVICE void screen_risks() const {
        const uint32_t first = job_.first_layer;
        const TraitScreen& trait = job_.traits[0];
        const auto risks =
            screens::RiskTable<Lane>::of(table(first), table(first + 1), table(first + 2), table(first + 3),
                                         terms(job_.terms), trait.constants.base_risk);
        nominate_unless(risks.template clears<Split>(trait.constants, terms(trait.terms), job_.thresholds, 0),
                        trait);
    }

    INTERLOCI_DEVICE void screen_linear() const {
        screens::LinearScreen<Lane, Split> screen;
        const Table counts = table(job_.first_layer);
        screen.start(counts);
        screen.shape = screens::PairShape<Lane>::of(counts, terms(job_.terms));
        for (uint32_t place = 0; place < job_.trait_count; ++place) {
            const TraitScreen& trait = job_.traits[place];
            nominate_unless(
                screen.clears(table(trait.layer), trait.constants, terms(trait.terms), job_.thresholds),
                trait);
        }
    }

    INTERLOCI_DEVICE int32_t sum(const LayerField& field, uint32_t cell) const {
        return field.value_in((cells_ + field.counted_layer * 9 * patch_pairs)[cell * patch_pairs]);
    }

    /// In the layer's true units.
    INTERLOCI_DEVICE Table table(uint32_t layer) const {
        const LayerField field = job_.fields[layer];
        Table sums;
        INTERLOCI_UNROLL
        for (int cell = 0; cell < 9; ++cell) {
            sums[cell] = static_cast<float>(sum(field, cell)) * field.unit;
        }
        return sums;
    }

    INTERLOCI_DEVICE screens::SnpTerms<Lane> terms(const TermRows& rows) const {
        screens::SnpTerms<Lane> found;
        INTERLOCI_UNROLL
        for (int term = 0; term < snp_term::count; ++term) {
            const float* by_place = job_.term_rows + size_t{rows.of[term]} * job_.places;
            found.anchor[term] = by_place[row_];
            found.partner[term] = by_place[column_];
        }
        return found;
    }

    /// The counts go along, since they are all that many exact fits need.
    INTERLOCI_DEVICE void nominate_unless(int is_cleared, const TraitScreen& trait) const {
        if (is_cleared != 0) {
            return;
        }
        const Nominations& list = job_.nominations;
        const uint32_t slot =
            nominate(list, {trait.model * job_.requests + job_.request, row_, column_, 0, 0});
        if (slot >= list.capacity) {
            return;
        }
        INTERLOCI_NO_UNROLL
        for (uint32_t word = 0; word < pair_details; ++word) {
            list.details[size_t{slot} * pair_details + word] =
                Kind == ScreenKind::Linear && word >= 9
                    ? 0
                    : sum(job_.fields[job_.first_layer + word / 9], word % 9);
        }
    }

    const Job& job_;
    uint32_t row_;
    uint32_t column_;
    const int32_t* cells_;
};

}  // namespace interloci::hip
