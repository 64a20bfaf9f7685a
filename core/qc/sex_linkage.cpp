#include "core/qc/sex_linkage.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <utility>

#include "core/base/text.h"

namespace interloci {
namespace {

/// Calls of one sample, or of several, on one chromosome or several.
struct HeterozygoteTally {
    double calls = 0;
    double observed = 0;  ///< Heterozygous calls.
    double expected = 0;  ///< Under Hardy-Weinberg equilibrium.

    void add(const HeterozygoteTally& other, double sign = 1) {
        calls += sign * other.calls;
        observed += sign * other.observed;
        expected += sign * other.expected;
    }
    /// 1 - F, where F is Wright's inbreeding coefficient; 1 with too few calls to tell.
    double ratio() const { return expected >= 1 ? observed / expected : 1; }
    /// Pseudoautosomal SNPs and calling errors leave a few heterozygous calls on a single copy.
    bool is_hemizygous(double usual_ratio) const { return observed <= 0.25 * usual_ratio * expected; }
};

template <class T>
struct BySex {
    std::array<T, 3> values{};

    T& operator[](Sex sex) { return values.at(static_cast<std::size_t>(sex)); }
    const T& operator[](Sex sex) const { return values.at(static_cast<std::size_t>(sex)); }
};

constexpr std::array all_sexes{Sex::Unknown, Sex::Male, Sex::Female};

HeterozygoteTally total_of(std::span<const HeterozygoteTally> parts) {
    HeterozygoteTally total;
    for (const HeterozygoteTally& part : parts) {
        total.add(part);
    }
    return total;
}

/// How many of some samples look hemizygous.
struct HemizygousCount {
    double hemizygous = 0;
    double samples = 0;

    double share() const { return samples > 0 ? hemizygous / samples : 0; }
    double log_likelihood() const {
        const auto term = [&](double count) { return count > 0 ? count * std::log(count / samples) : 0; };
        return term(hemizygous) + term(samples - hemizygous);
    }
    HemizygousCount operator+(const HemizygousCount& other) const {
        return {hemizygous + other.hemizygous, samples + other.samples};
    }
};

/// Samples that are expected to have no more than `least_expected` heterozygous calls are not counted.
HemizygousCount count_hemizygous(std::span<const HeterozygoteTally> samples, double usual_ratio,
                                 double least_expected) {
    HemizygousCount count;
    for (const HeterozygoteTally& sample : samples) {
        if (usual_ratio * sample.expected > least_expected) {
            count = count + HemizygousCount{sample.is_hemizygous(usual_ratio) ? 1.0 : 0.0, 1};
        }
    }
    return count;
}

/// Evenly spaced, and at most 300 of each sex.
BySex<std::vector<Index>> surveyed_samples(std::span<const Sample> samples) {
    constexpr std::size_t most = 300;
    BySex<std::vector<Index>> chosen;
    for (Index sample = 0; sample < samples.size(); ++sample) {
        chosen[samples[sample].sex].push_back(sample);
    }
    for (std::vector<Index>& group : chosen.values) {
        const std::size_t count = std::min(group.size(), most);
        for (std::size_t place = 0; place < count; ++place) {
            group[place] = group[place * group.size() / count];
        }
        group.resize(count);
    }
    return chosen;
}

struct ChromosomeSurvey {
    std::size_t snps = 0;
    BySex<std::vector<HeterozygoteTally>> samples;
    BySex<HeterozygoteTally> totals;
};

constexpr std::size_t surveyed_stretches = 64;

/// Takes a common SNP, where it soon finds one, from each stretch of the chromosome.
ChromosomeSurvey survey_chromosome(const Dataset& dataset, std::span<const Index> snps,
                                   const BySex<std::vector<Index>>& samples) {
    constexpr std::size_t most_tries = 16;
    constexpr double common = 0.18;  // The heterozygosity at a minor allele frequency of 0.1.
    ChromosomeSurvey survey{std::min(snps.size(), surveyed_stretches), {}, {}};
    for (const Sex sex : all_sexes) {
        survey.samples[sex].resize(samples[sex].size());
    }
    for (std::size_t stretch = 0; stretch < survey.snps; ++stretch) {
        std::size_t place = stretch * snps.size() / survey.snps;
        const std::size_t end = std::min((stretch + 1) * snps.size() / survey.snps, place + most_tries);
        double expected = 0;
        GenotypeMatrix calls;
        for (; place < end && expected < common; ++place) {
            calls = dataset.calls_at(snps[place]);
            const double frequency = counted_allele_frequency(calls.count_calls(0));
            expected = std::isnan(frequency) ? 0 : 2 * frequency * (1 - frequency);
        }
        for (const Sex sex : all_sexes) {
            for (std::size_t member = 0; member < samples[sex].size(); ++member) {
                if (const std::uint8_t call = calls.call(0, samples[sex][member]); call != missing_call) {
                    survey.samples[sex][member].add({1, call == 1 ? 1.0 : 0.0, expected});
                }
            }
        }
    }
    for (const Sex sex : all_sexes) {
        survey.totals[sex] = total_of(survey.samples[sex]);
    }
    return survey;
}

/// Only the last numbers can be sex chromosomes, and the others just show what is usual. So of those that
/// have enough SNPs the first few are read, and stand in for the rest.
std::vector<ChromosomeSurvey> survey_chromosomes(const Dataset& dataset,
                                                 std::span<const ChromosomeSnps> chromosomes,
                                                 std::span<const Index> examined) {
    constexpr std::size_t autosomes_read = 3;
    const BySex<std::vector<Index>> samples = surveyed_samples(dataset.samples);
    std::vector<std::size_t> autosomes;
    std::vector<ChromosomeSurvey> surveys;
    surveys.reserve(examined.size());
    for (const Index place : examined) {
        const std::optional<std::int64_t> number = parse_integer(chromosomes[place].name);
        const auto is_later = [&](Index other) { return parse_integer(chromosomes[other].name) > number; };
        const bool is_autosome = number && chromosomes[place].snps.size() >= surveyed_stretches &&
                                 std::ranges::count_if(examined, is_later) >= codes_after_autosomes;
        if (is_autosome) {
            autosomes.push_back(surveys.size());
        }
        surveys.push_back(is_autosome && autosomes.size() > autosomes_read
                              ? surveys[autosomes[autosomes.size() - 1 - autosomes_read]]
                              : survey_chromosome(dataset, chromosomes[place].snps, samples));
    }
    return surveys;
}

/// Judges one chromosome against the others.
class PatternTest {
public:
    PatternTest(const ChromosomeSurvey& own, std::span<const ChromosomeSurvey> all) : own_(own), all_(all) {
        for (const ChromosomeSurvey& other : all) {
            for (const Sex sex : all_sexes) {
                elsewhere_[sex].add(other.totals[sex], &other == &own ? 0 : 1);
            }
        }
        usual_ratio_ = total_of(elsewhere_.values).ratio();
    }

    CallPattern pattern() const {
        constexpr double least_outbred_ratio = 0.2;
        if (is_limited_to(Sex::Male, Sex::Female)) {
            return CallPattern::Y;
        }
        if (is_limited_to(Sex::Female, Sex::Male)) {
            return CallPattern::W;
        }
        if (usual_ratio_ < least_outbred_ratio) {
            return CallPattern::Undecided;
        }
        if (is_hemizygous_in(Sex::Female, Sex::Male)) {
            return CallPattern::Z;
        }
        if (is_hemizygous_in(Sex::Male, Sex::Female) || splits_the_samples()) {
            return CallPattern::X;
        }
        const HeterozygoteTally total = total_of(own_.totals.values);
        const double due = usual_ratio_ * total.expected;
        const bool are_males = own_.totals[Sex::Male].calls > total.calls / 2;
        if (total.is_hemizygous(usual_ratio_) && due >= 10 && own_.snps >= (are_males ? 3U : 10U)) {
            return CallPattern::Hemizygous;
        }
        if (lacks_heterozygotes()) {
            return CallPattern::LikeX;
        }
        return due >= 3 && total.observed >= due / 2 ? CallPattern::Diploid : CallPattern::Undecided;
    }

private:
    bool is_limited_to(Sex carriers, Sex others) const {
        const auto call_rate = [&](Sex sex) {
            return own_.totals[sex].calls / static_cast<double>(own_.snps * own_.samples[sex].size());
        };
        return std::min(own_.samples[carriers].size(), own_.samples[others].size()) >= 3 &&
               call_rate(carriers) >= 0.5 && call_rate(others) <= 0.2 &&
               own_.totals[carriers].is_hemizygous(1);
    }

    /// A G-test of sex against looking hemizygous. It counts samples and not calls, so LD cannot inflate it.
    bool is_hemizygous_in(Sex single, Sex other) const {
        constexpr double least_g = 12;  // One-sided P = 0.0003.
        const HemizygousCount in_single = count_hemizygous(own_.samples[single], usual_ratio_, 0);
        const HemizygousCount in_other = count_hemizygous(own_.samples[other], usual_ratio_, 0);
        const double g = 2 * (in_single.log_likelihood() + in_other.log_likelihood() -
                              (in_single + in_other).log_likelihood());
        return g >= least_g && in_single.share() >= std::max(0.8, in_other.share()) &&
               own_.totals[single].is_hemizygous(own_.totals[other].ratio()) &&
               elsewhere_[single].ratio() >= elsewhere_[other].ratio() / 2;
    }

    /// With no sexes given: many samples have no heterozygous call here, which few have on other chromosomes.
    bool splits_the_samples() const {
        constexpr double least_expected = 5;
        const auto count_on = [&](const ChromosomeSurvey& survey) {
            return count_hemizygous(survey.samples[Sex::Unknown], usual_ratio_, least_expected);
        };
        HemizygousCount on_others;
        for (const ChromosomeSurvey& other : all_) {
            on_others = &other == &own_ ? on_others : on_others + count_on(other);
        }
        const HemizygousCount here = count_on(own_);
        // One block of LD splits the samples too, but leaves as many heterozygous calls as are expected.
        return here.hemizygous >= 5 && here.share() >= 0.1 && here.share() <= 0.9 && on_others.samples > 0 &&
               on_others.share() <= here.share() / 10 &&
               own_.totals[Sex::Unknown].ratio() <= usual_ratio_ * (1 - 0.6 * here.share());
    }

    bool lacks_heterozygotes() const {
        const HeterozygoteTally& males = own_.totals[Sex::Male];
        if (usual_ratio_ * males.expected >= 2) {
            return males.is_hemizygous(usual_ratio_);
        }
        const HeterozygoteTally& unsexed = own_.totals[Sex::Unknown];
        const double due = usual_ratio_ * unsexed.expected;
        return due - unsexed.observed > std::max(0.2 * due, 3 * std::sqrt(due));
    }

    const ChromosomeSurvey& own_;
    std::span<const ChromosomeSurvey> all_;
    BySex<HeterozygoteTally> elsewhere_;
    double usual_ratio_ = 1;
};

}  // namespace

std::vector<CallPattern> call_patterns(const Dataset& dataset, std::span<const ChromosomeSnps> chromosomes) {
    constexpr std::size_t most_chromosomes = 100;
    std::vector<CallPattern> patterns(chromosomes.size(), CallPattern::Undecided);
    if (!dataset.has_calls()) {
        return patterns;
    }
    std::vector<Index> examined = first_indices(chromosomes.size());
    std::erase_if(examined, [&](Index place) {
        return chromosomes[place].name == "0" ||
               inheritance_by_name(chromosomes[place].name) != Inheritance::Autosomal;
    });
    std::ranges::stable_sort(examined, std::greater(), [&](Index place) {
        return std::pair(parse_integer(chromosomes[place].name).value_or(100) < 100,
                         chromosomes[place].snps.size());
    });
    examined.resize(std::min(examined.size(), most_chromosomes));
    std::ranges::sort(examined);  // Stored calls are best read in file order.
    const std::vector<ChromosomeSurvey> surveys = survey_chromosomes(dataset, chromosomes, examined);
    for (std::size_t place = 0; place < examined.size(); ++place) {
        patterns[examined[place]] = PatternTest(surveys[place], surveys).pattern();
    }
    return patterns;
}

}  // namespace interloci
