#include "core/pairs/dosage_sieve.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/base/random.h"

namespace interloci {

DosageSieve::CallDependence DosageSieve::dependence_of(const Counts& counts) {
    // Element [p][q] is the sum of a^p b^q, with the calls less 1.
    std::array<std::array<float, 3>, 3> sums{};
#pragma GCC unroll 3
    for (std::size_t power = 0; power < 3; ++power) {
        const auto of_column = [&](std::size_t b) {
            return counts[6 + b] + (power == 0 ? counts[3 + b] : 0) + (power == 1 ? -counts[b] : counts[b]);
        };
        sums[power] = {static_cast<float>(of_column(0) + of_column(1) + of_column(2)),
                       static_cast<float>(of_column(2) - of_column(0)),
                       static_cast<float>(of_column(2) + of_column(0))};
    }
    const float n = sums[0][0];
    const float mean_a = sums[1][0] / n;
    const float mean_b = sums[0][1] / n;
    const auto centre = [](float mean, float zeroth, float& first, float& second) {
        const float centred = first - mean * zeroth;
        second -= mean * (first + centred);
        first = centred;
    };
#pragma GCC unroll 3
    for (std::size_t power = 0; power < 3; ++power) {
        centre(mean_b, sums[power][0], sums[power][1], sums[power][2]);
    }
#pragma GCC unroll 3
    for (std::size_t power = 0; power < 3; ++power) {
        centre(mean_a, sums[0][power], sums[1][power], sums[2][power]);
    }
    const float inverse_a = 1 / sums[2][0];
    const float inverse_b = 1 / sums[0][2];
    return {n, n * sums[2][2] * inverse_a * inverse_b,
            std::sqrt((sums[1][1] * sums[1][1] / n + sums[2][1] * sums[2][1] * inverse_a +
                       sums[1][2] * sums[1][2] * inverse_b) /
                      sums[2][2])};
}

DosageSieve::DosageSieve(const DosageScreen& screen, const PairSpace& space)
    : screen_(screen), errors_(space.call_errors), chances_(screen.models().front().weights.size()) {
    Random random(1);
    std::ranges::generate(chances_, [&] { return static_cast<float>(0.9999 * random.uniform()); });
    for (const DosageScreen::ModelTerms& model : screen.models()) {
        shapes_.push_back(shape_of(model));
    }
}

DosageSieve::ModelShape DosageSieve::shape_of(const DosageScreen::ModelTerms& model) const {
    constexpr double steps_in_copy = 127;
    const auto samples =
        static_cast<double>(std::ranges::count_if(model.weights, [](float weight) { return weight > 0; }));
    const double squares =
        std::inner_product(model.weights.begin(), model.weights.end(), model.weights.begin(), 0.0);
    ModelShape shape{static_cast<float>(samples),
                     static_cast<float>(model.weight / samples),
                     static_cast<float>(samples * squares / (model.weight * model.weight)),
                     {}};
    for (std::size_t place = 0; place < errors_.size(); ++place) {
        double weight = model.weight;
        double residual = model.residual;
        for (const Index sample : screen_.missing_at(place)) {
            weight -= model.weights[sample];
            residual -= model.residuals[sample];
        }
        const auto [sum, sum_of_squares, score] = model.by_place[place];
        const double mean = sum / weight;
        const double variance = sum_of_squares / weight - mean * mean;
        // Where the rounding to bytes is more than a slight part of the variance, a NaN clears nothing.
        const double deviation = variance > 100 ? std::sqrt(variance) : not_a_number;
        const std::vector<float>& explained = model.group->terms.rows[snp_term::explained];
        shape.by_place.push_back(
            {static_cast<float>(mean), static_cast<float>(1 / deviation),
             static_cast<float>(std::hypot((score - mean * residual) / deviation, residual) /
                                std::sqrt(weight)),
             static_cast<float>(std::max(1.0, steps_in_copy * errors_[place].call_deviation / deviation)),
             std::sqrt(errors_[place].kurtosis), explained.empty() ? 0 : explained[place]});
    }
    return shape;
}

void DosageSieve::prepare(std::size_t place, Anchor& anchor) const {
    anchor.place = place;
    anchor.scores.assign(shapes_.size() * screen_.stride(), 0);
    anchor.roundings.clear();
    for (std::size_t model = 0; model < shapes_.size(); ++model) {
        std::vector<float> residuals = screen_.models()[model].residuals;
        for (const Index sample : screen_.missing_at(place)) {
            residuals[sample] = 0;
        }
        // A SNP that nobody in the model has is never cleared, and must only be safe to round.
        const float mean = shapes_[model].by_place[place].mean;
        anchor.roundings.push_back(round_scores(screen_.values_at(place), std::isfinite(mean) ? mean : 0,
                                                residuals.data(), chances_.data(), residuals.size(),
                                                &anchor.scores[model * screen_.stride()]));
    }
}

double DosageSieve::anchor_bytes(std::size_t lanes) const {
    constexpr std::size_t pair_bytes = sizeof(Batch::Pair) + sizeof(Batch::Product) + sizeof(double) +
                                       sizeof(CallDependence) + sizeof(DosageScreen::Roots);
    return static_cast<double>(shapes_.size() * (screen_.stride() + lanes * pair_bytes));
}

/// A slice of all the anchors' scores stays in the second-level cache, and of one partner's values in the
/// first. From the disk, longer slices are read.
void DosageSieve::sum_scores(Batch& batch, std::size_t first, std::size_t end) const {
    const std::size_t longest_slice = screen_.is_on_disk() ? 65'536 : 6144;
    const std::size_t stride = screen_.stride();
    std::vector<std::uint32_t> next(end - first + 1);
    for (const Batch::Pair& pair : batch.pairs_) {
        ++next[pair.partner - first + 1];
    }
    std::partial_sum(next.begin(), next.end(), next.begin());
    batch.by_partner_.resize(batch.pairs_.size());
    for (std::uint32_t number = 0; const Batch::Pair& pair : batch.pairs_) {
        batch.by_partner_[next[pair.partner - first]++] = {&pair.anchor->scores[pair.model * stride],
                                                           pair.partner, number++};
    }
    batch.sums_.assign(batch.pairs_.size(), 0);
    for (std::size_t sample = 0; sample < stride; sample += longest_slice) {
        const std::size_t count = std::min(longest_slice, stride - sample);
        for (const auto& [scores, partner, pair] : batch.by_partner_) {
            const std::uint8_t* values = screen_.values_at(partner, sample, count);
            batch.sums_[pair] += sum_byte_products(values, scores + sample, count,
                                                   partner + 1 < end ? values + stride : values);
        }
    }
}

DosageScreen::Roots DosageSieve::highest_roots(const Batch::Pair& pair, const CallDependence& calls,
                                               double sum) const {
    // The margins add up, so a pair is lost only if several are wrong at once.
    constexpr float rounding_deviations = 4;
    constexpr float chance_deviations = 3;
    constexpr float byte_rounding = 0.3F;     // The deviation of a value's error.
    constexpr float for_correlation = 1.15F;  // Unlinked SNPs have one of up to 0.2.
    const ModelShape& model = shapes_[pair.model];
    const SnpShape& a = model.by_place[pair.anchor->place];
    const SnpShape& b = model.by_place[pair.partner];
    const ScoreRounding& rounding = pair.anchor->roundings[pair.model];

    const std::int8_t* scores = &pair.anchor->scores[pair.model * screen_.stride()];
    std::int32_t of_missing = 0;
    for (const Index sample : screen_.missing_at(pair.partner)) {
        of_missing += scores[sample];
    }
    const auto centred = static_cast<float>(sum - double{b.mean} * (rounding.sum - of_missing));
    const float weight = model.mean_weight * calls.n;
    const float score = rounding.unit * a.inverse_deviation *
                        (std::abs(centred) * b.inverse_deviation +
                         rounding_deviations * std::sqrt(rounding.squared_error) * b.unweighted);

    const float noise = chance_deviations * std::sqrt(model.uneven_weights / calls.n);
    // The table has no weights, which may follow both SNPs through the covariates.
    const float coupled = a.explained * b.explained;
    const float explained =
        for_correlation * calls.explained + noise * std::max(a.root_kurtosis, b.root_kurtosis) + coupled / 2;
    const float information =
        (std::min(calls.information, 1.0F) - noise * a.root_kurtosis * b.root_kurtosis - coupled);
    const float main = for_correlation * std::sqrt(a.own_root * a.own_root + b.own_root * b.own_root) +
                       chance_deviations * std::sqrt(std::max(1 - calls.n / model.samples, 0.0F));
    const float kept = information > 0 ? information * (1 - explained * explained) : -1;
    const float root = (score / std::sqrt(weight) + explained * main +
                        rounding_deviations * byte_rounding * (a.inverse_deviation + b.inverse_deviation)) /
                       std::sqrt(kept);
    return {root, main, weight};
}

void DosageSieve::sift(Batch& batch, std::size_t first, std::size_t end,
                       std::span<const ScreenRequest> requests, const Nominate& nominate) const {
    sum_scores(batch, first, end);
    // Each stage is a chain of divisions and roots. In loops of their own, those of several pairs overlap.
    batch.dependences_.resize(batch.pairs_.size());
    std::ranges::transform(batch.pairs_, batch.dependences_.begin(), dependence_of, &Batch::Pair::counts);
    batch.roots_.resize(batch.pairs_.size());
    for (std::size_t number = 0; number < batch.pairs_.size(); ++number) {
        batch.roots_[number] =
            highest_roots(batch.pairs_[number], batch.dependences_[number], batch.sums_[number]);
    }
    for (std::size_t number = 0; number < batch.pairs_.size(); ++number) {
        const Batch::Pair& pair = batch.pairs_[number];
        const Nominee nominee{pair.anchor->place, pair.partner, pair.model, pair.request};
        const bool is_linear = screen_.models()[pair.model].group->kind == ScreenGroup::Kind::Linear;
        const double threshold = requests[pair.request]
                                     .of(is_linear ? RegressionModel::Linear : RegressionModel::Logistic)
                                     .by_df[1];
        screens::Table<DoubleLane> counts;
        std::ranges::copy(pair.counts, counts.values);
        if (!screen_.clears(nominee, batch.roots_[number], counts, threshold)) {
            PairTable table;
            std::ranges::transform(counts.values, table.begin(), [](double n) { return Cell{n, 0, 0}; });
            nominate(nominee, table);
        }
    }
    batch.pairs_.clear();
}

}  // namespace interloci
