#include "core/guided/extension.h"

#include <algorithm>
#include <cmath>
#include <optional>

#include "core/guided/tile_kernels.h"

namespace interloci::guided {
namespace {

double chi_square(Tally inside, const TraitScores& trait) {
    const double outside = trait.total().samples - inside.samples;
    const double excess = inside.sum - inside.samples * trait.mean();
    const double variance = trait.variance() * inside.samples * outside / trait.total().samples;
    return variance > 0 ? excess * excess / variance : 0;
}

Tally tally_at(const TileTallies& tallies, std::size_t lane, std::uint32_t genotypes) {
    Tally tally;
    for (std::size_t call = 0; call < 3; ++call) {
        if ((genotypes >> call & 1) != 0) {
            tally = tally + Tally{static_cast<std::int32_t>(tallies.samples[call][lane]),
                                  static_cast<std::int32_t>(tallies.sums[call][lane])};
        }
    }
    return tally;
}

/// Screens one parent's extensions tile by tile, and keeps the best SNPs so far.
class Nomination {
public:
    Nomination(const ScoredPattern& parent, const SnpPool& pool, std::size_t most)
        : parent_(parent), pool_(pool), lists_(parent.pattern, pool), most_(most) {
        // A smaller gain in chi-square is expected by chance.
        constexpr float least_gain = 2;
        floor_ = is_table() ? 0 : least_gain + chi_square(lists_.cells.front().tally, pool.trait());
        best_.reserve(most + 1);
        if (pool.network() != nullptr) {
            partners_.resize(pool.tile_count());
            for (const Term term : parent.pattern.terms()) {
                pool.mark_partners(term.snp, partners_);
            }
        }
    }

    Index first_snp() const { return parent_.pattern.order() == 1 ? parent_.pattern.terms()[0].snp + 1 : 0; }

    void screen(const Tile& tile, Index tile_start) {
        const std::uint64_t allowed =
            partners_.empty() ? ~std::uint64_t{0} : partners_[tile_start / tile_width];
        if (allowed == 0) {
            return;
        }
        TileTallies held;
        TileTallies::Lanes scores;
        if (is_table()) {
            screen_table(lists_, tile, pool_.trait(), scores);
        } else {
            screen_rule(parent_.pattern.form(), lists_, tile, pool_.trait(), held, scores);
        }
        // Most tiles hold no nominee, and counting is vectorised where the loop below is not.
        int above_floor = 0;
        for (const float score : scores) {
            above_floor += score > floor_ ? 1 : 0;
        }
        if (above_floor == 0) {
            return;
        }
        const std::size_t lanes = std::min(tile_width, pool_.genotypes().snp_count() - tile_start);
        for (std::size_t lane = 0; lane < lanes; ++lane) {
            if (scores[lane] > floor_) [[unlikely]] {
                const Index snp = tile_start + lane;
                if (snp >= first_snp() && !parent_.pattern.has(snp) && (allowed >> lane & 1) != 0) {
                    Nominee nominee{scores[lane], snp, {}};
                    for (std::size_t call = 0; !is_table() && call < 3; ++call) {
                        nominee.held[call] = tally_at(held, lane, 1U << call);
                    }
                    keep(nominee);
                }
            }
        }
    }

    std::vector<Extension> decide() const {
        std::vector<Extension> extensions;
        extensions.reserve(best_.size());
        std::optional<TableCells> cells;
        if (is_table() && !best_.empty()) {
            cells.emplace(parent_.pattern, pool_);
        }
        for (const Nominee& nominee : best_) {
            const Extension extension =
                cells ? Extension{{nominee.snp}, cells->evidence_with(nominee.snp, pool_, pool_.trait())}
                      : best_term(nominee);
            if (extension.evidence > parent_.evidence) {
                extensions.push_back(extension);
            }
        }
        return extensions;
    }

private:
    struct Nominee {
        float score;
        Index snp;
        std::array<Tally, 3> held;  ///< By the SNP's genotype, where the parent rule holds.
    };

    bool is_table() const { return parent_.pattern.form() == Form::Table; }

    void keep(const Nominee& nominee) {
        best_.insert(std::ranges::upper_bound(best_, nominee.score, std::greater(), &Nominee::score),
                     nominee);
        if (best_.size() >= most_) {
            best_.resize(most_);
            floor_ = best_.back().score;
        }
    }

    Extension best_term(const Nominee& nominee) const {
        const Form form = parent_.pattern.form();
        const Tally whole = nominee.held[0] + nominee.held[1] + nominee.held[2];
        Term term{nominee.snp};
        Tally best;
        double highest = -1;
        for (const std::uint32_t genotypes : genotype_choices(form)) {
            Tally inside;
            for (std::size_t call = 0; call < 3; ++call) {
                inside = (genotypes >> call & 1) != 0 ? inside + nominee.held[call] : inside;
            }
            if (form == Form::Parity) {
                const TileTallies& totals = pool_.totals(nominee.snp / tile_width);
                inside = whole + tally_at(totals, nominee.snp % tile_width, genotypes) - inside - inside;
            }
            if (const double score = chi_square(inside, pool_.trait()); score > highest) {
                highest = score;
                best = inside;
                term.genotypes = genotypes;
            }
        }
        return {term, pool_.trait().split_evidence(best)};
    }

    const ScoredPattern& parent_;
    const SnpPool& pool_;
    CellLists lists_;
    std::size_t most_;
    float floor_ = 0;
    std::vector<Nominee> best_;
    std::vector<std::uint64_t>
        partners_;  ///< In a network, the lanes of each tile that may extend the parent.
};

}  // namespace

std::vector<std::vector<Extension>> best_extensions(std::span<const ScoredPattern> parents,
                                                    const SnpPool& pool, std::size_t most) {
    std::vector<Nomination> nominations;
    nominations.reserve(parents.size());
    std::size_t first_tile = pool.tile_count();
    for (const ScoredPattern& parent : parents) {
        nominations.emplace_back(parent, pool, most);
        first_tile = std::min(first_tile, nominations.back().first_snp() / tile_width);
    }
    // Every parent is screened against a tile while the tile is in the cache.
    std::vector<TileRow> rows(pool.genotypes().sample_count());
    for (std::size_t tile = first_tile; tile < pool.tile_count(); ++tile) {
        pool.unpack_tile(tile, rows);
        for (Nomination& nomination : nominations) {
            nomination.screen({rows, pool.totals(tile)}, tile * tile_width);
        }
    }
    std::vector<std::vector<Extension>> extensions(parents.size());
    std::ranges::transform(nominations, extensions.begin(), &Nomination::decide);
    return extensions;
}

}  // namespace interloci::guided
