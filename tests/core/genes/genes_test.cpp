#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/base/packing.h"
#include "core/base/random.h"
#include "core/base/text.h"
#include "core/genes/gene_analysis.h"
#include "core/genotype/snp_network.h"
#include "core/guided/guided_search.h"
#include "core/io/genes/gene_lists.h"
#include "core/kernels/device.h"
#include "core/stats/tails.h"
#include "tests/reference/dense_gene_scores.h"
#include "tests/support/family_cohort.h"
#include "tests/support/random_cohort.h"
#include "tests/support/test_support.h"

using namespace interloci;
using namespace interloci::genes;
using namespace interloci::test;

namespace {

using Calls = std::span<const std::uint8_t>;
using Edges = std::vector<std::pair<std::size_t, std::size_t>>;

std::vector<Index> run_of(Index first, std::size_t count) {
    std::vector<Index> snps = first_indices(first + count);
    snps.erase(snps.begin(), snps.begin() + first);
    return snps;
}

/// Unrelated samples. The SNPs of the second half of each chromosome copy their neighbours in part.
Cohort cohort_with_ld(TraitKind kind) {
    Cohort cohort = family_cohort({.snps = 300,
                                   .samples = 700,
                                   .family_size = 1,
                                   .kind = kind,
                                   .genetic_variance = 0,
                                   .covariates = 2,
                                   .missing_rate = 0.02,
                                   .lowest_frequency = 0.2});
    Random random(5);
    for (Index snp = 0; snp < 300; ++snp) {
        for (std::size_t sample = 0; sample < 700 && snp % 30 > 15; ++sample) {
            if (random.uniform() < 0.8) {
                cohort.genotypes.set_call(snp, sample, cohort.genotypes.call(snp - 1, sample));
            }
        }
    }
    return cohort;
}

/// Genes G0, G1 and so on, of `size` SNPs each.
GeneQuestion question_of(const Cohort& cohort, std::size_t size) {
    GeneQuestion question{.model = usual_model(cohort.trait.kind), .kernels = usable_kernels().front()};
    for (Index first = 0; first < cohort.variants.size(); first += size) {
        question.genes.push_back({"G" + std::to_string(first / size), cohort.variants[first].chrom,
                                  cohort.variants[first].pos, cohort.variants[first + size - 1].pos,
                                  run_of(first, size)});
    }
    return question;
}

GeneResults results_of(const Cohort& cohort, const GeneQuestion& question) {
    SerialRunner runner;
    GeneAnalysis analysis(cohort, question, runner);
    analysis.scan(runner);
    return analysis.results(runner);
}

std::string bytes_of(const std::vector<GeneTestRow>& rows, double p_max = 1) {
    std::string bytes;
    for (const GeneTestRow& row : rows) {
        if (row.p.probability() <= p_max) {
            pack_onto(bytes, row.name1, row.name2, row.p, row.p_adjusted, row.p_best, row.best_snp1);
        }
    }
    return bytes;
}

double share_under(const std::vector<GeneTestRow>& rows, double p) {
    const auto count =
        std::ranges::count_if(rows, [&](const GeneTestRow& row) { return row.p.probability() < p; });
    return static_cast<double>(count) / static_cast<double>(rows.size());
}

/// Of `count` SNPs of frequency 0.3, centred.
double burden(Calls calls, std::size_t first, std::size_t count) {
    double sum = 0;
    for (const std::uint8_t call : calls.subspan(first, count)) {
        sum += call - 0.6;
    }
    return sum;
}

bool is_a_symbol(std::string_view name) {
    return name.size() == 2 && name[0] == 'G';
}

std::string edges_in(const std::filesystem::path& path) {
    const NamedNetwork network = read_network(path, is_a_symbol);
    std::string text;
    for (const auto& [first, second] : network.edges) {
        text += fmt::format("{}-{} ", network.names[first], network.names[second]);
    }
    return text;
}

std::string sets_in(const std::filesystem::path& path) {
    std::string text;
    for (const NamedGeneSet& set : read_gene_sets(path, is_a_symbol)) {
        text += fmt::format("{}:{} ", set.name, join(set.genes, ","));
    }
    return text;
}

}  // namespace

class GenesTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void scores_and_p_values_are_those_of_dense_matrices() {
        for (const TraitKind kind : {TraitKind::Quantitative, TraitKind::CaseControl}) {
            const Cohort cohort = cohort_with_ld(kind);
            const AdjustedModel null_model(cohort, usual_model(kind));
            const ScoreModel model(cohort, null_model.samples());
            const GroupProfile anchor(model, run_of(13, 9));
            std::vector<GroupProfile> others;
            std::vector<const GroupProfile*> partners;
            others.reserve(24);
            for (Index first = 31; first < 290; first += 11) {
                partners.push_back(&others.emplace_back(model, run_of(first, 11)));
            }
            PairSums sums(model, partners, *usable_kernels().front());
            PairSums::Table table;
            sums.compute(Layer::Residuals, anchor, 1, partners.size(), table);
            for (std::size_t place = 1; place < partners.size(); ++place) {
                const auto dense = reference::dense_gene_test(cohort, null_model.samples(), anchor.snps(),
                                                              others[place].snps());
                for (std::size_t row = 0; row < 9; ++row) {
                    for (std::size_t column = 0; column < 11; ++column) {
                        // Rounding the residuals gives a score an error of about 0.01.
                        QVERIFY(std::abs(table.row(row, place)[column] - dense.scores[row][column]) < 0.05);
                    }
                }
                const PairMask mask = PairMask::of_all(anchor, others[place]);
                const GroupPair pair{model, GroupKind::Genes, anchor, others[place], mask};
                COMPARE_NEAR(pair.quick_test(table, place, 0)->p_sum.log(), dense.p_sum.log(), 0.08, 1);
                COMPARE_NEAR(pair.robust_test().p_sum.log(), dense.p_sum.log(), 0.25, 1);
            }
        }
    }

    void neither_the_kernels_nor_the_screen_change_a_result() {
        const Cohort cohort = cohort_with_ld(TraitKind::CaseControl);
        GeneQuestion question = question_of(cohort, 3);
        for (Index first = 0; first < 90; first += 6) {
            question.sets.push_back({"S" + std::to_string(first), {first, first + 1, first + 6, 99 - first}});
        }
        const GeneResults whole = results_of(cohort, question);
        QVERIFY(whole.summary.linked_pairs > 20);
        QCOMPARE(whole.summary.gene_pairs + whole.summary.linked_pairs, 100 * 99 / 2);
        QCOMPARE(whole.pairs.size(), whole.summary.gene_pairs);
        for (const KernelSet* kernels : usable_kernels()) {
            question.kernels = kernels;
            const GeneResults again = results_of(cohort, question);
            QVERIFY(bytes_of(again.pairs) == bytes_of(whole.pairs) &&
                    bytes_of(again.sets) == bytes_of(whole.sets));
        }
    }

    void p_values_are_uniform_and_the_screen_loses_none() {
        const Cohort cohort = random_cohort(
            {.snps = 1200,
             .samples = 1000,
             .kind = TraitKind::Quantitative,
             .lowest_frequency = 0.2,
             .chromosomes = 20,
             .effect = [](Calls calls) { return 0.5 * calls[7] + 0.1 * burden(calls, 100, 30); }});
        GeneQuestion question = question_of(cohort, 2);
        question.p_max = 1;
        const GeneResults whole = results_of(cohort, question);
        for (const double p : {0.1, 0.01, 0.001}) {
            COMPARE_NEAR(share_under(whole.pairs, p), p, 0.3);
        }
        question.p_max = 0.002;
        QVERIFY(bytes_of(results_of(cohort, question).pairs) == bytes_of(whole.pairs, 0.002));
    }

    void the_tail_of_a_score_is_that_of_shuffled_cases() {
        constexpr std::size_t cases = 15;
        constexpr int shuffles = 400'000;
        Random random(4);
        std::vector<double> weights(500);
        std::ranges::generate(weights, [&] { return -std::log(random.uniform()); });
        std::vector<double> residuals(weights.size(), -0.03);
        std::fill_n(residuals.begin(), cases, 0.97);
        std::fill_n(weights.begin(), cases, 1.9);
        const double mean = cases * std::accumulate(weights.begin(), weights.end(), 0.0) / 500;
        const auto score = [&] { return std::abs(std::accumulate(&weights[0], &weights[cases], -mean)); };
        const double observed = score();
        const double p = chi_square_tail(ScoreTail(residuals).chi_square(weights), 1).probability();
        double further = 0;
        for (int shuffle = 0; shuffle < shuffles; ++shuffle) {
            for (std::size_t place = 0; place < cases; ++place) {
                std::swap(weights[place], weights[place + random.below(weights.size() - place)]);
            }
            further += score() >= observed ? 1 : 0;
        }
        QVERIFY(further > 50 && further < 0.005 * shuffles);
        COMPARE_NEAR(p * shuffles, further, 0.25);
    }

    void one_outlier_cannot_carry_a_score() {
        Random random(6);
        std::vector<double> residuals(400);
        std::ranges::generate(residuals, [&] { return random.normal() - 0.1; });
        residuals[0] -= std::accumulate(residuals.begin(), residuals.end(), 0.0);
        std::vector<double> weights(400);
        weights[0] = 1;
        QVERIFY(residuals[0] > 20);
        QVERIFY(chi_square_tail(ScoreTail(residuals).chi_square(weights), 1).probability() > 0.02);
    }

    void few_cases_keep_most_of_their_low_p_values() {
        const Cohort cohort = random_cohort(
            {.snps = 750, .samples = 1000, .lowest_frequency = 0.2, .chromosomes = 10, .effect = [](Calls) {
                 return -3.2;
             }});
        const double share = share_under(results_of(cohort, question_of(cohort, 3)).pairs, 0.002);
        QVERIFY2(share > 0.0013 && share < 0.0027, qPrintable(QString::number(share)));
    }

    void rare_alleles_few_cases_and_a_variance_locus_give_no_excess() {
        Random random(3);
        const std::vector<CohortRecipe> recipes{
            {.snps = 500,
             .samples = 2000,
             .lowest_frequency = 0.005,
             .highest_frequency = 0.05,
             .chromosomes = 10,
             .effect = [](Calls) { return -3.5; }},
            {.snps = 500,
             .samples = 1000,
             .kind = TraitKind::Quantitative,
             .chromosomes = 10,
             .effect = [&](Calls calls) { return 1.5 * (calls[3] + calls[203]) * random.normal(); }}};
        for (const CohortRecipe& recipe : recipes) {
            const Cohort cohort = random_cohort(recipe);
            const GeneResults results = results_of(cohort, question_of(cohort, 5));
            QVERIFY(share_under(results.pairs, 0.01) < 0.015);
            QVERIFY(results.pairs.front().p.probability() > 1e-6);
        }
    }

    void one_family_of_cases_makes_no_finding() {
        Cohort cohort = random_cohort({.snps = 600,
                                       .samples = 1500,
                                       .lowest_frequency = 0.01,
                                       .highest_frequency = 0.03,
                                       .chromosomes = 10,
                                       .effect = [](Calls) { return -4.0; }});
        Random random(8);
        for (Index snp = 0; snp < 600; ++snp) {
            const bool is_shared = random.uniform() < 0.04;
            for (std::size_t sample = 0; sample < 5 && is_shared; ++sample) {
                cohort.genotypes.set_call(snp, sample, 1);
                cohort.trait.values[sample] = 1;
            }
        }
        const GeneQuestion question = question_of(cohort, 5);
        QVERIFY(!results_of(cohort, question).pairs.front().passes_correction());
        // Six unrelated cases who share only two alleles are a finding.
        for (std::size_t sample = 1005; sample < 1500; ++sample) {
            const std::uint8_t call = sample < 1011 ? 1 : 0;
            cohort.genotypes.set_call(7, sample, call);
            cohort.genotypes.set_call(307, sample, call);
            cohort.trait.values[sample] = call == 1 ? 1 : cohort.trait.values[sample];
        }
        const GeneTestRow best = results_of(cohort, question).pairs.front();
        QVERIFY(best.passes_correction() && best.title() == "G1 × G61");
    }

    void many_weak_pairs_add_up_in_two_genes_and_in_their_sets() {
        const Cohort cohort = random_cohort(
            {.snps = 300,
             .samples = 3000,
             .kind = TraitKind::Quantitative,
             .lowest_frequency = 0.3,
             .highest_frequency = 0.3,
             .chromosomes = 10,
             .effect = [](Calls calls) { return 0.11 * burden(calls, 10, 5) * burden(calls, 100, 5); }});
        GeneQuestion question = question_of(cohort, 5);
        question.sets = {{"Both", {2, 20, 40}}, {"Neither", {7, 14, 50}}};
        const GeneResults results = results_of(cohort, question);
        const GeneTestRow& best = results.pairs.front();
        QCOMPARE(best.title(), "G2 × G20");
        QVERIFY(best.is_finding() && best.p_sum < best.p_best);
        COMPARE_NEAR(best.p_adjusted.log(), best.p.log() + std::log(results.summary.gene_pairs), 1e-9);
        QCOMPARE(results.sets.size(), 3);
        QVERIFY(results.sets[0].title() == "Both" && results.sets[0].is_finding());
        QCOMPARE(results.sets[0].snp_pairs, 3 * 25 + 3 * 6);  // Neighbours are within a megabase.

        question.edges = {{2, 20}, {5, 30}};
        const GeneResults along = results_of(cohort, question);
        QCOMPARE(along.pairs.size(), 2);
        COMPARE_NEAR(along.pairs[0].p_adjusted.log(), best.p.log() + std::log(2), 1e-9);
    }

    void genes_in_ld_with_an_interaction_echo_it() {
        Cohort cohort = family_cohort(
            {.snps = 200, .samples = 1500, .family_size = 1, .genetic_variance = 0, .lowest_frequency = 0.5});
        Random random(2);
        for (std::size_t sample = 0; sample < 1500; ++sample) {
            const int call = cohort.genotypes.call(3, sample);
            cohort.trait.values[sample] += 1.5 * (call - 1) * (cohort.genotypes.call(103, sample) - 1);
            if (random.uniform() < 0.4) {
                cohort.genotypes.set_call(8, sample, call);
            }
        }
        const GeneResults results = results_of(cohort, question_of(cohort, 5));
        QCOMPARE(std::ranges::count_if(results.pairs, &GeneTestRow::is_finding), 1);
        QCOMPARE(results.pairs[1].title(), "G1 × G20");
        QCOMPARE(results.pairs[1].echo_of, (std::vector<std::string>{"G0", "G20"}));
    }

    void effects_that_multiply_are_graded_scale_dependent() {
        Cohort cohort = random_cohort(
            {.snps = 100,
             .samples = 3000,
             .kind = TraitKind::Quantitative,
             .lowest_frequency = 0.3,
             .highest_frequency = 0.3,
             .chromosomes = 10,
             .effect = [](Calls calls) { return 0.7 * (burden(calls, 10, 5) + burden(calls, 50, 5)); }});
        for (double& value : cohort.trait.values) {
            value = std::exp(0.3 * value);
        }
        const GeneTestRow best = results_of(cohort, question_of(cohort, 5)).pairs.front();
        QCOMPARE(best.title(), "G2 × G10");
        QCOMPARE(best.grade, Grade::ScaleDependent);
    }

    void a_snp_belongs_to_the_genes_that_hold_it_or_else_to_the_nearest() {
        const GeneTable table(
            {{"1", 1000, 5000, "A", "+"}, {"1", 4000, 6000, "B", "+"}, {"1", 9000, 9500, "C", "+"}}, {},
            {{"OLD", "B"}, {"TWO", "A"}, {"TWO", "B"}});
        std::vector<Variant> variants;
        for (const std::int64_t pos : {0, 2000, 4500, 6900, 7400}) {
            variants.push_back({std::to_string(pos), "1", pos, "A", "G"});
        }
        GeneMap map(table, variants, 1000);
        QCOMPARE(map.genes().size(), 2);
        QCOMPARE(map.genes()[map.genes_named("a")[0]].snps, (std::vector<Index>{1, 2}));
        QCOMPARE(map.genes()[map.genes_named("OLD")[0]].snps, (std::vector<Index>{2, 3}));
        QVERIFY(map.knows("C") && map.genes_named("C").empty() && !map.knows("TWO"));
    }

    void a_network_counts_no_fewer_sets_than_it_connects() {
        const std::vector<std::vector<Index>> nodes{{0, 1}, {1, 2, 3}, {4}, {5, 6}, {7, 8}, {9}};
        const Edges edges{{0, 1}, {1, 2}, {2, 1}, {3, 3}, {2, 4}};
        const SnpNetwork network(11, nodes, edges);
        for (Index first = 0; first < 11; ++first) {
            for (Index second = 0; second < 11; ++second) {
                const auto is_in = [&](Index snp, std::size_t node) {
                    return std::ranges::count(nodes[node], snp) > 0;
                };
                const bool is_joined = first != second && std::ranges::any_of(edges, [&](const auto& edge) {
                                           return (is_in(first, edge.first) && is_in(second, edge.second)) ||
                                                  (is_in(second, edge.first) && is_in(first, edge.second));
                                       });
                QCOMPARE(network.joins(first, second), is_joined);
                QCOMPARE(std::ranges::count(network.partners_of(first), second), is_joined ? 1 : 0);
            }
        }
        std::array<double, 12> connected{};
        for (unsigned bits = 1; bits < 1U << 11; ++bits) {
            std::vector<Index> members = first_indices(11);
            std::erase_if(members, [&](Index snp) { return (bits >> snp & 1) == 0; });
            connected.at(members.size()) += network.connects(members) ? 1 : 0;
        }
        QCOMPARE(network.pair_count(), connected[2]);
        QVERIFY(network.connects(std::array<Index, 4>{7, 0, 4, 2}) &&
                !network.connects(std::array<Index, 3>{0, 4, 7}));
        for (int order = 3; order <= 8; ++order) {
            QVERIFY(network.most_connected_sets(order) >= connected.at(order));
        }
    }

    void the_guided_search_keeps_to_the_edges() {
        const Cohort cohort =
            random_cohort({.snps = 150, .samples = 1500, .lowest_frequency = 0.3, .effect = [](Calls calls) {
                               return (calls[3] > 0 && calls[70] > 0 && calls[140] > 0 ? 1.5 : 0) +
                                      (calls[10] > 0 && calls[20] > 0 ? 1.5 : 0) - 1;
                           }});
        std::vector<std::vector<Index>> nodes;
        Edges edges{{3, 70}, {70, 140}};
        for (Index snp = 0; snp < 150; ++snp) {
            nodes.push_back({snp});
            edges.emplace_back(snp, (snp + 1) % 150);
        }
        const SnpNetwork network(150, nodes, edges);
        SerialRunner runner;
        const GuidedSearch search = guided_search(cohort, 1, runner, {}, &network);
        QCOMPARE(std::ranges::count(search.sets, std::vector<Index>{3, 70, 140}, &GuidedSet::snps), 1);
        QVERIFY(std::ranges::all_of(search.sets,
                                    [&](const GuidedSet& set) { return network.connects(set.snps); }));
    }

    void networks_are_read_as_they_are_published_and_typed() {
        const ScratchFolder folder;
        for (const char* text :
             {"GA\tGB\nGA\tGC\n", "GA GB 0.9\r\n\r\nGA  GC 0.4", "My network\nleft;right\nGA;GB\nGA;GC\n",
              "#node1\tnode2\tscore\nGA\tGB\t1\nGA\tGC\t1\n", "GA pp GB GC\n",
              "\"\",\"a\",\"b\"\n\"1\",\"GA\",\"GB\"\n\"2\",\"GA\",\"GC\"\n",
              "#ID\tOfficial Symbol A\tOfficial Symbol B\tSynonyms\n1\tGA\tGB\tGX\n2\tGA\tGC\tGY\n"}) {
            QCOMPARE(edges_in(folder.write("edges.txt", text)), "GA-GB GA-GC ");
        }
        QCOMPARE(problem_of([&] { edges_in(folder.write("edges.txt", "GA\tGB\nGC\n")); }).value().line, 2);
        VERIFY_CONTAINS(
            problem_of([&] { edges_in(folder.write("edges.txt", "GA GB GC\nGD GE\n")); }).value().cause,
            "More than two columns");
        VERIFY_CONTAINS(problem_of([&] { edges_in(folder.write("edges.txt", "# nothing\n")); }).value().cause,
                        "no edge");
    }

    void gene_sets_are_read_with_or_without_descriptions() {
        const ScratchFolder folder;
        for (const char* text :
             {"Cell cycle\thttp://x\tGA\tGB\nRepair\t\tGC\t\t\n",
              "Cell cycle,na,GA,GB\r\nRepair,\"a, b\",GC,\r\n", "Cell cycle\tGA\tGB\nRepair\tGC\n",
              "set\tgene\nCell cycle\tGA\nRepair\tGC\nCell cycle\tGB\n"}) {
            QCOMPARE(sets_in(folder.write("sets.gmt", text)), "Cell cycle:GA,GB Repair:GC ");
        }
        QCOMPARE(problem_of([&] { sets_in(folder.write("sets.gmt", "A\tna\tGA\tGB\nA\tna\tGC\tGD\n")); })
                     .value()
                     .line,
                 2);
        VERIFY_CONTAINS(
            problem_of([&] { sets_in(folder.write("sets.gmt", "A\tna\t7157\t672\n")); }).value().remedy,
            "symbols");
    }
};

QTEST_GUILESS_MAIN(GenesTest)
#include "genes_test.moc"
