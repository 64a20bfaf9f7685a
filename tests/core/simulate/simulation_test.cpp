#include "core/simulate/simulation.h"

#include <algorithm>
#include <numeric>
#include <sstream>

#include "core/base/input_file.h"
#include "tests/support/random_cohort.h"
#include "tests/support/test_support.h"

using namespace interloci;
using enum InteractionModel;

namespace {

PenetranceTable disease_table(const Interaction& interaction, std::uint64_t seed = 1) {
    return make_table(interaction, TraitKind::CaseControl, seed);
}

std::string refusal_of(const std::function<void()>& action) {
    return test::problem_of(action).value_or(Problem{}).message();
}

std::string refusal(const Interaction& interaction) {
    return refusal_of([&] { disease_table(interaction); });
}

SimulatedStudy simulate(const Interaction& interaction, const StudyDesign& design) {
    test::SerialRunner runner;
    return simulate_study(interaction, design, runner);
}

struct CellTotals {
    std::vector<double> samples;
    std::vector<double> trait;
};

CellTotals totals_by_cell(const SimulatedStudy& study) {
    const std::size_t cells = study.table.values.size();
    CellTotals totals{std::vector<double>(cells), std::vector<double>(cells)};
    for (std::size_t sample = 0; sample < study.dataset.samples.size(); ++sample) {
        std::size_t cell = 0;
        for (const Index snp : study.causal) {
            cell = 3 * cell + study.dataset.genotypes.call(snp, sample);
        }
        totals.samples.at(cell) += 1;
        totals.trait.at(cell) += study.dataset.traits.at(0).values[sample];
    }
    return totals;
}

Dataset real_genotypes() {
    return test::as_dataset(test::random_cohort({.snps = 200, .samples = 20000, .chromosomes = 4}));
}

}  // namespace

class SimulationTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void a_threshold_table_equals_its_closed_form() {
        // With a share q at penetrance 1 and the rest at x, heritability is q (1 - x) / (q + x (1 - q)).
        const double share = 0.36 * 0.36;
        const double baseline = share * (1 - 0.2) / (share + 0.2 * (1 - share));
        const PenetranceTable table = disease_table({Threshold, {0.2, 0.2}, 0.2});
        for (std::size_t cell = 0; cell < 9; ++cell) {
            COMPARE_NEAR(table.values[cell], cell / 3 > 0 && cell % 3 > 0 ? 1 : baseline, 1e-12);
        }
    }

    void the_grid_and_its_tables_are_those_that_the_paper_published() {
        const auto path = test::shared_data("test-only/paper_sets/penetrance.tsv");
        REQUIRE_FILE(path);
        std::vector<Interaction> grid = paper_grid();
        QCOMPARE(grid.size(), 394U);
        std::istringstream rows(read_file(path));
        std::string model;
        std::getline(rows, model);
        std::size_t order = 0;
        for (double maf = 0, heritability = 0, x = 0, y = 0, prevalence = 0;
             rows >> model >> order >> maf >> heritability >> x >> y >> prevalence;) {
            const Interaction interaction{parse_model(model).value(), std::vector(order, maf), heritability};
            const auto same = [&](const Interaction& cell) {
                return cell.model == interaction.model && cell.heritability == heritability &&
                       cell.minor_allele_frequencies == interaction.minor_allele_frequencies;
            };
            QCOMPARE(std::erase_if(grid, same), 1U);
            const PenetranceTable table = disease_table(interaction);
            // Three rows were published with eight decimals.
            const bool is_rounded = model == "threshold" && order == 8 && maf == 0.05 && heritability > 0.01;
            COMPARE_NEAR(table.values[0], x, 1e-6, is_rounded ? 5e-3 : 0);
            COMPARE_NEAR(table.prevalence(), prevalence, 1e-6, is_rounded ? 5e-3 : 0);
            const std::size_t one_step = model == "additive" || model == "xor" ? 1 : table.values.size() / 2;
            COMPARE_NEAR(table.values[one_step] / table.values[0] - 1, y, 1e-6);
        }
        QVERIFY(grid.empty());
    }

    void tables_meet_a_prevalence_with_or_without_a_heritability() {
        for (const InteractionModel model :
             {Additive, Multiplicative, Threshold, Xor, InteractionModel::Random, Pure}) {
            const PenetranceTable both = disease_table({model, {0.3, 0.4, 0.5}, 0.02, 0.1});
            COMPARE_NEAR(both.heritability(), 0.02, 1e-9);
            COMPARE_NEAR(both.prevalence(), 0.1, 1e-9);
            const PenetranceTable steepest = disease_table({model, {0.3, 0.4, 0.5}, {}, 0.7});
            COMPARE_NEAR(steepest.prevalence(), 0.7, 1e-9);
            const auto [lowest, highest] = std::ranges::minmax(steepest.values);
            QVERIFY(lowest >= 0 && highest <= 1 && std::min(lowest, 1 - highest) < 1e-9);
        }
    }

    void no_smaller_set_of_a_pure_table_has_an_effect() {
        for (std::size_t order = 2; order <= 5; ++order) {
            const PenetranceTable table = disease_table({Pure, std::vector(order, 0.3), 0.1}, order);
            COMPARE_NEAR(table.heritability(), 0.1, 1e-9);
            for (std::size_t cell = 0; cell < table.values.size(); cell += 3) {
                const double* row = &table.values[cell];
                COMPARE_NEAR(0.49 * row[0] + 0.42 * row[1] + 0.09 * row[2], 0.5, 1e-9);
            }
            for (const double mean : table.averaged_over(0)) {
                COMPARE_NEAR(mean, 0.5, 1e-9);
            }
        }
        QVERIFY(disease_table({Pure, {0.3, 0.3}, 0.1}, 1).values !=
                disease_table({Pure, {0.3, 0.3}, 0.1}, 2).values);
    }

    void a_random_table_has_the_marginal_share_asked_for() {
        const PenetranceTable sum{{hardy_weinberg(0.2), hardy_weinberg(0.4)}, {0, 1, 2, 1, 2, 3, 2, 3, 4}};
        COMPARE_NEAR(sum.marginal_share(), 1, 1e-12);
        for (const double share : {0.0, 0.05, 0.5}) {
            const PenetranceTable table =
                disease_table({InteractionModel::Random, {0.2, 0.3, 0.4}, 0.2, {}, share});
            COMPARE_NEAR(table.marginal_share(), share, 1e-9, 1);
            COMPARE_NEAR(table.heritability(), 0.2, 1e-9);
        }
    }

    void impossible_requests_are_refused_with_the_range() {
        VERIFY_CONTAINS(refusal({Xor, {0.5, 0.5}, {}, 0.2}), "between 0.5 and 1");
        VERIFY_CONTAINS(refusal({Xor, {0.5, 0.5}, 0.5, 0.2}), "between 0 and 0.25");
        VERIFY_CONTAINS(refusal({Pure, {0.05, 0.05}, 0.4}), "reach 0 to 0.0");
        VERIFY_CONTAINS(refusal({Xor, {0.5}, 0.1}), "from 2 to 8");
        VERIFY_CONTAINS(refusal({Xor, {0.5, 0.6}, 0.1}), "at most 0.5");
        VERIFY_CONTAINS(refusal({Xor, {0.5, 0.5}, 1}), "below 1");
        VERIFY_CONTAINS(refusal({Xor, {0.5, 0.5}}), "--heritability");
        VERIFY_CONTAINS(refusal({Xor, {0.5, 0.5}, 0.1, {}, 0.1}), "--marginal-share");
        VERIFY_CONTAINS(refusal({Own, {0.5, 0.5}, {}, {}, {}, std::vector(9, 2.0)}), "between 0 and 1");
        VERIFY_CONTAINS(refusal_of([] { simulate({Xor, {0.5, 0.5}, 0.1}, {.snps = 1}); }), "--snps");
    }

    void own_tables_are_read_plain_or_labelled() {
        const test::ScratchFolder folder;
        const auto read = [&](std::string_view text) { return read_table_values(folder.write("t", text)); };
        const std::vector<double> expected{0, 1, 2, 3, 4, 5, 6, 7, 8};
        QCOMPARE(read("# rows are the first SNP\n0 1 2\r\n3,4,5\n6\t7 8 # end"), expected);
        QCOMPARE(read("aabb,8\nAABB,0\nAABb,1\nAAbb,2\nAaBB,3\nAaBb,4\nAabb,5\naaBB,6\naaBb,7\n"), expected);
        VERIFY_CONTAINS(refusal_of([&] { read("0 1 2\n3 4"); }), "has 5 values");
        VERIFY_CONTAINS(refusal_of([&] { read("0 1 2\n3 4 x\n"); }), "line 2: 'x' is not a number");
        QCOMPARE(read("\xEF\xBB\xBF"
                      "0,1,2\r\n3,4,5\r\n6,7,8\r\n"),
                 expected);
        VERIFY_CONTAINS(refusal_of([&] { read("0 1 2\n3 4 5\n6 7 AABB 8"); }), "line 3: Line 1 gives");
        VERIFY_CONTAINS(refusal_of([&] { read("0 1 2\n3 4 5\n6 7 AACC 8"); }), "'AACC' names no genotypes");
    }

    void cases_and_controls_follow_bayes_rule() {
        const SimulatedStudy study =
            simulate({Threshold, {0.2, 0.4}, 0.2}, {.samples = 50000, .cases = 20000, .snps = 5});
        const CellTotals totals = totals_by_cell(study);
        QCOMPARE(std::accumulate(totals.trait.begin(), totals.trait.end(), 0.0), 20000.0);
        const std::vector<double> frequencies = study.table.cell_frequencies();
        const double prevalence = study.table.prevalence();
        for (std::size_t cell = 0; cell < 9; ++cell) {
            const double risk = study.table.values[cell];
            const double cases = 20000 * frequencies[cell] * risk / prevalence;
            const double controls = 30000 * frequencies[cell] * (1 - risk) / (1 - prevalence);
            QVERIFY(std::abs(totals.trait[cell] - cases) <= 4 * std::sqrt(cases));
            QVERIFY(std::abs(totals.samples[cell] - totals.trait[cell] - controls) <=
                    4 * std::sqrt(controls));
        }
    }

    void other_snps_have_the_frequency_and_the_missing_rate_asked_for() {
        const SimulatedStudy study = simulate({Xor, {0.3, 0.3}, 0.01}, {.samples = 40001,
                                                                        .cases = 20000,
                                                                        .snps = 6,
                                                                        .lowest_frequency = 0.3,
                                                                        .highest_frequency = 0.3,
                                                                        .missing_rate = 0.1});
        const std::array expected{0.49 * 0.9, 0.42 * 0.9, 0.09 * 0.9, 0.1};
        for (Index snp = 0; snp < 6; ++snp) {
            const CallCounts counts = study.dataset.genotypes.count_calls(snp);
            for (std::size_t call = std::ranges::count(study.causal, snp) > 0 ? 3 : 0; call < 4; ++call) {
                COMPARE_NEAR(counts[call] / 40001.0, expected[call], 0.01, 1);
            }
        }
    }

    void a_quantitative_trait_has_the_heritability_asked_for() {
        const CellTotals totals =
            totals_by_cell(simulate({Multiplicative, {0.3, 0.4}, 0.3},
                                    {.kind = TraitKind::Quantitative, .samples = 40000, .snps = 3}));
        double explained = 0;
        for (std::size_t cell = 0; cell < 9; ++cell) {
            explained += totals.trait[cell] * totals.trait[cell] / totals.samples[cell];
        }
        COMPARE_NEAR(explained / 40000, 0.3, 0.06);
    }

    void the_seed_alone_decides_the_study() {
        const Interaction interaction{Additive, {0.2, 0.2, 0.2}, 0.1};
        StudyDesign design{.samples = 40, .cases = 20, .snps = 5000, .chromosomes = 22};
        const SimulatedStudy study = simulate(interaction, design);
        QVERIFY(study.dataset.genotypes == simulate(interaction, design).dataset.genotypes);
        QCOMPARE(group_by_chromosome(study.dataset.variants).size(), 22U);
        design.seed = 2;
        QVERIFY(study.causal != simulate(interaction, design).causal);
    }

    void a_liability_has_the_shares_of_variance_that_were_asked_for() {
        const Interaction interaction{.model = Hub,
                                      .minor_allele_frequencies = std::vector(5, 0.3),
                                      .heritability = 0.15,
                                      .copies = 2,
                                      .polygenic = 0.4};
        const SimulatedStudy study = simulate(
            interaction,
            {.kind = TraitKind::Quantitative, .samples = 40'000, .snps = 60, .lowest_frequency = 0.1});
        const GenotypeMatrix& genotypes = study.dataset.genotypes;
        const std::vector<double>& trait = study.dataset.traits[0].values;
        const auto explained_by = [&](std::initializer_list<Index> snps) {
            std::vector<double> term(trait.size(), 1);
            for (const Index snp : snps) {
                const double mean = 2 * counted_allele_frequency(genotypes.count_calls(snp));
                std::ranges::transform(term, genotypes.unpack(snp), term.begin(),
                                       [=](double so_far, double call) { return so_far * (call - mean); });
            }
            return std::pow(std::inner_product(term.begin(), term.end(), trait.begin(), 0.0), 2) /
                   std::inner_product(term.begin(), term.end(), term.begin(), 0.0) / trait.size();
        };
        double additive = 0;
        for (Index snp = 0; snp < 60; ++snp) {
            additive += explained_by({snp});
        }
        COMPARE_NEAR(additive, 0.4, 0.07);
        QCOMPARE(study.causal.size(), 10);
        for (const std::size_t partner : {1, 4, 6, 9}) {
            COMPARE_NEAR(explained_by({study.causal[partner / 5 * 5], study.causal[partner]}), 0.15 / 4, 0.2);
        }
        COMPARE_NEAR(std::inner_product(trait.begin(), trait.end(), trait.begin(), 0.0) / trait.size(), 1,
                     0.04);
    }

    void a_liability_gives_a_disease_its_prevalence() {
        Interaction interaction{.model = Threshold,
                                .minor_allele_frequencies = {0.3, 0.3},
                                .heritability = 0.2,
                                .prevalence = 0.1,
                                .copies = 2,
                                .polygenic = 0.2};
        const Dataset dataset = test::as_dataset(test::random_cohort({.snps = 100, .samples = 20'000}));
        const auto cases_of = [](const SimulatedStudy& study) {
            return std::ranges::count(study.dataset.traits[0].values, 1);
        };
        COMPARE_NEAR(cases_of(plant_interaction(dataset, interaction, {})), 2000, 0.1);
        const SimulatedStudy study = simulate(interaction, {.snps = 20});
        QCOMPARE(cases_of(study), 800);
        QVERIFY(counted_allele_frequency(study.dataset.genotypes.count_calls(study.causal[3])) > 0.33);
        VERIFY_CONTAINS(refusal_of([&] { simulate(interaction, {.snps = 4}); }), "No SNP is left");
        VERIFY_CONTAINS(refusal_of([&] {
                            plant_interaction(dataset, interaction, {.causal_snps = {"rs1", "rs2", "rs3"}});
                        }),
                        "equally many");
        interaction.copies = 4;
        VERIFY_CONTAINS(refusal_of([&] { simulate(interaction, {}); }), "add up to 1");
    }

    void two_genes_in_ld_get_the_heritability_that_was_asked_for() {
        Dataset dataset = test::as_dataset(test::random_cohort({.snps = 40,
                                                                .samples = 20'000,
                                                                .lowest_frequency = 0.3,
                                                                .highest_frequency = 0.3,
                                                                .chromosomes = 2}));
        for (Index snp = 0; snp < 40; ++snp) {
            dataset.genotypes.copy_row(snp, GenotypeMatrix(dataset.genotypes), snp / 4 * 4);
        }
        Interaction interaction{GenePair, std::vector(8, 0.3), 0.2};
        const SimulatedStudy study =
            plant_interaction(dataset, interaction, {.kind = TraitKind::Quantitative});
        QCOMPARE(study.genes.size(), 10);
        QCOMPARE(study.genes[study.causal[4] / 4].snps,
                 std::vector(study.causal.begin() + 4, study.causal.end()));
        QVERIFY(dataset.variants[study.causal[0]].chrom != dataset.variants[study.causal[4]].chrom);
        double covariance = 0;
        for (std::size_t sample = 0; sample < 20'000; ++sample) {
            covariance += (dataset.genotypes.call(study.causal[0], sample) - 0.6) *
                          (dataset.genotypes.call(study.causal[4], sample) - 0.6) / 0.42 *
                          study.dataset.traits[0].values[sample] / 20'000;
        }
        COMPARE_NEAR(covariance * covariance, 0.2, 0.1);

        VERIFY_CONTAINS(refusal_of([&] { simulate(interaction, {.snps = 9, .chromosomes = 3}); }), "no room");
        interaction.minor_allele_frequencies.assign(8, 0.1);
        VERIFY_CONTAINS(refusal_of([&] { plant_interaction(dataset, interaction, {}); }), "mean MAF");
    }

    void planting_keeps_the_genotypes_and_follows_the_table() {
        Dataset dataset = real_genotypes();
        dataset.count_minor_alleles();
        const SimulatedStudy study = plant_interaction(dataset, {Xor, {0.3, 0.4}, 0.1, 0.4}, {});
        QVERIFY(study.dataset.genotypes == dataset.genotypes);
        QVERIFY(dataset.variants[study.causal[0]].chrom != dataset.variants[study.causal[1]].chrom);
        COMPARE_NEAR(counted_allele_frequency(dataset.genotypes.count_calls(study.causal[1])), 0.4, 0.1);
        const CellTotals totals = totals_by_cell(study);
        for (std::size_t cell = 0; cell < 9; ++cell) {
            QVERIFY(std::abs(totals.trait[cell] / totals.samples[cell] - study.table.values[cell]) <
                    2 / std::sqrt(totals.samples[cell]));
        }
    }

    void planting_takes_named_snps_and_refuses_what_cannot_be_done() {
        const Dataset dataset = real_genotypes();
        const auto plant = [&](const Interaction& interaction, const std::vector<std::string>& names) {
            return plant_interaction(dataset, interaction, {.causal_snps = names});
        };
        QCOMPARE(plant({Xor, {}, 0.1}, {"rs7", "rs3"}).causal, (std::vector<Index>{7, 3}));
        VERIFY_CONTAINS(refusal_of([&] { plant({Xor, {}, 0.1}, {"rs7", "rs7"}); }), "named twice");
        VERIFY_CONTAINS(refusal_of([&] { plant({Xor, {0.01, 0.01}, 0.1}, {}); }), "the data's run from 0.0");
        VERIFY_CONTAINS(refusal_of([&] { plant({Additive, std::vector(4, 0.1), 0.4}, {}); }), "--prevalence");
    }
};

QTEST_GUILESS_MAIN(SimulationTest)
#include "simulation_test.moc"
