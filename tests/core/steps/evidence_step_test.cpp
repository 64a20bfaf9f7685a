#include <algorithm>

#include "core/base/input_file.h"
#include "core/evidence/cohorts/replication.h"
#include "core/evidence/set_tests.h"
#include "core/study/detectable_effect.h"
#include "tests/bench/trials/trials.h"
#include "tests/support/program.h"
#include "tests/support/random_cohort.h"
#include "tests/support/test_support.h"

using namespace interloci;
using test::carry_out;
using test::GivenOptions;

namespace {

using Names = std::vector<std::string>;

/// rs2 and rs25 interact as strongly as `size` says, and so do rs10, rs15 and rs20.
Dataset planted(std::uint64_t seed, double size = 1.5, TraitKind kind = TraitKind::CaseControl) {
    return test::as_dataset(test::random_cohort({.snps = 30,
                                                 .samples = 2000,
                                                 .kind = kind,
                                                 .lowest_frequency = 0.3,
                                                 .chromosomes = 30,
                                                 .seed = seed,
                                                 .effect = [=](auto calls) {
                                                     return size * ((calls[2] > 0 && calls[25] == 0) -
                                                                    (calls[10] + calls[15] + calls[20]) % 2);
                                                 }}));
}

const Finding& finding_of(const StudyResults& study, const Names& snps) {
    return study.findings.at(std::ranges::find(study.findings, snps, &Finding::snps) -
                             study.findings.begin());
}

long count_of(const StudyResults& study, Grade grade) {
    return std::ranges::count(study.findings, grade, &Finding::grade);
}

StudyResults run(const GivenOptions& options) {
    carry_out(Command::Run, options);
    return read_study(options.at("out"));
}

StudyResults run_shared(const test::ScratchFolder& folder, const std::filesystem::path& bed,
                        GivenOptions options = {}) {
    options.insert(
        {{"bfile", bed.string()}, {"out", folder.path("study")}, {"method", "single-snp"}, {"order", "2"}});
    return run(options);
}

void swap_alleles(Dataset& dataset, Index snp) {
    dataset.genotypes.swap_alleles(snp);
    std::swap(dataset.variants[snp].counted_allele, dataset.variants[snp].other_allele);
}

void set_alleles(Dataset& dataset, Index snp, const char* counted, const char* other) {
    dataset.variants[snp].counted_allele = counted;
    dataset.variants[snp].other_allele = other;
}

}  // namespace

class EvidenceStepTest : public QObject {
    Q_OBJECT
    const Names pair{"rs2", "rs25"};
    const Names triple{"rs10", "rs15", "rs20"};

private Q_SLOTS:
    void nothing_before_the_final_test_sees_the_held_out_trait() {
        const test::ScratchFolder folder;
        const auto hold_out = [&](const Dataset& dataset, const char* name) {
            GivenOptions options = test::quick_run_of(dataset, folder.path(name));
            options.insert({{"holdout", "0.4"}, {"hwe", "0.1"}, {"snp-stats", ""}});
            return run(options);
        };
        Dataset dataset = planted(2, 2.5);
        const StudyResults real = hold_out(dataset, "real");
        const EvidenceSummary& summary = real.newest_run()->evidence.value();
        QCOMPARE(real.newest_run()->data.samples, 1200);
        QCOMPARE(summary.held_out_samples, 800);
        const Finding& best = real.findings.front();
        QCOMPARE(best.grade, Grade::Significant);
        COMPARE_NEAR(best.p_adjusted.log(), best.p_holdout.log() + std::log(summary.held_out_tests), 1e-6);

        for (const auto& row : test::read_rows(real.folder / "removed_samples.tsv")) {
            const std::size_t sample = std::stoul(row.at("IID").substr(1));
            dataset.traits.front().values[sample] = sample % 3 == 0 ? 1 : 0;
        }
        const StudyResults scrambled = hold_out(dataset, "scrambled");
        for (const char* table :
             {"qc.tsv", "snp_stats.tsv", "single.tsv", "ranking.tsv", "pairs.tsv", "combinations.tsv"}) {
            QCOMPARE(read_file(scrambled.folder / table), read_file(real.folder / table));
        }
        QCOMPARE(count_of(scrambled, Grade::Significant), 0);
    }

    void too_few_held_out_samples_are_refused() {
        const test::ScratchFolder folder;
        GivenOptions options =
            test::quick_run_of(test::as_dataset(test::random_cohort({.samples = 60})), folder.path("few"));
        options["holdout"] = "0.05";
        VERIFY_CONTAINS(test::problem_of([&] { run(options); }).value().remedy, "larger share");
        QVERIFY(!std::filesystem::exists(options.at("out")));
    }

    void permutations_rank_a_pair_among_the_best_of_shuffled_scans() {
        const test::ScratchFolder folder;
        GivenOptions options = test::quick_run_of(planted(1), folder.path("data"));
        options["permutations"] = "19";
        VERIFY_CONTAINS(carry_out(Command::Run, options), "no association at all");
        const StudyResults study = read_study(options.at("out"));
        COMPARE_NEAR(finding_of(study, pair).p_permutation.probability(), 0.05, 1e-6);
        QVERIFY(finding_of(study, triple).p_permutation.is_missing());
        QVERIFY(study.findings.back().p_permutation.probability() > 0.5);
    }

    void findings_replicate_whichever_allele_and_strand_the_second_cohort_names() {
        for (const TraitKind kind : {TraitKind::CaseControl, TraitKind::Quantitative}) {
            const test::ScratchFolder folder;
            const StudyResults study = run(test::quick_run_of(planted(1, 1.5, kind), folder.path("first")));
            const auto replicate_in = [&](const Dataset& second, GivenOptions options = {}) {
                options.insert({{"study", study.folder},
                                {"bfile", test::quick_run_of(second, folder.path("second")).at("bfile")},
                                {"keep-allele-order", ""}});
                carry_out(Command::Replicate, options);
                return read_study(study.folder);
            };
            Dataset second = planted(2, 1.5, kind);
            const StudyResults plain = replicate_in(second);
            QCOMPARE(count_of(plain, Grade::Replicated), 2);
            QCOMPARE(plain.findings.size(), study.findings.size());
            QVERIFY(!plain.is_stale(Step::Pairs) && plain.newest_run()->replication->samples == 2000);

            set_alleles(second, 2, "T", "C");
            swap_alleles(second, 2);
            swap_alleles(second, 15);
            set_alleles(second, 25, "T", "C");
            const StudyResults turned = replicate_in(second);
            for (const Names& snps : {pair, triple}) {
                QCOMPARE(finding_of(turned, snps).grade, Grade::Replicated);
                QCOMPARE(finding_of(turned, snps).p_replication.log(),
                         finding_of(plain, snps).p_replication.log());
            }

            // Another allele of a split multiallelic site comes first, under the same ID.
            Dataset split = second;
            split.variants[1].id = split.variants[2].id;
            set_alleles(split, 1, "A", "C");
            QCOMPARE(finding_of(replicate_in(split), pair).p_replication.log(),
                     finding_of(plain, pair).p_replication.log());

            set_alleles(second, 2, "A", "C");
            second.variants[10].id = "another";
            const StudyResults unmatched = replicate_in(second);
            QCOMPARE(finding_of(unmatched, pair).replication, replication_outcome::other_alleles);
            QCOMPARE(finding_of(unmatched, triple).replication, replication_outcome::absent_snp);
            for (const double size : {0.0, -1.5}) {
                const StudyResults failed = replicate_in(planted(3, size, kind));
                QCOMPARE(count_of(failed, Grade::Significant), 2);
                QCOMPARE(finding_of(failed, pair).replication, replication_outcome::not_confirmed);
            }
            VERIFY_CONTAINS(test::problem_of([&] { replicate_in(planted(1, 1.5, kind)); }).value().cause,
                            "can confirm nothing");
        }
    }

    void alleles_that_do_not_tell_the_strand_are_refused() {
        const auto match = [](const char* study, const char* second, bool has_same_strand = false) {
            return match_alleles({"", "", 0, {study[0]}, {study[1]}}, {"", "", 0, {second[0]}, {second[1]}},
                                 has_same_strand);
        };
        using enum AlleleMatch;
        QCOMPARE(match("AT", "AT"), Ambiguous);
        QCOMPARE(match("CG", "gc"), Ambiguous);
        QCOMPARE(match("CG", "gc", true), Swapped);
        QCOMPARE(match("AG", "TC"), Same);
        QCOMPARE(match("AG", "TC", true), Different);
        QCOMPARE(match("AG", "AC"), Different);
        QCOMPARE(match("AG", "0T"), Swapped);
        QCOMPARE(match("ID", "DI"), Swapped);
        // PLINK's .raw files name one allele alone.
        QCOMPARE(match("A0", "A0", true), Same);
        QCOMPARE(match("A0", "G0", true), Swapped);
        QCOMPARE(match("A0", "A0"), Ambiguous);
    }

    void genes_are_ranked_and_looked_up() {
        const test::ScratchFolder folder;
        Dataset dataset = planted(1);
        dataset.keep_snps(std::vector<Index>{2, 3, 25});
        // Two within PTPN22, which lies on the reverse strand, and one within NOD2.
        dataset.variants = {{"rs2", "1", 114'377'568, "A", "G"},
                            {"rs3", "1", 114'380'000, "A", "G"},
                            {"rs25", "16", 50'745'926, "A", "G"}};
        GivenOptions options = test::quick_run_of(dataset, folder.path("data"));
        options["gene-list"] = folder.write("genes.txt", "# Mine\nptpn22, CARD15\nBRCA1\nNOSUCH1\n");
        VERIFY_CONTAINS(test::problem_of([&] { run(options); }).value().remedy, "--build");
        options["build"] = "GRCh37";
        VERIFY_CONTAINS(carry_out(Command::Run, options), "NOSUCH1");
        const StudyResults study = read_study(options.at("out"));
        QCOMPARE(finding_of(study, pair).genes, (Names{"PTPN22", "NOD2"}));
        QCOMPARE(finding_of(study, pair).gene_distances, (std::vector<double>{0, 0}));
        QCOMPARE(test::read_rows(study.folder / "genes.tsv").size(), 2U);
        const test::Rows rows = test::read_rows(study.folder / "gene_lookup.tsv");
        QCOMPARE(rows.size(), 4U);
        QCOMPARE(rows[0].at("snps"), "rs2,rs3");
        QCOMPARE(rows[0].at("ranks_in_chrom"), "1,2");
        QCOMPARE(rows[1].at("gene"), "NOD2");
        QCOMPARE(rows[1].at("finding_snps"), "rs25");
        QCOMPARE(rows[2].at("typed_snps"), "0");
        QCOMPARE(rows[3].at("gene"), "NA");
    }

    void the_detectable_effect_is_found_four_times_in_five() {
        constexpr double threshold = 1e-7;
        constexpr double mean = 2 * typical_allele_frequency;
        for (const TraitKind kind : {TraitKind::Quantitative, TraitKind::CaseControl}) {
            DataSummary data;
            data.trait_kind = kind;
            data.samples = kind == TraitKind::CaseControl ? 4000 : 1000;
            data.cases = 2000;
            const double effect = detectable_effect(data, threshold);
            const double slope =
                kind == TraitKind::CaseControl ? std::log(effect) : std::sqrt(effect / (1 - effect)) / 0.42;
            int found = 0;
            for (std::uint64_t seed = 1; seed <= 400; ++seed) {
                const Cohort cohort = test::random_cohort(
                    {.snps = 2,
                     .samples = static_cast<std::size_t>(data.samples),
                     .kind = kind,
                     .lowest_frequency = typical_allele_frequency,
                     .highest_frequency = typical_allele_frequency,
                     .seed = seed,
                     .effect = [=](auto calls) { return slope * (calls[0] - mean) * (calls[1] - mean); }});
                const AdjustedModel trait(cohort.trait, {}, usual_model(kind));
                found +=
                    interaction_test(SetTable(cohort.genotypes, first_indices(2), trait), 1).p.probability() <
                            2 * threshold
                        ? 1
                        : 0;
            }
            COMPARE_NEAR(found / 400.0, 0.8, 0.12);
        }
    }

    void the_arabidopsis_pair_is_found_and_depends_on_scale() {
        const test::ScratchFolder folder;
        const Finding best = run({{"example", "arabidopsis"},
                                  {"out", folder.path("study")},
                                  {"method", "single-snp"},
                                  {"order", "2"}})
                                 .findings.at(0);
        QCOMPARE(best.snps, (Names{"GH.250C", "GH.117C"}));
        QCOMPARE(best.grade, Grade::ScaleDependent);
        QVERIFY(best.p_other_scale.probability() > 1e-4);
    }

    void asthma_has_nothing_significant_and_says_what_it_could_have_found() {
        const auto bed = test::shared_data("test-only/asthma/asthma.bed");
        REQUIRE_FILE(bed);
        const test::ScratchFolder folder;
        const std::string said = carry_out(Command::Run, {{"bfile", bed},
                                                          {"out", folder.path("study")},
                                                          {"method", "single-snp"},
                                                          {"top", "100"},
                                                          {"covar", bed.parent_path() / "asthma.covar"}});
        VERIFY_CONTAINS(said, "No interaction is significant");
        VERIFY_CONTAINS(said, "odds ratio of about");
    }

    void the_pair_of_mdr2_is_first() {
        const auto bed = test::shared_data("test-only/mdr_cran/mdr2.bed");
        REQUIRE_FILE(bed);
        QCOMPARE(run_shared(test::ScratchFolder(), bed).findings.at(0).snps, (Names{"SNP.4", "SNP.9"}));
    }

    void coat_colour_has_an_artefact_of_ld_and_a_pair_that_depends_on_scale() {
        const auto bed = test::shared_data("test-only/mouse_coat/mouse_coat.bed");
        REQUIRE_FILE(bed);
        const test::ScratchFolder folder;
        const Names agouti_and_tyrp1{"rs6300182", "rs13477796"};
        const StudyResults odds = run_shared(folder, bed, {{"chr", "2,4"}});
        const Finding& linked = finding_of(odds, {"rs6376291", "rs3712016"});
        QCOMPARE(linked.grade, Grade::LikelyArtefact);
        QVERIFY(linked.has_flag(Flag::NearbySnp));
        QCOMPARE(finding_of(odds, agouti_and_tyrp1).grade, Grade::ScaleDependent);
        QCOMPARE(finding_of(odds, agouti_and_tyrp1).other_scale, "risk");

        const Finding risk = run_shared(folder, bed, {{"chr", "2,4"}, {"model", "linear"}}).findings.at(0);
        QCOMPARE(risk.snps, agouti_and_tyrp1);
        QCOMPARE(risk.grade, Grade::ScaleDependent);
    }
};

QTEST_GUILESS_MAIN(EvidenceStepTest)
#include "evidence_step_test.moc"
