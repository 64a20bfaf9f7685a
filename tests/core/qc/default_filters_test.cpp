#include <algorithm>

#include "core/base/random.h"
#include "core/io/plink/plink_binary.h"
#include "core/qc/crosses.h"
#include "core/qc/quality_control.h"
#include "tests/support/random_cohort.h"
#include "tests/support/test_support.h"

using namespace interloci;
using namespace std::string_literals;

namespace {

using CallOf = std::function<std::size_t(std::size_t snp, std::size_t sample)>;

/// Unrelated people with a quantitative trait, on ten chromosomes.
Dataset population(std::size_t snps = 200, std::size_t samples = 300, double missing_rate = 0) {
    return test::as_dataset(test::random_cohort({.snps = snps,
                                                 .samples = samples,
                                                 .kind = TraitKind::Quantitative,
                                                 .missing_rate = missing_rate,
                                                 .lowest_frequency = 0.1,
                                                 .chromosomes = 10}));
}

Dataset with_calls(Dataset dataset, const CallOf& call_of) {
    for (std::size_t snp = 0; snp < dataset.variants.size(); ++snp) {
        for (std::size_t sample = 0; sample < dataset.samples.size(); ++sample) {
            dataset.genotypes.set_call(snp, sample, static_cast<std::uint8_t>(call_of(snp, sample)));
        }
    }
    return dataset;
}

Dataset without_calls(const Dataset& dataset, const std::function<bool(std::size_t, std::size_t)>& lacks) {
    return with_calls(dataset, [&](std::size_t snp, std::size_t sample) {
        return lacks(snp, sample) ? missing_call : dataset.genotypes.call(snp, sample);
    });
}

/// Each call is one of `calls`, drawn evenly: {0, 1} is a backcross, and {0, 1, 1, 2} an F2.
Dataset cross_of(const std::vector<std::size_t>& calls, std::size_t snps = 100, std::size_t samples = 250) {
    Random random(3);
    return with_calls(population(snps, samples),
                      [&](std::size_t, std::size_t) { return calls[random.below(calls.size())]; });
}

Cross cross_in(const Dataset& dataset) {
    return recognise_cross(dataset.genotypes, inheritance_of(dataset.variants));
}

struct Outcome {
    std::string removed;  ///< "s3 mind, rs7 geno, ".
    std::string said;
    std::string warnings;
};

Outcome filtered(Dataset dataset, const QcSettings& settings = {.use_defaults = true}) {
    test::SerialRunner runner;
    Outcome outcome;
    for (const FilterResult& step : apply_quality_control(dataset, settings, "data.bed", runner)) {
        for (const RemovedSample& sample : step.sample_list) {
            outcome.removed += sample.id + ' ' + step.step + ", ";
        }
        for (const RemovedSnp& snp : step.snp_list) {
            outcome.removed += snp.id + ' ' + step.step + ", ";
        }
    }
    for (const ProgressEvent& event : runner.events) {
        const auto& notice = std::get<Notice>(event);
        (notice.is_warning ? outcome.warnings : outcome.said) += notice.text.english() + '\n';
    }
    return outcome;
}

std::string every_tenth(std::size_t count, const std::string& step) {
    std::string list;
    for (std::size_t snp = 0; snp < count; snp += 10) {
        list += "rs" + std::to_string(snp) + ' ' + step + ", ";
    }
    return list;
}

/// X is the last chromosome of 200 SNPs, and every other sample has one copy of it.
Dataset with_haploid_x(const std::string& name) {
    const Dataset people = population(200, 600);
    Random random(5);
    Dataset dataset = with_calls(people, [&](std::size_t snp, std::size_t sample) {
        const std::size_t call = people.genotypes.call(snp, sample);
        return snp >= 180 && sample % 2 == 0 && call == 1 ? 2 * random.below(2) : call;
    });
    for (std::size_t snp = 180; snp < 200; ++snp) {
        dataset.variants[snp].chrom = name;
    }
    for (Sample& sample : dataset.samples) {
        sample.sex = Sex::Unknown;
    }
    return dataset;
}

}  // namespace

class DefaultFiltersTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void crosses_are_told_from_populations() {
        QCOMPARE(cross_in(cross_of({0, 1})), Cross::Backcross);
        QCOMPARE(cross_in(cross_of({1, 2}, 10, 60)), Cross::Backcross);
        QCOMPARE(cross_in(cross_of({0, 1, 1, 2})), Cross::Intercross);
        QCOMPARE(cross_in(cross_of({0, 2})), Cross::Intercross);
        for (const std::size_t samples : {40, 100, 300, 2000}) {
            QCOMPARE(cross_in(population(100, samples)), Cross::None);
        }
        QCOMPARE(cross_in(test::as_dataset(test::random_cohort({.snps = 100, .lowest_frequency = 0.3}))),
                 Cross::None);
    }

    void an_ordinary_study_loses_what_is_faulty_and_is_told_so() {
        const Dataset people = population(200, 300, 0.003);
        const Outcome outcome =
            filtered(with_calls(people, [&](std::size_t snp, std::size_t sample) -> std::size_t {
                if ((sample == 4 && snp % 3 == 0) || (sample == 9 && snp % 10 == 1) ||
                    (snp == 10 && sample % 9 == 0)) {
                    return missing_call;
                }
                return snp == 50 ? sample & 2
                                 : (snp == 90 ? 1 : (snp == 130 ? 0 : people.genotypes.call(snp, sample)));
            }));
        QCOMPARE(outcome.removed, "s4 mind, s9 mind, rs10 geno, rs50 hwe, rs90 hwe, rs130 maf, "s);
        VERIFY_CONTAINS(outcome.said, "(--mind 0.05) removed 2 of 300 samples.");
        VERIFY_CONTAINS(outcome.said, "(--geno 0.05) removed 1 of 200 SNPs.");
        VERIFY_CONTAINS(outcome.said, "(--hwe 1e-06) removed 2 of 199 SNPs.");
        QCOMPARE(outcome.warnings, ""s);
    }

    void a_default_that_removes_much_warns() {
        Random random(1);
        const Outcome outcome = filtered(without_calls(population(), [&](std::size_t, std::size_t sample) {
            return sample < 45 && random.uniform() < 0.4;
        }));
        VERIFY_CONTAINS(outcome.warnings, "removed 45 of 300 samples. That is much for a default");
        VERIFY_CONTAINS(outcome.said, "(--geno 0.05) removed 0 of 200 SNPs.");
    }

    void the_reported_crosses_keep_everything() {
        const auto read = [](const char* name) { return read_plink(plink_files(test::case_file(name)), {}); };
        const Outcome backcross = filtered(read("backcross-hwe/g.bed"));
        QCOMPARE(backcross.removed, ""s);
        VERIFY_CONTAINS(backcross.warnings, "would remove 32 of 100 SNPs");
        const Outcome f2 = filtered(read("cross-call-rate/g.bed"));
        QCOMPARE(f2.removed, ""s);
        VERIFY_CONTAINS(f2.warnings, "would remove 37 of 200 samples");
        const Outcome given =
            filtered(read("cross-call-rate/g.bed"), {.mind = 0.05, .geno = 0.05, .use_defaults = true});
        VERIFY_CONTAINS(given.said, "removed 37 of 200 samples");
        VERIFY_CONTAINS(given.said, "removed 11 of 40 SNPs");
    }

    void a_cross_typed_in_stages_keeps_its_markers_and_animals() {
        for (const std::vector<std::size_t>& calls : {std::vector<std::size_t>{0, 1}, {0, 1, 1, 2}, {0, 2}}) {
            Random random(2);
            QCOMPARE(filtered(without_calls(cross_of(calls),
                                            [&](std::size_t snp, std::size_t sample) {
                                                return (snp % 3 == 0 && sample % 4 == 0) ||
                                                       random.uniform() < (snp % 20 == 1 ? 0.8 : 0.02);
                                            }))
                         .removed,
                     ""s);
        }
    }

    void an_f2_keeps_a_distorted_region_and_loses_a_faulty_marker() {
        const Dataset f2 = cross_of({0, 1, 1, 2});
        const Outcome outcome =
            filtered(with_calls(f2, [&](std::size_t snp, std::size_t sample) -> std::size_t {
                const std::size_t call = f2.genotypes.call(snp, sample);
                return snp == 55 ? sample & 2
                                 : (snp >= 22 && snp < 25 ? std::min<std::size_t>(call, 1) : call);
            }));
        QCOMPARE(outcome.removed, "rs55 hwe, "s);
        VERIFY_CONTAINS(outcome.warnings, "spares 3 SNPs in regions");
    }

    void inbred_and_mixed_panels_lose_only_what_their_mating_cannot_explain() {
        const Dataset people = population(200, 400);
        for (const double inbreeding : {0.22, 0.5, 1.0}) {
            Random random(4);
            QCOMPARE(filtered(with_calls(people,
                                         [&](std::size_t snp, std::size_t sample) -> std::size_t {
                                             const std::size_t call = people.genotypes.call(snp, sample);
                                             return snp == 7 ? 1
                                                             : (call == 1 && random.uniform() < inbreeding
                                                                    ? 2 * random.below(2)
                                                                    : call);
                                         }))
                         .removed,
                     "rs7 hwe, "s);
        }
    }

    /// Two populations, which differ a little at most SNPs and much at a few.
    void departures_that_ancestry_explains_stay_if_the_null_model_allows_for_it() {
        Random random(4);
        const Dataset mixed = with_calls(population(400, 2000), [&](std::size_t snp, std::size_t sample) {
            const double gap = 0.17 * std::pow(static_cast<double>(snp * 37 % 400) / 400, 1.5);
            const auto allele = [&] {
                return random.uniform() < 0.25 + (sample % 2 == 0 ? gap : -gap) ? 1U : 0U;
            };
            return snp == 0 ? 2 * allele() : allele() + allele();
        });
        QVERIFY2(std::ranges::count(filtered(mixed).removed, ',') > 5, filtered(mixed).said.c_str());
        QCOMPARE(filtered(mixed, {.use_defaults = true, .allows_for_structure = true}).removed, "rs0 hwe, "s);
    }

    void poor_snps_go_before_the_samples_that_they_would_cost() {
        Random random(6);
        const Dataset dataset = without_calls(population(), [&](std::size_t snp, std::size_t sample) {
            return random.uniform() < (snp % 10 == 0 ? 0.45 : (sample == 11 ? 0.3 : 0));
        });
        QCOMPARE(filtered(dataset).removed, "s11 mind, " + every_tenth(200, "geno"));
        QVERIFY(std::ranges::count(filtered(dataset, {.mind = 0.05, .use_defaults = true}).removed, 'm') >
                50);
    }

    void snps_typed_in_the_extremes_stay_and_those_of_a_failed_plate_go() {
        const Dataset people = population();
        const std::vector<double>& trait = people.traits[0].values;
        QCOMPARE(filtered(without_calls(people,
                                        [&](std::size_t snp, std::size_t sample) {
                                            return snp % 10 == 0 && std::abs(trait[sample]) < 0.6;
                                        }))
                     .removed,
                 ""s);
        QCOMPARE(
            filtered(without_calls(people, [&](std::size_t snp,
                                               std::size_t sample) { return snp % 10 == 0 && sample < 96; }))
                .removed,
            every_tenth(200, "geno"));
    }

    void where_calls_are_missing_throughout_only_outliers_go() {
        Random random(8);
        const Outcome outcome =
            filtered(without_calls(population(), [&](std::size_t snp, std::size_t sample) {
                return random.uniform() < (snp == 3 || sample == 5 ? 0.5 : 0.045);
            }));
        QCOMPARE(outcome.removed, "s5 mind, rs3 geno, "s);
        VERIFY_CONTAINS(outcome.warnings, "raised from 0.05");
    }

    void haploid_calls_and_unknown_sexes_stay_out_of_hardy_weinberg() {
        Dataset dataset = with_haploid_x("X");
        const Outcome unknown = filtered(dataset);
        QCOMPARE(unknown.removed + unknown.warnings, ""s);
        VERIFY_CONTAINS(filtered(dataset, {.hwe = 1e-6}).removed, " hwe");
        for (std::size_t sample = 0; sample < dataset.samples.size(); ++sample) {
            dataset.samples[sample].written_ploidy = sample % 2 == 0 ? Ploidy::Haploid : Ploidy::Diploid;
            dataset.genotypes.set_call(190, sample, sample & 2);
        }
        QCOMPARE(filtered(dataset).removed, "rs190 hwe, "s);
        QCOMPARE(filtered(dataset, {.hwe = 1e-6}).removed, "rs190 hwe, "s);
    }

    void hens_stay_out_of_hardy_weinberg_on_z() {
        Dataset birds = with_haploid_x("Z");
        for (std::size_t sample = 0; sample < birds.samples.size(); ++sample) {
            birds.samples[sample].sex = sample % 2 == 0 ? Sex::Female : Sex::Male;
        }
        QCOMPARE(filtered(birds, {.hwe = 1e-6}).removed, ""s);
    }

    void no_default_takes_most_of_a_chromosome() {
        const Outcome unrecognised = filtered(with_haploid_x("scaffold_9"));
        QCOMPARE(unrecognised.removed, ""s);
        VERIFY_CONTAINS(unrecognised.warnings, "fail as a whole (scaffold_9)");
        Random random(9);
        QCOMPARE(filtered(without_calls(population(),
                                        [&](std::size_t snp, std::size_t) {
                                            return (snp == 0 || snp >= 185) && random.uniform() < 0.3;
                                        }))
                     .removed,
                 "rs0 geno, "s);
    }

    void half_sibs_lose_no_snp_to_hardy_weinberg() {
        const Dataset parents = population();
        Random random(10);
        Dataset herd = with_calls(population(200, 600), [&](std::size_t snp, std::size_t sample) {
            const auto allele_of = [&](std::size_t parent) -> std::size_t {
                return 2 * random.uniform() < parents.genotypes.call(snp, parent) ? 1 : 0;
            };
            return allele_of(sample % 3) + allele_of(3 + sample % 10);
        });
        for (std::size_t sample = 0; sample < herd.samples.size(); ++sample) {
            herd.samples[sample] = {.family_id = "herd",
                                    .id = std::to_string(sample),
                                    .is_founder = false,
                                    .father_id = "sire" + std::to_string(sample % 3),
                                    .mother_id = "dam" + std::to_string(sample % 10)};
        }
        VERIFY_CONTAINS(filtered(herd, {.hwe = 1e-6}).removed, " hwe");
        QCOMPARE(filtered(herd, {.maf = 0, .use_defaults = true}).removed, ""s);
    }

    void no_default_rests_on_a_handful_of_founders() {
        for (const std::size_t founders : {3, 120}) {
            const Dataset people = population();
            Dataset herd = with_calls(people, [&](std::size_t snp, std::size_t sample) -> std::size_t {
                const bool is_zero = snp == 5 || (snp % 10 == 0 && sample < founders);
                return is_zero ? 0 : people.genotypes.call(snp, sample);
            });
            for (std::size_t sample = founders; sample < herd.samples.size(); ++sample) {
                herd.samples[sample].is_founder = false;
            }
            QCOMPARE(filtered(herd).removed, "rs5 maf, "s);
            QCOMPARE(filtered(herd, {.maf = 0.01, .nonfounders = true}).removed, "rs5 maf, "s);
            const Outcome given = filtered(herd, {.maf = 0.01});
            VERIFY_CONTAINS(given.removed, "rs10 maf");
            QCOMPARE(given.warnings.find("--nonfounders") != std::string::npos, founders == 3);
        }
    }
};

QTEST_GUILESS_MAIN(DefaultFiltersTest)
#include "default_filters_test.moc"
