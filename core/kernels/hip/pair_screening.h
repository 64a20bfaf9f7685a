#pragma once

// Runs the pair screens of ../screens on a GPU, in a kernel of their own so that their registers do not
// compete with the counts.
//
// Layout: one thread for each pair. It reads the tables that the Tables kernel wrote,
// [layer][cell][row][column], so neighbouring threads read neighbouring words.

#include "core/kernels/screens/regression_screen.h"
#include "thread.h"

namespace interloci::hip {

/// A row of blocks for each row, and a thread for each column.
template <ScreenKind Kind, template <class> class Split>
class PairScreening {
public:
    using Job = ScreeningJob;

    static INTERLOCI_DEVICE void run(const Job& job, const Thread& thread) {
        const uint32_t row = job.rows.first + thread.block_y;
        const uint32_t column = job.columns.first + thread.index_in_grid();
        if (thread.index_in_grid() >= job.columns.count || column <= row || column < job.first_partner) {
            return;
        }
        const PairScreening pair(job, row, column);
        if constexpr (Kind == ScreenKind::Table) {
            pair.screen_table();
        } else {
            pair.screen_regressions();
        }
    }

private:
    using Lane = screens::ScalarLane<float>;
    using Table = screens::Table<Lane>;

    INTERLOCI_DEVICE PairScreening(const Job& job, uint32_t row, uint32_t column)
        : job_(job),
          row_(row),
          column_(column),
          area_(job.rows.groups * job.columns.groups * group_snps * group_snps),
          cells_(job.tables + (row - job.rows.first) * job.columns.groups * group_snps +
                 (column - job.columns.first)) {}

    INTERLOCI_DEVICE void screen_table() const {
        using Screens = screens::TableScreens<Lane>;
        const Table controls = table(job_.first_layer);
        const Table cases = table(job_.first_layer + 1);
        const TraitScreen& trait = job_.traits[0];
        if constexpr (Split<Lane>::is_genotypic) {
            nominate_unless(Screens::clears_genotypic(controls, cases, job_.thresholds, 0), trait);
        } else {
            nominate_unless(Screens::clears_additive(controls, cases, terms(trait.terms), job_.thresholds, 0),
                            trait);
        }
    }

    INTERLOCI_DEVICE void screen_regressions() const {
        screens::RegressionScreen<Lane, Split> screen;
        const uint32_t first = job_.first_layer;
        if constexpr (Kind == ScreenKind::Linear) {
            screen.start_linear(table(first));
        } else {
            screen.start_logistic(table(first), table(first + 1), table(first + 2));
        }
        for (uint32_t layer = job_.first_covariate_layer; layer < job_.end_covariate_layer; ++layer) {
            screen.add_covariate(table(layer));
        }
        const screens::SnpTerms<Lane> of_group = terms(job_.terms);
        for (uint32_t place = 0; place < job_.trait_count; ++place) {
            const TraitScreen& trait = job_.traits[place];
            const Table sums = table(trait.layer);
            if constexpr (Kind == ScreenKind::Linear) {
                nominate_unless(screen.clears_linear(sums, job_.constants, of_group, trait.constants,
                                                     terms(trait.terms), job_.thresholds),
                                trait);
            } else {
                nominate_unless(screen.clears_logistic(sums, job_.constants, of_group, trait.constants,
                                                       terms(trait.terms), job_.thresholds),
                                trait);
            }
        }
    }

    /// In the layer's true units.
    INTERLOCI_DEVICE Table table(uint32_t layer) const {
        const int32_t* cell = cells_ + size_t{layer} * 9 * area_;
        Table sums;
        INTERLOCI_UNROLL
        for (int place = 0; place < 9; ++place, cell += area_) {
            sums[place] = static_cast<float>(*cell) * job_.units[layer];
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
        const int32_t* cell = cells_ + size_t{job_.first_layer} * 9 * area_;
        INTERLOCI_NO_UNROLL
        for (uint32_t word = 0; word < pair_details; ++word, cell += area_) {
            list.details[size_t{slot} * pair_details + word] =
                Kind == ScreenKind::Linear && word >= 9 ? 0 : *cell;
        }
    }

    const Job& job_;
    uint32_t row_;
    uint32_t column_;
    uint32_t area_;
    const int32_t* cells_;
};

}  // namespace interloci::hip
