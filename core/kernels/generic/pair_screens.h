#pragma once

// Runs the pair screens on a block's sums, for any vector width.
//
// Layout: each vector lane is one pair, and a 3 × 3 table is nine vectors. Only the cells of two carriers
// were counted; the other five follow from the margins.

#include <cstring>

#include "core/kernels/kernel_set.h"
#include "core/kernels/screens/linear_screen.h"
#include "core/kernels/screens/risk_screen.h"

namespace interloci {

/// The lane type of screens/lanes.h for an instruction set's vectors.
template <class Isa>
struct VectorLanes {
    using Real = typename Isa::Floats;
    using Mask = typename Isa::Ints;

    static INTERLOCI_SCREEN Real to_floats(Mask ints) { return __builtin_convertvector(ints, Real); }
    static INTERLOCI_SCREEN Real square_root(Real x) { return Isa::square_root(x); }
    static INTERLOCI_SCREEN bool all(Mask mask) { return Isa::lane_mask(~mask) == 0; }

    static INTERLOCI_SCREEN Real exponential(Real x) {
        // Adding this rounds to a whole power of two, whose biased exponent is then the sum's lowest bits.
        // Unlike a conversion to an integer, that is defined for a NaN.
        constexpr float rounder = 0x1.8p23F + 127;
        const Real twos = x * 1.44269504F;
        const Real biased = twos + rounder;
        const Real r = (twos - (biased - rounder)) * 0.69314718F;
        const Real r2 = r * r;
        const Real series = (1 + r) + r2 * ((0.5F + r * (1.F / 6)) + r2 * (1.F / 24 + r * (1.F / 120)));
        return series * Real(Mask(biased) << 23);
    }
};

/// Runs one stage of a ScreenJob under one coding.
template <class Isa, template <class> class SplitOf>
class PairScreens {
public:
    static std::size_t run(const ScreenJob& job) {
        switch (job.stage) {
            case ScreenStage::AskTable:
                return for_each_vector<ask_table>(job);
            case ScreenStage::AskTableRoughly:
                return for_each_vector<ask_table_roughly>(job);
            case ScreenStage::StartLinear:
                return for_each_vector<start_linear>(job);
            case ScreenStage::AskRisks:
                return for_each_vector<ask_risks>(job);
            case ScreenStage::AskRisksAgain:
                return for_each_vector<ask_risks_again>(job);
            case ScreenStage::AskLinear:
                break;
        }
        return for_each_vector<ask_linear>(job);
    }

private:
    using Lanes = VectorLanes<Isa>;
    using Floats = typename Isa::Floats;
    using Ints = typename Isa::Ints;
    using Table = screens::Table<Lanes>;
    using RiskTable = screens::RiskTable<Lanes>;
    using Screen = screens::LinearScreen<Lanes, SplitOf>;

    static constexpr std::size_t width = Isa::lanes / 32;

    template <class Vector, class Number>
    static INTERLOCI_SCREEN Vector load(const Number* place) {
        Vector vector;
        std::memcpy(&vector, place, sizeof vector);
        return vector;
    }

    static INTERLOCI_SCREEN Table counts_of(const LayerSums& sums, std::size_t lane) {
        Table table;
        Ints anchor_zero[plane_count];
        INTERLOCI_UNROLL
        for (std::size_t b = 0; b < plane_count; ++b) {
            anchor_zero[b] = load<Ints>(sums.partner + b * Isa::lanes + lane);
        }
        INTERLOCI_UNROLL
        for (int a = 0; a < 3; ++a) {
            Ints partner_zero = Ints{} + sums.anchor[a + 1];
            INTERLOCI_UNROLL
            for (int b = 0; b < 3; ++b) {
                const Ints both = load<Ints>(sums.cross + (a * plane_count + b) * Isa::lanes + lane);
                anchor_zero[b] -= both;
                partner_zero -= both;
                if (a < 2 && b < 2) {
                    table[3 * (a + 1) + b + 1] = Lanes::to_floats(both);
                }
            }
            if (a < 2) {
                table[3 * (a + 1)] = Lanes::to_floats(partner_zero);
            }
        }
        table[0] = Lanes::to_floats(sums.anchor[0] - anchor_zero[0] - anchor_zero[1] - anchor_zero[2]);
        table[1] = Lanes::to_floats(anchor_zero[0]);
        table[2] = Lanes::to_floats(anchor_zero[1]);
        return table;
    }

    static INTERLOCI_SCREEN Table sums_of(const LayerSums& sums, std::size_t lane) {
        Table table = counts_of(sums, lane);
        INTERLOCI_UNROLL
        for (int cell = 0; cell < 9; ++cell) {
            table[cell] *= sums.unit;
        }
        return table;
    }

    static INTERLOCI_SCREEN screens::SnpTerms<Lanes> terms_of(const SnpTermRows& source, std::size_t lane) {
        screens::SnpTerms<Lanes> terms;
        INTERLOCI_UNROLL
        for (int term = 0; term < snp_term::count; ++term) {
            const float* row = source.rows[term];
            terms.anchor[term] = row == nullptr ? Floats{} : Floats{} + row[source.anchor];
            terms.partner[term] = row == nullptr ? Floats{} : load<Floats>(row + source.first_partner + lane);
        }
        return terms;
    }

    template <class State = Screen>
    static INTERLOCI_SCREEN State& state_of(const ScreenJob& job, std::size_t lane) {
        static_assert(sizeof(State) <= screen_state_floats * sizeof(Floats));
        return reinterpret_cast<State*>(job.states)[lane / width];
    }

    // Each stage is told which lanes are not wanted, and returns those that need no exact fit.

    static INTERLOCI_SCREEN Ints ask_table(const ScreenJob& job, std::size_t lane, Ints unwanted) {
        return screens::TableScreens<Lanes>::template clears<SplitOf>(
            counts_of(job.layers[0], lane), counts_of(job.layers[1], lane), terms_of(job.of_trait, lane),
            job.thresholds, unwanted);
    }

    static INTERLOCI_SCREEN Ints ask_table_roughly(const ScreenJob& job, std::size_t lane,
                                                   Ints /*unwanted*/) {
        return screens::TableScreens<Lanes>::has_low_score(counts_of(job.layers[0], lane),
                                                           counts_of(job.layers[1], lane),
                                                           terms_of(job.of_trait, lane), job.thresholds);
    }

    static INTERLOCI_SCREEN Ints ask_risks(const ScreenJob& job, std::size_t lane, Ints unwanted) {
        state_of<RiskTable>(job, lane) = RiskTable::of(
            counts_of(job.layers[0], lane), counts_of(job.layers[1], lane), sums_of(job.layers[2], lane),
            sums_of(job.layers[3], lane), terms_of(job.of_group, lane), job.trait.base_risk);
        return ask_risks_again(job, lane, unwanted);
    }

    static INTERLOCI_SCREEN Ints ask_risks_again(const ScreenJob& job, std::size_t lane, Ints unwanted) {
        return state_of<RiskTable>(job, lane).template clears<SplitOf>(
            job.trait, terms_of(job.of_trait, lane), job.thresholds, unwanted);
    }

    static INTERLOCI_SCREEN Ints start_linear(const ScreenJob& job, std::size_t lane, Ints /*unwanted*/) {
        const Table counts = counts_of(job.layers[0], lane);
        state_of(job, lane).start(counts);
        if (job.trait.is_adjusted != 0) {
            state_of(job, lane).shape = screens::PairShape<Lanes>::of(counts, terms_of(job.of_group, lane));
        }
        return ~Ints{};
    }

    static INTERLOCI_SCREEN Ints ask_linear(const ScreenJob& job, std::size_t lane, Ints /*unwanted*/) {
        return state_of(job, lane).clears(sums_of(job.layers[0], lane), job.trait,
                                          terms_of(job.of_trait, lane), job.thresholds);
    }

    template <Ints (*stage)(const ScreenJob&, std::size_t, Ints)>
    static std::size_t for_each_vector(const ScreenJob& shared_job) {
        const ScreenJob job = shared_job;  // No store can change a copy, so its fields are read once.
        Ints offsets;
        for (std::size_t offset = 0; offset < width; ++offset) {
            offsets[offset] = static_cast<std::int32_t>(offset);
        }
        std::size_t count = 0;
        for (std::size_t lane = job.first_lane / width * width; lane < job.end_lane; lane += width) {
            const Ints lanes = offsets + static_cast<std::int32_t>(lane);
            const Ints unwanted = (lanes < static_cast<std::int32_t>(job.first_lane)) |
                                  (lanes >= static_cast<std::int32_t>(job.end_lane));
            const Ints cleared = unwanted | stage(job, lane, unwanted);
            for (unsigned mask = Isa::lane_mask(~cleared); mask != 0; mask &= mask - 1) {
                job.nominated[count++] = lane + __builtin_ctz(mask);
            }
        }
        return count;
    }
};

}  // namespace interloci
