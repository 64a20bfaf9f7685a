#include "core/ranking/second_stage/set_network.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>
#include <ranges>
#include <set>
#include <utility>

#include "core/ranking/second_stage/set_outputs.h"

namespace interloci {
namespace {

/// A rule starts as the search found it. A table has no shape yet, and takes several heads to learn one.
std::vector<SetHead> joint_heads(const guided::Pattern& pattern, Random& random) {
    const guided::Form form = pattern.form();
    std::vector<SetHead> heads(form == guided::Form::Table ? 2 * pattern.order() : 1);
    for (SetHead& head : heads) {
        for (std::uint32_t member = 0; member < pattern.order(); ++member) {
            SetToken& token = head.tokens.emplace_back(SetToken{member});
            for (std::size_t call = 0; call < token.values.size(); ++call) {
                const bool holds = form == guided::Form::Table
                                       ? random.below(2) == 1
                                       : (pattern.terms()[member].genotypes >> call & 1) != 0;
                token.values[call] = holds ? 1.0F : form == guided::Form::AllOf ? 0.0F : -1.0F;
            }
        }
    }
    return heads;
}

/// Weaker cells are left out of the map.
constexpr double least_attention = 1e-6;

double probability_of(const GrownSet& set) {
    return 1 / (1 + std::exp(-set.log_odds));
}

LearnedSet untrained_set(const GrownSet& grown, const GenotypeMatrix& training_calls, Random& random) {
    LearnedSet set{.heads = joint_heads(grown.pattern, random),
                   .gate = grown.is_probable() ? static_cast<float>(probability_of(grown)) : 0};
    for (std::uint32_t member = 0; member < grown.pattern.order(); ++member) {
        const CallCounts counts = training_calls.count_calls(member);
        const auto called = static_cast<float>(std::max(counts[0] + counts[1] + counts[2], 1U));
        set.frequencies.push_back({static_cast<float>(counts[0]) / called,
                                   static_cast<float>(counts[1]) / called,
                                   static_cast<float>(counts[2]) / called});
        // A product has effects of single members too. This head can take back what the additive model has.
        set.heads.push_back({1, {{member}}});
    }
    return set;
}

std::vector<double> as_shares_of_largest(std::vector<double> values) {
    const double largest = std::ranges::max(values);
    for (double& value : values) {
        value = largest > 0 ? value / largest : 0;
    }
    return values;
}

}  // namespace

SetNetwork::SetNetwork(const SplitStudy& study, long seed) : study_(study), seed_(seed), random_(seed, 2) {}

bool SetNetwork::extend(std::span<const GrownSet> grown) {
    constexpr std::size_t most_measured = 4096;
    const std::span<const GrownSet> added = grown.subspan(grown_.size());
    for (const GrownSet& set : added) {
        const std::vector<Index> snps = set.snps();
        grown_.push_back(set);
        sets_.push_back(untrained_set(set, study_.calls_of(snps, study_.split.training), random_));
        calls_.push_back(unpacked_calls(study_.calls_of(snps, first_indices(study_.samples.size()))));
        measured_calls_.push_back(
            unpacked_calls(study_.calls_of(snps, evenly_spaced(study_.split.training, most_measured))));
    }
    return !added.empty();
}

SetTrainingRequest SetNetwork::request(std::span<const double> additive, int epochs) const {
    const std::vector<Index>& training = study_.split.training;
    const std::vector<double> baselines = values_at(additive, training);
    SetTrainingRequest request{.epochs = epochs,
                               .seed = seed_,
                               .outcome = {study_.outcome.is_binary,
                                           values_at(study_.outcome.targets, training),
                                           {baselines.begin(), baselines.end()}},
                               .sets = sets_};
    for (const GrownSet& set : grown_) {
        request.calls.push_back(unpacked_calls(study_.calls_of(set.snps(), training)));
    }
    return request;
}

std::vector<double> SetNetwork::outputs() const {
    std::vector<double> sums(study_.samples.size());
    for (std::size_t set = 0; set < sets_.size(); ++set) {
        if (const float gate = sets_[set].gate; gate != 0) {
            std::ranges::transform(sums, set_output(sets_[set], calls_[set]), sums.begin(),
                                   [=](double sum, float own) { return sum + gate * own; });
        }
    }
    return sums;
}

std::vector<std::vector<double>> SetNetwork::attention_within(std::size_t set) const {
    const std::size_t order = grown_[set].pattern.order();
    std::vector attention(order, std::vector<double>(order));
    for (std::size_t query = 0; query < order; ++query) {
        for (std::size_t key = 0; key < query; ++key) {
            attention[query][key] = attention[key][query] =
                typical_output(sets_[set], measured_calls_[set], {query, key});
        }
    }
    return attention;
}

std::vector<AttentionCell> SetNetwork::attention_map() const {
    constexpr std::size_t most_cells = 300;
    std::map<std::pair<Index, Index>, double> by_pair;
    for (std::size_t set = 0; set < sets_.size(); ++set) {
        const std::vector<Index> snps = grown_[set].snps();
        const std::vector<std::vector<double>> attention = attention_within(set);
        for (std::size_t later = 0; later < snps.size(); ++later) {
            for (std::size_t earlier = 0; earlier < later; ++earlier) {
                double& sum = by_pair[{snps[earlier], snps[later]}];
                sum = std::hypot(sum, probability_of(grown_[set]) * attention[earlier][later]);
            }
        }
    }
    std::vector<AttentionCell> cells;
    std::erase_if(by_pair, [](const auto& cell) { return cell.second < least_attention; });
    for (const auto& [pair, attention] : by_pair) {
        const Variant& first = study_.cohort.variants[pair.first];
        const Variant& second = study_.cohort.variants[pair.second];
        cells.push_back({first.id, first.chrom, first.pos, second.id, second.chrom, second.pos, attention});
    }
    std::ranges::stable_sort(cells, std::greater(), &AttentionCell::attention);
    cells.resize(std::min(cells.size(), most_cells));
    return cells;
}

std::vector<AttendedSet> SetNetwork::described_sets() const {
    std::vector<AttendedSet> described;
    for (std::size_t set = 0; set < sets_.size(); ++set) {
        AttendedSet& row = described.emplace_back();
        row.snps = grown_[set].snps();
        for (const Index snp : row.snps) {
            row.ids.push_back(study_.cohort.variants[snp].id);
        }
        row.form = guided::form_name(grown_[set].pattern.form());
        row.log10_odds = grown_[set].log_odds / std::numbers::ln10;
        for (const std::vector<double>& of_member : attention_within(set)) {
            row.attention =
                std::max(row.attention, probability_of(grown_[set]) * std::ranges::max(of_member));
        }
    }
    std::ranges::stable_sort(described, std::greater(), &AttendedSet::log10_odds);
    // The same SNPs may have joined in two forms.
    std::set<std::vector<Index>> seen;
    std::erase_if(described, [&](const AttendedSet& row) { return !seen.insert(row.snps).second; });
    return described;
}

/// As in the first stage, evidence sets the scale, and training tells how much of it each SNP deserves. One
/// that leads a set gets all the evidence that a single SNP would need to have the same odds.
std::vector<SetEvidence> SetNetwork::evidence(const std::map<Index, double>& support) const {
    // A single SNP's −ln P exceeds its log odds by its search, and by this for its unknown effect.
    constexpr double price_of_an_effect = 2;
    const double price_of_a_snp =
        std::log(static_cast<double>(study_.cohort.variants.size())) + price_of_an_effect;
    std::map<Index, SetEvidence> by_snp;
    for (std::size_t set = 0; set < sets_.size(); ++set) {
        std::vector<double> attention;
        std::vector<double> gradient;
        for (const std::vector<double>& of_member : attention_within(set)) {
            attention.push_back(std::ranges::max(of_member));
            gradient.push_back(typical_output(sets_[set], measured_calls_[set], {gradient.size()}));
        }
        attention = as_shares_of_largest(std::move(attention));
        gradient = as_shares_of_largest(std::move(gradient));
        for (std::size_t member = 0; member < attention.size(); ++member) {
            const Index snp = grown_[set].pattern.terms()[member].snp;
            const double nats = support.at(snp) + price_of_a_snp;
            SetEvidence& own = by_snp[snp];
            own = {snp, std::max(own.attention, nats * attention[member]),
                   std::max(own.gradient, nats * gradient[member])};
        }
    }
    const auto members = std::views::values(by_snp);
    return {members.begin(), members.end()};
}

}  // namespace interloci
