#include "core/genes/group_scan.h"

#include <algorithm>
#include <mutex>

#include "core/base/memory_budget.h"
#include "core/evidence/finding.h"
#include "core/stats/tails.h"
#include "core/work/portable_work.h"

namespace interloci::genes {
namespace {

/// A unit of work: each of a range of groups, the anchors, with each later one of the partners.
struct GroupTile {
    Index first_anchor;
    Index end_anchor;
    std::span<const Index> partners;
};

/// Many anchors share the cost of laying out their partners, whose calls must fit in some tens of megabytes.
constexpr std::size_t anchor_snps_of_tile = 256;

std::size_t partner_snps_of_tile(std::size_t samples) {
    return std::clamp<std::size_t>((std::size_t{1} << 28) / samples, 1024, 4096);
}

/// Cuts a list of groups into runs of about `snps` SNPs.
std::vector<std::span<const Index>> runs_of(std::span<const Index> list, std::span<const Group> groups,
                                            std::size_t snps) {
    std::vector<std::span<const Index>> runs;
    while (!list.empty()) {
        std::size_t length = 0;
        for (std::size_t taken = 0; length < list.size() && taken < snps; ++length) {
            taken += groups[list[length]].profile.size();
        }
        runs.push_back(list.first(length));
        list = list.subspan(length);
    }
    return runs;
}

class GroupWork final : public PortableWork {
public:
    GroupWork(const ScoreModel& model, std::span<const Group> groups, const GroupScanSettings& settings,
              const UnitRunner& runner)
        : model_(model),
          groups_(groups),
          settings_(settings),
          cancellation_(runner.cancellation()),
          records_(runner.worker_count()) {
        // A robust test takes as long as a hundred quick ones. Those of a large scan add about a fifth to it.
        constexpr double lowest_retested_p = 1e-3;
        const double retests_by_chance = settings.kind == GroupKind::Genes ? 2000 : 50;
        retested_p_ =
            std::clamp(retests_by_chance / std::max(count_group_pairs(groups.size(), settings), 1.0),
                       lowest_retested_p, significance_level);
        // With few cases the quick test is cautious, so the robust one gets more. With 200 it gets twice as
        // many.
        retested_p_ *= std::min(1 + 200 * model.fourth_powers(), 10.0);
        critical_z_ = -normal_quantile(std::min(std::max(settings.p_max, retested_p_), 0.5));
        cut_into_tiles();
    }

    std::size_t unit_count() const override { return tiles_.size(); }

    double unit_cost(std::size_t unit) const override {
        const GroupTile& tile = tiles_[unit];
        double pairs = 1;
        for (const Index partner : tile.partners) {
            const Index end = std::clamp(partner + 1, tile.first_anchor, tile.end_anchor);
            pairs += static_cast<double>(groups_[partner].profile.size() *
                                         (snps_before_[end] - snps_before_[tile.first_anchor]));
        }
        return pairs;
    }

    void run_unit(std::size_t unit, std::size_t worker) override {
        const GroupTile& tile = tiles_[unit];
        std::vector<const GroupProfile*> partners(tile.partners.size());
        std::ranges::transform(tile.partners, partners.begin(),
                               [&](Index group) { return &groups_[group].profile; });
        Workspace workspace{PairSums(model_, partners, *settings_.kernels), tile.partners};
        for (Index anchor = tile.first_anchor; anchor < tile.end_anchor; ++anchor) {
            if (settings_.kind == GroupKind::Genes) {
                test_gene(anchor, workspace);
            } else {
                test_set(anchor, workspace);
            }
        }
        const GroupScan& found = workspace.found;
        records_[worker] = packed(found.hits, found.tests_between, found.tests_within, found.linked);
        absorb(records_[worker]);
    }

    std::string take_record(std::size_t /*unit*/, std::size_t worker) override {
        return std::move(records_[worker]);
    }

    void absorb(std::string_view record) override {
        GroupScan part;
        unpack(record, part.hits, part.tests_between, part.tests_within, part.linked);
        const std::lock_guard lock(mutex_);
        result_.hits.insert(result_.hits.end(), part.hits.begin(), part.hits.end());
        result_.tests_between += part.tests_between;
        result_.tests_within += part.tests_within;
        result_.linked += part.linked;
    }

    GroupScan take_result() {
        std::ranges::sort(result_.hits, {}, [](const GroupHit& hit) {
            return std::tuple(hit.test.p.log(), hit.first, hit.second);
        });
        return std::move(result_);
    }

private:
    struct Workspace {
        PairSums sums;
        std::span<const Index> partners;
        PairSums::Table scores{};
        PairSums::Table linkage{};
        PairSums::Table distant_linkage{};
        GroupScan found{};
    };

    void cut_into_tiles() {
        const std::size_t partner_snps = partner_snps_of_tile(model_.sample_count());
        for (const Group& group : groups_) {
            snps_before_.push_back(snps_before_.back() + group.profile.size());
        }
        const auto add_tiles = [&](Index first_anchor, Index end_anchor, std::span<const Index> partners) {
            for (const std::span<const Index> run : runs_of(partners, groups_, partner_snps)) {
                tiles_.push_back({first_anchor, end_anchor, run});
            }
        };
        if (!settings_.edges) {
            listed_ = first_indices(groups_.size());
            for (const std::span<const Index> band : runs_of(listed_, groups_, anchor_snps_of_tile)) {
                add_tiles(band.front(), band.back() + 1, std::span(listed_).subspan(band.front()));
            }
            return;
        }
        const std::vector<GeneEdge>& edges = *settings_.edges;
        std::ranges::transform(edges, std::back_inserter(listed_), &GeneEdge::second);
        for (std::size_t start = 0, end = 0; start < edges.size(); start = end) {
            const Index anchor = edges[start].first;
            end = std::ranges::upper_bound(edges, anchor, {}, &GeneEdge::first) - edges.begin();
            add_tiles(anchor, anchor + 1, std::span(listed_).subspan(start, end - start));
        }
    }

    /// LD is counted for the partners on the gene's own chromosome, which come first. For the others it is
    /// counted only where it could have made a hit.
    void test_gene(Index anchor, Workspace& work) const {
        const std::size_t first = std::ranges::upper_bound(work.partners, anchor) - work.partners.begin();
        if (first == work.partners.size()) {
            return;
        }
        const MappedGene& gene = groups_[anchor].place;
        const GroupProfile& own = groups_[anchor].profile;
        std::size_t end_of_chromosome = first;
        while (end_of_chromosome < work.partners.size() &&
               groups_[work.partners[end_of_chromosome]].place.chrom == gene.chrom) {
            ++end_of_chromosome;
        }
        if (end_of_chromosome > first) {
            work.sums.compute(Layer::Ones, own, first, end_of_chromosome, work.linkage);
        }
        work.sums.compute(Layer::Residuals, own, first, work.partners.size(), work.scores);
        for (std::size_t place = first; place < work.partners.size(); ++place) {
            const Group& other = groups_[work.partners[place]];
            const auto are_in_ld = [&](const PairSums::Table& table) {
                const GroupLinkage linkage{model_, own, other.profile, table, place};
                return linkage.highest_r2() > linkage.r2_limit(place < end_of_chromosome);
            };
            const bool overlap = other.place.start <= gene.end && gene.start <= other.place.end;
            if (place < end_of_chromosome && (overlap || are_in_ld(work.linkage))) {
                ++work.found.linked;
                continue;
            }
            const PairMask mask = PairMask::of_all(own, other.profile);
            const GroupPair pair{model_, GroupKind::Genes, own, other.profile, mask};
            const std::optional<GroupTest> quick = pair.quick_test(work.scores, place, critical_z_);
            if (place >= end_of_chromosome && quick && quick->p.probability() < retested_p_) {
                work.sums.compute(Layer::Ones, own, place, place + 1, work.distant_linkage);
                if (are_in_ld(work.distant_linkage)) {
                    ++work.found.linked;
                    continue;
                }
            }
            ++work.found.tests_between;
            if (quick) {
                decide(pair, {anchor, work.partners[place], *quick}, work.found);
            }
        }
    }

    void test_set(Index anchor, Workspace& work) const {
        const std::size_t first = std::ranges::lower_bound(work.partners, anchor) - work.partners.begin();
        if (first == work.partners.size()) {
            return;
        }
        const GroupProfile& own = groups_[anchor].profile;
        work.sums.compute(Layer::Ones, own, first, work.partners.size(), work.linkage);
        work.sums.compute(Layer::Residuals, own, first, work.partners.size(), work.scores);
        for (std::size_t place = first; place < work.partners.size(); ++place) {
            const GroupProfile& other = groups_[work.partners[place]].profile;
            const PairMask mask = PairMask::of_unlinked({model_, own, other, work.linkage, place});
            if (mask.pairs == 0) {
                ++work.found.linked;
                continue;
            }
            ++(mask.is_within_group ? work.found.tests_within : work.found.tests_between);
            const GroupPair pair{model_, GroupKind::Sets, own, other, mask};
            if (const auto quick =
                    pair.quick_test(work.scores, place, mask.is_within_group ? 0 : critical_z_)) {
                decide(pair, {anchor, work.partners[place], *quick}, work.found);
            }
        }
    }

    void decide(const GroupPair& pair, GroupHit hit, GroupScan& found) const {
        const bool is_within = pair.mask.is_within_group;
        if (hit.test.p.probability() < (is_within ? significance_level : retested_p_)) {
            cancellation_.throw_if_requested();
            hit.test = pair.robust_test();
        }
        if (hit.test.p.probability() <= (is_within ? 1 : settings_.p_max)) {
            found.hits.push_back(hit);
        }
    }

    const ScoreModel& model_;
    std::span<const Group> groups_;
    const GroupScanSettings& settings_;
    const Cancellation& cancellation_;
    double retested_p_ = 0;
    double critical_z_ = 0;
    std::vector<std::size_t> snps_before_{0};  ///< By group.
    std::vector<Index> listed_;                ///< What the tiles' partners point into.
    std::vector<GroupTile> tiles_;
    std::vector<std::string> records_;  ///< By worker.
    std::mutex mutex_;
    GroupScan result_;
};

}  // namespace

double count_group_pairs(std::size_t groups, const GroupScanSettings& settings) {
    return settings.edges ? static_cast<double>(settings.edges->size())
                          : choose(static_cast<double>(groups), 2);
}

double group_scan_bytes(const Cohort& cohort, double snps, double largest, std::size_t workers) {
    constexpr double widest_block = 512;
    constexpr double bytes_of_tile = 100;
    const auto samples = static_cast<double>(cohort.genotypes.sample_count());
    const auto covariates = static_cast<double>(cohort.covariates.size() + 1);
    const auto of_tile = static_cast<double>(partner_snps_of_tile(cohort.genotypes.sample_count()));
    const double partners = std::min(of_tile + largest, snps);
    const double planes = MemoryBudget::taken_by(samples * (partners + widest_block) / 4);
    const double tables = partners * (2 * largest + 4 * covariates + 3);
    const double lists = samples * 4 * (std::min(largest, PairSums::calls_listed_at_once / samples) + 2);
    const double robust_test = largest * (7 * largest + 8 * samples_per_chunk) + 4 * samples;
    return static_cast<double>(workers) * (planes + sizeof(double) * (tables + lists + robust_test)) +
           bytes_of_tile * snps / anchor_snps_of_tile * snps / of_tile / 2;
}

GroupScan scan_groups(const ScoreModel& model, std::span<const Group> groups,
                      const GroupScanSettings& settings, UnitRunner& runner) {
    GroupWork work(model, groups, settings, runner);
    if (work.unit_count() > 0) {
        runner.run(settings.kind == GroupKind::Genes ? Message::tr("Testing pairs of genes")
                                                     : Message::tr("Testing gene sets"),
                   work);
    }
    return work.take_result();
}

}  // namespace interloci::genes
