#include "core/ranking/joined_metrics.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>
#include <numbers>
#include <numeric>

#include "core/ranking/epoch_attention.h"

namespace interloci {
namespace {

using MetricField = std::vector<float> ModelMetrics::*;

/// -ln P, which is 1 on average and ln 2 in the median where there is no association. NaN with no test.
double evidence_of(const SingleRow& test) {
    const PValue p = test.p_genotypic;
    // A perfect fit has P = 0, which counts as the smallest P that a double holds.
    return std::isinf(p.log()) ? -std::log(std::numeric_limits<double>::min()) : -p.log();
}

std::vector<double> tested_evidence(std::span<const SingleRow> single, std::span<const Index> snps) {
    std::vector<double> evidence(snps.size());
    std::ranges::transform(snps, evidence.begin(), [&](Index snp) { return evidence_of(single[snp]); });
    std::erase_if(evidence, [](double value) { return std::isnan(value); });
    return evidence;
}

/// The mean evidence that kinship and ancestry alone give a SNP, as genomic control finds it; at least 1.
double background_evidence(std::span<const SingleRow> single) {
    std::vector<double> evidence = tested_evidence(single, first_indices(single.size()));
    if (evidence.empty()) {
        return 1;
    }
    const auto median = evidence.begin() + (std::ssize(evidence) - 1) / 2;
    std::ranges::nth_element(evidence, median);
    return std::max(1.0, *median / std::numbers::ln2);
}

/// The factor from a model's own scale to the common one.
double common_scale(double evidence, std::span<const float> metric) {
    const double squares = std::inner_product(metric.begin(), metric.end(), metric.begin(), 0.0);
    return squares > 0 ? std::sqrt(evidence / squares) : 0;
}

std::size_t snp_count(std::span<const ModelGroup> groups) {
    return std::transform_reduce(groups.begin(), groups.end(), std::size_t{0}, std::plus(),
                                 [](const ModelGroup& group) { return group.snps.size(); });
}

/// One seed's metric on the common scale, in file order.
std::vector<double> common_metric(std::span<const ModelGroup> groups, const TrainedModels& models,
                                  std::span<const double> evidence, std::size_t seed, MetricField field) {
    std::vector<double> values(snp_count(groups));
    for (std::size_t group = 0; group < groups.size(); ++group) {
        const std::vector<float>& metric = models[group][seed].metrics.*field;
        const double scale = common_scale(evidence[group], metric);
        for (std::size_t place = 0; place < metric.size(); ++place) {
            values[groups[group].snps[place]] = scale * metric[place];
        }
    }
    return values;
}

/// What to divide the values by for the largest to be 1.
double peak(const std::vector<double>& values) {
    return std::max(std::ranges::max(values), std::numeric_limits<double>::min());
}

std::vector<double> scaled_to_one(std::vector<double> values) {
    const double largest = peak(values);
    for (double& value : values) {
        value /= largest;
    }
    return values;
}

void add_to(std::vector<double>& total, const std::vector<double>& values) {
    std::ranges::transform(total, values, total.begin(), std::plus());
}

/// The `count` best of the SNPs, ties in the order given.
std::vector<Index> best_of(std::vector<Index> snps, std::span<const double> scores, std::size_t count) {
    std::ranges::stable_sort(snps, std::greater(), [&](Index snp) { return scores[snp]; });
    snps.resize(std::min(count, snps.size()));
    return snps;
}

std::vector<Index> top_five_percent(const std::vector<double>& attention, const std::vector<double>& gradient,
                                    Metric metric) {
    const std::vector<double> scores =
        metric_scores(metric, scaled_to_one(attention), scaled_to_one(gradient));
    return best_of(first_indices(scores.size()), scores, (scores.size() + 19) / 20);
}

AttentionRow attention_row(const Variant& variant, const ModelMetrics& metrics, std::size_t place,
                           double scale, const std::vector<std::vector<int>>& combinations) {
    const int partition = metrics.partition[place];
    AttentionRow row{variant.id, variant.chrom, variant.pos, partition + 1, {}, {}};
    for (const std::vector<float>& epoch : metrics.attention_by_epoch) {
        row.by_epoch.push_back(static_cast<float>(scale * epoch[place]));
    }
    for (std::size_t combination = 0; combination < combinations.size(); ++combination) {
        const double attention = scale * metrics.attention[place] * metrics.combination_factors[combination];
        const bool is_member = std::ranges::binary_search(combinations[combination], partition);
        row.by_combination.push_back(static_cast<float>(is_member ? attention : not_a_number));
    }
    return row;
}

}  // namespace

std::vector<double> group_evidence(std::span<const ModelGroup> groups, std::span<const SingleRow> single) {
    const double background = background_evidence(single);
    std::vector<double> totals;
    for (const ModelGroup& group : groups) {
        const std::vector<double> evidence = tested_evidence(single, group.snps);
        const double total = std::accumulate(evidence.begin(), evidence.end(), 0.0);
        const double excess = total - background * static_cast<double>(evidence.size());
        totals.push_back(excess > 0 ? static_cast<double>(evidence.size()) + excess : total / background);
    }
    return totals;
}

std::vector<double> metric_scores(Metric metric, std::span<const double> attention,
                                  std::span<const double> gradient) {
    std::vector<double> scores(attention.size());
    std::ranges::transform(attention, gradient, scores.begin(), [metric](double first, double second) {
        return metric_score(metric, first, second);
    });
    return scores;
}

JoinedMetrics join_metrics(std::span<const ModelGroup> groups, const TrainedModels& models,
                           std::span<const double> evidence, std::span<const SecondStage> second,
                           Metric metric) {
    const std::size_t seeds = models.front().size();
    std::vector<double> attention_total(snp_count(groups));
    std::vector<double> gradient_total(snp_count(groups));
    std::vector<double> stability(snp_count(groups));
    for (std::size_t seed = 0; seed < seeds; ++seed) {
        auto attention = common_metric(groups, models, evidence, seed, &ModelMetrics::attention);
        auto gradient = common_metric(groups, models, evidence, seed, &ModelMetrics::gradient);
        for (const SetEvidence& member :
             second.empty() ? std::vector<SetEvidence>() : second[seed].evidence) {
            attention[member.snp] = std::hypot(attention[member.snp], std::sqrt(member.attention));
            gradient[member.snp] = std::hypot(gradient[member.snp], std::sqrt(member.gradient));
        }
        add_to(attention_total, attention);
        add_to(gradient_total, gradient);
        for (const Index snp : top_five_percent(attention, gradient, metric)) {
            ++stability[snp];
        }
    }
    for (double& share : stability) {
        share = seeds > 1 ? share / static_cast<double>(seeds) : not_a_number;
    }
    return {scaled_to_one(attention_total), scaled_to_one(gradient_total), stability};
}

AttentionTable attention_table(std::span<const Variant> variants, std::span<const ModelGroup> groups,
                               const TrainedModels& models, std::span<const double> evidence,
                               std::span<const double> scores, const RankingSettings& settings) {
    std::vector<Index> shown;
    for (const ChromosomeSnps& chromosome : group_by_chromosome(variants)) {
        const auto best = best_of(chromosome.snps, scores, AttentionTable::most_snps_per_chromosome);
        shown.insert(shown.end(), best.begin(), best.end());
    }
    std::ranges::sort(shown);

    AttentionTable table{{}, std::vector<AttentionRow>(shown.size())};
    const auto combinations =
        partition_combinations(settings.model.partitions, settings.model.combination_size);
    for (const std::vector<int>& members : combinations) {
        table.combinations.push_back(combination_label(members));
    }
    const double largest = peak(common_metric(groups, models, evidence, 0, &ModelMetrics::attention));
    for (std::size_t group = 0; group < groups.size(); ++group) {
        const ModelMetrics& metrics = models[group].front().metrics;
        const double scale = common_scale(evidence[group], metrics.attention) / largest;
        for (std::size_t place = 0; place < groups[group].snps.size(); ++place) {
            const Index snp = groups[group].snps[place];
            if (const auto found = std::ranges::lower_bound(shown, snp);
                found != shown.end() && *found == snp) {
                table.rows[found - shown.begin()] =
                    attention_row(variants[snp], metrics, place, scale, combinations);
            }
        }
    }
    return table;
}

}  // namespace interloci
