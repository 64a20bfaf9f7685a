#include "core/study/kept_model.h"

#include <algorithm>
#include <iterator>
#include <utility>

#include "core/background/markers.h"
#include "core/base/atomic_file.h"
#include "core/base/checksum.h"
#include "core/base/error.h"
#include "core/base/input_file.h"
#include "core/base/memory_budget.h"
#include "core/base/packing.h"
#include "core/study/manifest.h"

namespace interloci {
namespace {

/// Format 1 ends before the background's families.
constexpr std::uint32_t kept_model_format = 2;

/// The order of these fields is the file format. `visit` packs or unpacks each, and `resize` a list's length.
void for_each_field(auto& kept, const auto& visit, const auto& resize) {
    resize(kept.variants);
    for (auto& variant : kept.variants) {
        visit(variant.id, variant.chrom, variant.pos, variant.counted_allele, variant.other_allele,
              variant.row);
    }
    visit(kept.checksums, kept.has_single_tests, kept.strong_snps, kept.sample_rows, kept.sexes, kept.batches,
          kept.model, kept.trait.name, kept.trait.kind, kept.trait.values, kept.exposures);
    resize(kept.covariates);
    for (auto& covariate : kept.covariates) {
        visit(covariate.name, covariate.values);
    }
}

void for_each_background_field(auto& background, const auto& visit) {
    auto& covariance = background.covariance;
    visit(background.locus_snps, background.prediction, covariance.samples, covariance.weights,
          covariance.rows, covariance.factor, covariance.rest_factor, background.residual_squares,
          background.residual_df, background.typical_ratio, background.variance, background.dominance,
          background.heritability, background.markers);
}

Background without_calls(const Background& whole) {
    Background part = whole;
    part.loci.clear();
    MixedCovariance& covariance = part.covariance;
    const auto fixed = static_cast<std::ptrdiff_t>(std::exchange(covariance.fixed_columns, 0));
    const std::ptrdiff_t width = fixed + std::ssize(covariance.factor);
    covariance.rows.clear();
    for (auto row = whole.covariance.rows.begin(); row != whole.covariance.rows.end(); row += width) {
        covariance.rows.insert(covariance.rows.end(), row + fixed, row + width);
    }
    return part;
}

void restore_fixed_effects(const Cohort& cohort, Background& background) {
    std::vector<Covariate> fixed = cohort.covariates;
    for (const Index snp : background.locus_snps) {
        background.loci.push_back({cohort.variants[snp].id, centred_calls(cohort.genotypes, snp)});
        fixed.push_back(background.loci.back());
    }
    MixedCovariance& covariance = background.covariance;
    std::vector<NullTerms> terms(covariance.weights.size());
    std::ranges::transform(covariance.weights, terms.begin(),
                           [](double weight) { return NullTerms{weight}; });
    const MixedCovariance independent =
        MixedCovariance::of_independent(terms, CovariateBasis(fixed, covariance.weights));
    const std::vector<float> random = std::exchange(covariance.rows, {});
    covariance.fixed_columns = independent.fixed_columns;
    for (std::size_t sample = 0; sample < terms.size(); ++sample) {
        std::copy_n(independent.rows.data() + sample * independent.fixed_columns, independent.fixed_columns,
                    std::back_inserter(covariance.rows));
        std::copy_n(random.data() + sample * covariance.factor.size(), covariance.factor.size(),
                    std::back_inserter(covariance.rows));
    }
}

}  // namespace

std::uint32_t checksum_of_calls(const GenotypeMatrix& genotypes, Index snp) {
    if (!genotypes.has_dosages(snp)) {
        return static_cast<std::uint32_t>(checksum_of(std::as_bytes(genotypes.row(snp))));
    }
    const std::vector<double> dosages = genotypes.dosages(snp);
    return static_cast<std::uint32_t>(checksum_of(std::as_bytes(std::span(dosages))));
}

void KeptModel::take(const Cohort& cohort) {
    variants = cohort.variants;
    checksums.resize(variants.size());
    for (Index snp = 0; snp < variants.size(); ++snp) {
        checksums[snp] = checksum_of_calls(cohort.genotypes, snp);
    }
    trait = cohort.trait;
    covariates = cohort.covariates;
    if (cohort.background) {
        background = without_calls(*cohort.background);
    }
}

void KeptModel::take_single_tests(std::span<const SingleRow> single) {
    const auto significant =
        PValue::from_probability(significance_level / static_cast<double>(single.size()));
    const auto best_p = [](const auto& test) { return std::min(test.p, test.p_genotypic); };
    has_single_tests = true;
    for (Index snp = 0; snp < single.size(); ++snp) {
        if (best_p(single[snp]) < significant) {
            strong_snps.push_back({snp, single[snp].p, single[snp].p_genotypic});
        }
    }
    std::ranges::stable_sort(strong_snps, std::less<>(), best_p);
}

Cohort KeptModel::cohort_at(std::span<const Index> snps, GenotypeMatrix calls) const {
    Cohort cohort{std::move(calls), {}, trait, covariates};
    for (const Index snp : snps) {
        cohort.variants.push_back(variants[snp]);
    }
    if (background) {
        auto whole = std::make_shared<Background>(*background);
        for (Index& locus : whole->locus_snps) {
            locus = static_cast<Index>(std::ranges::lower_bound(snps, locus) - snps.begin());
        }
        restore_fixed_effects(cohort, *whole);
        cohort.background = std::move(whole);
    }
    return cohort;
}

void write_kept_model(const std::filesystem::path& folder, const KeptModel& model, RunRecord& run) {
    std::string bytes = packed(kept_model_format);
    const auto visit = [&](const auto&... fields) { pack_onto(bytes, fields...); };
    for_each_field(model, visit, [&](const auto& list) { visit(list.size()); });
    for (const Variant& variant : model.variants) {
        visit(
            static_cast<std::uint8_t>(variant.inheritance ? 1 + static_cast<int>(*variant.inheritance) : 0));
    }
    visit(model.background.has_value());
    if (model.background) {
        for_each_background_field(*model.background, visit);
        visit(model.background->family_weight, model.background->families);
    }
    write_file_atomically(folder / kept_model_file, bytes);
    run.tables[std::string(kept_model_file)] = file_checksum(folder / kept_model_file);
}

const RunRecord* run_with_kept_model(const StudyResults& study) {
    const RunRecord* found = nullptr;
    for (const RunRecord& run : study.runs) {
        if (study.newest_run() != nullptr && run.id <= study.newest_run()->id &&
            run.data.fingerprint == study.newest_run()->data.fingerprint &&
            run.tables.contains(std::string(kept_model_file)) &&
            exists(run_folder(study.folder, run.id) / kept_model_file)) {
            found = &run;
        }
    }
    return found;
}

KeptModel read_kept_model(const std::filesystem::path& study, const RunRecord& run) {
    const std::filesystem::path path = checked_table(study, run, kept_model_file);
    MemoryBudget::require(2.0 * static_cast<double>(std::filesystem::file_size(path)) +
                              static_cast<double>(run.data.snps) * sizeof(Variant),
                          Message::tr("The study's null model"));
    const std::string bytes = read_file(path);
    StringSource source{bytes};
    const Unpacker<StringSource> read{source};
    const auto format = read.next<std::uint32_t>();
    if (format > kept_model_format) {
        throw InputError(path, Message::tr("A newer release wrote this file."),
                         Message::tr("Open it with a newer release of Interloci."));
    }
    KeptModel model;
    const auto visit = [&](auto&... fields) { (read(fields), ...); };
    for_each_field(model, visit, [&](auto& list) { list.resize(read.next<std::size_t>()); });
    for (Variant& variant : model.variants) {
        if (const auto code = read.next<std::uint8_t>(); code > 0) {
            variant.inheritance = static_cast<Inheritance>(code - 1);
        }
    }
    if (read.next<bool>()) {
        Background& background = model.background.emplace();
        for_each_background_field(background, visit);
        if (format > 1) {
            visit(background.family_weight, background.families);
        }
    }
    return model;
}

}  // namespace interloci
