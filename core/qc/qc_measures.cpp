#include "core/qc/qc_measures.h"

#include <algorithm>
#include <functional>
#include <numeric>

#include "core/qc/call_tallies.h"
#include "core/qc/exact_tests.h"
#include "core/qc/inheritance.h"

namespace interloci {
namespace {

using Word = GenotypeMatrix::Word;

/// Calls `visit(first, end, worker)` for one block of SNPs after another.
class SnpBlocks final : public UnitWork {
public:
    using Visit = std::function<void(std::size_t first, std::size_t end, std::size_t worker)>;

    SnpBlocks(std::size_t snp_count, const Cancellation& cancellation, Visit visit)
        : snp_count_(snp_count), cancellation_(cancellation), visit_(std::move(visit)) {}

    std::size_t unit_count() const override { return (snp_count_ + block_snps - 1) / block_snps; }
    double unit_cost(std::size_t /*unit*/) const override { return 1; }

    void run_unit(std::size_t unit, std::size_t worker) override {
        cancellation_.throw_if_requested();
        visit_(unit * block_snps, std::min((unit + 1) * block_snps, snp_count_), worker);
    }

private:
    static constexpr std::size_t block_snps = MissingTally::most_rows;
    std::size_t snp_count_;
    const Cancellation& cancellation_;
    Visit visit_;
};

/// Some samples, whole and by sex.
struct Group {
    SampleSet all;
    SampleSet males;
    SampleSet others;

    Group(const Dataset& dataset, std::vector<Index> members) : all(dataset.genotypes, members) {
        const auto rest = std::ranges::partition(
            members, [&](Index sample) { return dataset.samples[sample].sex == Sex::Male; });
        males = SampleSet(dataset.genotypes, {members.begin(), rest.begin()});
        others = SampleSet(dataset.genotypes, rest);
    }

    /// Those who should have a call.
    const SampleSet& carriers(Inheritance kind) const { return kind == Inheritance::Y ? males : all; }
};

/// Counts one SNP's calls in one set after another. The next set often has the same samples, and then the
/// last count serves again.
class SnpCounter {
public:
    explicit SnpCounter(std::span<const Word> row) : row_(row) {}

    CallCounts in(const SampleSet& set) {
        if (last_set_ == nullptr || *last_set_ != set) {
            last_set_ = &set;
            last_counts_ = set.count_calls(row_);
        }
        return last_counts_;
    }

private:
    std::span<const Word> row_;
    const SampleSet* last_set_ = nullptr;
    CallCounts last_counts_{};
};

double missing_rate(const CallCounts& counts) {
    return counts[missing_call] / std::max(std::accumulate(counts.begin(), counts.end(), 0.0), 1.0);
}

double minor_allele_frequency(SnpCounter& count, const Group& founders, Inheritance kind) {
    CallCounts diploid{};
    CallCounts haploid{};
    if (kind == Inheritance::X || kind == Inheritance::Y) {
        haploid = count.in(founders.males);
    }
    if (kind != Inheritance::Y) {
        diploid = count.in(kind == Inheritance::X ? founders.others : founders.all);
    }
    const double counted_alleles = diploid[1] + 2.0 * diploid[2] + haploid[2];
    const double other_alleles = diploid[1] + 2.0 * diploid[0] + haploid[0];
    return std::min(counted_alleles, other_alleles) / (counted_alleles + other_alleles);
}

/// Those with this value of a case-control trait.
std::vector<Index> with_status(const Dataset& dataset, std::vector<Index> samples, double status) {
    if (dataset.traits.empty() || dataset.traits.front().kind != TraitKind::CaseControl) {
        return {};
    }
    std::erase_if(samples, [&](Index sample) { return dataset.traits.front().values[sample] != status; });
    return samples;
}

}  // namespace

SnpSurvey usual_survey(const Dataset& dataset) {
    const std::vector<Index> everyone = first_indices(dataset.samples.size());
    SnpSurvey survey{everyone, {}, with_status(dataset, everyone, 1), with_status(dataset, everyone, 0)};
    survey.has_founders = std::ranges::any_of(dataset.samples, &Sample::is_founder);
    if (survey.has_founders) {
        std::erase_if(survey.founders, [&](Index sample) { return !dataset.samples[sample].is_founder; });
    }
    survey.hardy_weinberg_group = with_status(dataset, survey.founders, 0);
    survey.tests_controls = !survey.hardy_weinberg_group.empty();
    if (!survey.tests_controls) {
        survey.hardy_weinberg_group = survey.founders;
    }
    survey.missingness_cap = survey.cases.empty() || survey.controls.empty() ? 0 : 1;
    return survey;
}

std::vector<double> sample_missing_rates(const Dataset& dataset, UnitRunner& runner) {
    const GenotypeMatrix& genotypes = dataset.genotypes;
    const std::vector<Inheritance> kinds = inheritance_of(dataset.variants);
    const Group everyone(dataset, first_indices(genotypes.sample_count()));
    std::vector<std::vector<std::uint32_t>> missing(runner.worker_count(),
                                                    std::vector<std::uint32_t>(genotypes.sample_count()));
    SnpBlocks work(kinds.size(), runner.cancellation(),
                   [&](std::size_t first, std::size_t end, std::size_t worker) {
                       MissingTally tally(genotypes.words_per_snp());
                       for (std::size_t snp = first; snp < end; ++snp) {
                           tally.add(genotypes.row(snp), everyone.carriers(kinds[snp]));
                       }
                       tally.add_to(missing[worker]);
                   });
    runner.run(Message::tr("Checking samples"), work);

    const std::size_t y_snps = std::ranges::count(kinds, Inheritance::Y);
    std::vector<double> rates(genotypes.sample_count());
    for (std::size_t sample = 0; sample < rates.size(); ++sample) {
        for (const std::vector<std::uint32_t>& counts : missing) {
            rates[sample] += counts[sample];
        }
        rates[sample] /=
            std::max<std::size_t>(kinds.size() - (dataset.samples[sample].sex == Sex::Male ? 0 : y_snps), 1);
    }
    return rates;
}

std::vector<SnpMeasures> measure_snps(const Dataset& dataset, std::span<const Index> snps,
                                      const SnpSurvey& survey, UnitRunner& runner) {
    const std::vector<Inheritance> kinds = inheritance_of(dataset.variants);
    const Group everyone(dataset, first_indices(dataset.samples.size()));
    const Group founders(dataset, survey.founders);
    const Group tested(dataset, survey.hardy_weinberg_group);
    const Group cases(dataset, survey.cases);
    const Group controls(dataset, survey.controls);
    std::vector<SnpMeasures> measures(snps.size());
    const auto measure = [&](std::size_t place) {
        const Index snp = snps[place];
        const Inheritance kind = kinds[snp];
        SnpCounter count(dataset.genotypes.row(snp));
        SnpMeasures& measured = measures[place];
        measured.missing_rate = missing_rate(count.in(everyone.carriers(kind)));
        measured.minor_allele_frequency = minor_allele_frequency(count, founders, kind);
        if (survey.hardy_weinberg_cap > 0 && (kind == Inheritance::Autosomal || kind == Inheritance::X)) {
            measured.hardy_weinberg_p = hardy_weinberg_p(
                count.in(kind == Inheritance::X ? tested.others : tested.all), survey.hardy_weinberg_cap);
        }
        if (survey.missingness_cap > 0 && measured.missing_rate == 0) {
            measured.differential_missingness_p = survey.missingness_cap;
        } else if (survey.missingness_cap > 0) {
            const CallCounts in_controls = count.in(controls.carriers(kind));
            measured.differential_missingness_p = differential_missingness_p(
                count.in(cases.carriers(kind)), in_controls, survey.missingness_cap);
        }
    };
    SnpBlocks work(snps.size(), runner.cancellation(),
                   [&](std::size_t first, std::size_t end, std::size_t /*worker*/) {
                       for (std::size_t place = first; place < end; ++place) {
                           measure(place);
                       }
                   });
    runner.run(Message::tr("Checking SNPs"), work);
    return measures;
}

}  // namespace interloci
