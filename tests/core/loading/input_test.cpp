#include <fmt/format.h>

#include <QStandardPaths>

#include "core/base/input_file.h"
#include "core/base/memory_limit.h"
#include "core/base/random.h"
#include "core/base/text.h"
#include "core/io/plink/plink_binary.h"
#include "core/pipeline/analysis.h"
#include "tests/support/program.h"
#include "tests/support/random_cohort.h"
#include "tests/support/test_support.h"

using namespace interloci;
using namespace std::string_literals;
namespace fs = std::filesystem;

namespace {

using Options = std::vector<std::pair<std::string, std::string>>;
using CellOfSample = std::function<std::string(std::size_t sample)>;
constexpr std::size_t sample_count = 120;

double number_in(const std::map<std::string, std::string>& row, const char* column) {
    return parse_number(row.at(column)).value();
}

/// A fileset of samples s0, s1 and so on, and what `qc` makes of it.
class Bench {
public:
    explicit Bench(std::size_t snps = 12)
        : data(test::as_dataset(
              test::random_cohort({.snps = snps, .samples = sample_count, .lowest_frequency = 0.2}))) {}

    std::string table(const std::string& header, const CellOfSample& cells) const {
        std::string text = "IID " + header + '\n';
        for (std::size_t sample = 0; sample < sample_count; ++sample) {
            text += fmt::format("s{} {}\n", sample, cells(sample));
        }
        return folder.write("table.txt", text);
    }

    /// Returns the notices, and then the error if there is one.
    std::string run(const Options& options) {
        AnalysisPlan plan(Command::Qc);
        plan.set(option::bfile, folder.path("data").string());
        plan.set(option::out, folder.path("study").string());
        for (const auto& [name, value] : options) {
            plan.set(option_declaration(name), value);
        }
        if (!fs::exists(plan.text(option::bfile) + ".bed")) {
            write_plink(data, plink_files(plan.text(option::bfile)));
        }
        std::string said;
        const auto listen = [&](const ProgressEvent& event) {
            said +=
                std::holds_alternative<Notice>(event) ? std::get<Notice>(event).text.english() + '\n' : "";
        };
        const auto problem = test::problem_of([&] { run_analysis(plan, Cancellation(), listen, {}); });
        return problem
                   ? said + fmt::format("Exit {}: {}", static_cast<int>(problem->status), problem->message())
                   : said;
    }

    test::Rows rows(const std::string& name) const { return test::read_rows(folder.path("study/" + name)); }
    std::string text(const std::string& name) const { return read_file(folder.path("study/" + name)); }
    DataSummary summary() const { return read_study(folder.path("study")).newest_run()->data; }

    std::map<std::string, std::string> single(const std::string& snp) const {
        const test::Rows all = rows("single.tsv");
        return all.at(std::ranges::find_if(all, [&](const auto& row) { return row.at("snp") == snp; }) -
                      all.begin());
    }

    test::ScratchFolder folder;
    Dataset data;
};

std::string age_of(std::size_t sample) {
    return std::to_string(20 + sample * 7 % 41);
}

std::string site_of(std::size_t sample) {
    return std::array{"York", "Bath", "york", "Hull"}.at(sample % 4);
}

std::string real_data() {
    return test::shared_data("test-only/snpstats_chr10/snpstats_chr10");
}

}  // namespace

class InputTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void covariates_are_named_counted_and_never_ignored() {
        Bench bench;
        bench.run({});
        const DataSummary plain = bench.summary();
        const std::string table = bench.table("age site note", [](std::size_t sample) {
            return fmt::format("{} {} tube{}", sample == 3 ? "NA" : age_of(sample), site_of(sample), sample);
        });
        VERIFY_CONTAINS(bench.run({{"covar", table}}), "Exit 3: " + table + ", line 2: The covariate 'note'");
        VERIFY_CONTAINS(bench.run({{"covar", table}, {"covar-name", "site,AGE"}}),
                        "Left out 1 sample with a missing covariate: 'age' for 1.");
        const DataSummary adjusted = bench.summary();
        QCOMPARE(join(adjusted.covariates, " "), "site=Bath site=Hull age"s);
        QCOMPARE(adjusted.samples, 119);
        QCOMPARE(bench.rows("qc.tsv").back().at("samples"), "119"s);
        VERIFY_CONTAINS(bench.text("removed_samples.tsv"), "s3\tcovariates\tNA\n");
        VERIFY_CONTAINS(bench.run({{"covar-name", "age"}}), "Exit 2");

        bench.run({{"covar", table}, {"covar-name", "site"}});
        QVERIFY(bench.summary().samples == plain.samples && bench.summary().fingerprint != plain.fingerprint);
    }

    void a_covariate_takes_away_the_effect_that_it_causes() {
        Bench bench;
        Random random(1);
        std::vector<double> exposure(sample_count);
        bench.data.traits[0].kind = TraitKind::Quantitative;
        for (std::size_t sample = 0; sample < sample_count; ++sample) {
            exposure[sample] = 2 * bench.data.genotypes.call(5, sample) + random.normal();
            bench.data.traits[0].values[sample] = 3 * exposure[sample] + random.normal();
        }
        bench.run({});
        QVERIFY(std::abs(number_in(bench.single("rs5"), "beta")) > 10 * number_in(bench.single("rs5"), "se"));
        bench.run({{"covar", bench.table("exposure", [&](std::size_t sample) {
                        return std::to_string(exposure[sample]);
                    })}});
        QVERIFY(std::abs(number_in(bench.single("rs5"), "beta")) < 3 * number_in(bench.single("rs5"), "se"));
    }

    void useless_covariates_are_dropped_by_name() {
        Bench bench;
        const std::string said =
            bench.run({{"covar", bench.table("lab age months site in_hull empty", [](std::size_t sample) {
                            return fmt::format("{} {} {} {} {:d} NA", sample < 50 ? "NA" : "4",
                                               age_of(sample), 12 * std::stoi(age_of(sample)),
                                               site_of(sample), site_of(sample) == "Hull");
                        })}});
        VERIFY_CONTAINS(said, "'lab' is dropped: it is constant");
        VERIFY_CONTAINS(said, "'empty' is dropped: it has no value");
        VERIFY_CONTAINS(said, "collinear with the covariates before: 'months', 'in_hull'.");
        QCOMPARE(join(bench.summary().covariates, " "), "age site=Bath site=Hull"s);
        QCOMPARE(bench.summary().samples, 120);
        VERIFY_CONTAINS(bench.run({{"covar", bench.table("site",
                                                         [](std::size_t sample) {
                                                             return sample == 9 ? "Yrok" : site_of(sample);
                                                         })}}),
                        "1 group of just one sample, such as 'Yrok'");
    }

    void covariates_that_leave_nothing_to_find_are_refused() {
        Bench bench;
        const auto is_case = [&](std::size_t sample) { return bench.data.traits[0].values[sample] == 1; };
        const auto outcome = [&](const std::string& header, const CellOfSample& cells) {
            return bench.run({{"covar", bench.table(header, cells)}});
        };
        VERIFY_CONTAINS(outcome("age cohort",
                                [&](std::size_t sample) {
                                    return age_of(sample) +
                                           (is_case(sample) ? " RA" : (sample % 2 == 0 ? " NBS" : " BC"));
                                }),
                        "The covariate 'cohort' is the trait");
        VERIFY_CONTAINS(outcome("age shifted",
                                [&](std::size_t sample) {
                                    return fmt::format("{0} {0}.{1}", age_of(sample),
                                                       is_case(sample) ? 5 : 0);
                                }),
                        "Together the covariates are the trait");
        VERIFY_CONTAINS(
            outcome("onset", [&](std::size_t sample) { return is_case(sample) ? age_of(sample) : "NA"; }),
            "in which the trait is constant");
        VERIFY_CONTAINS(outcome("age", [](std::size_t sample) { return sample < 4 ? age_of(sample) : "-9"; }),
                        "known for 4 samples, too few");
        VERIFY_CONTAINS(outcome("row", [](std::size_t sample) { return std::to_string(sample); }),
                        "looks like an ID");
        std::string header;
        std::string values;
        for (int column = 0; column < 201; ++column) {
            header += fmt::format(" c{}", column);
            values += " 1";
        }
        VERIFY_CONTAINS(outcome(header, [&](std::size_t) { return values; }),
                        "more than 200 covariate columns");
        QVERIFY(!fs::exists(bench.folder.path("study")));
    }

    void components_are_saved_and_do_not_depend_on_threads() {
        Bench bench(1500);
        bench.run({{"pcs", "3"}, {"threads", "1"}});
        const std::string saved = bench.text("pcs.tsv");
        const DataSummary first = bench.summary();
        const double beta = number_in(bench.single("rs1"), "beta");
        QCOMPARE(join(first.covariates, " "), "PC1 PC2 PC3"s);
        QCOMPARE(bench.rows("pc_variance.tsv").size(), 3U);
        bench.run({{"pcs", "3"}, {"threads", "3"}});
        QCOMPARE(bench.summary().fingerprint, first.fingerprint);
        const std::string copy = bench.folder.write("pcs.tsv", saved);
        bench.run({{"covar", copy}});
        COMPARE_NEAR(number_in(bench.single("rs1"), "beta"), beta, 1e-6);
        VERIFY_CONTAINS(bench.run({{"covar", copy}, {"pcs", "1"}}), "--pcs adds another");
        VERIFY_CONTAINS(Bench(2).run({{"pcs", "3"}}), "asks for 3 principal components, and the data give 2");
    }

    void components_remove_the_inflation_of_mixed_ancestry() {
        REQUIRE_FILE(fs::path(real_data() + ".bed"));
        Bench bench;
        bench.run({{"bfile", real_data()}, {"no-qc", ""}, {"adjust", "none"}});
        QVERIFY(bench.summary().inflation > 1.7);
        bench.run({{"bfile", real_data()}, {"no-qc", ""}});
        COMPARE_NEAR(bench.summary().inflation.value(), 1, 0.04);
        bench.run({{"bfile", real_data()}, {"no-qc", ""}, {"pcs", "2"}});
        COMPARE_NEAR(bench.summary().inflation.value(), 1, 0.03);
    }

    void measures_of_real_data_equal_those_of_plink() {
        REQUIRE_FILE(fs::path(real_data() + ".bed"));
        const std::string plink = QStandardPaths::findExecutable("plink1.9").toStdString();
        REQUIRE_TOOL(!plink.empty(), "PLINK");
        Bench bench;
        bench.run({{"bfile", real_data()}, {"no-qc", ""}, {"snp-stats", ""}});
        QCOMPARE(test::run_program(
                     plink, {"--bfile", real_data(), "--hardy", "--freq", "--missing", "--test-missing",
                             "--allow-no-sex", "--memory", "256", "--out", bench.folder.path("out")})
                     .status,
                 0);
        std::map<std::string, std::map<std::string, std::string>> ours;
        for (const auto& row : bench.rows("snp_stats.tsv")) {
            ours[row.at("snp")] = row;
        }
        for (const auto& [file, theirs, column] : {std::array{"out.hwe", "P", "p_hwe"},
                                                   {"out.frq", "MAF", "maf"},
                                                   {"out.lmiss", "F_MISS", "missing_rate"},
                                                   {"out.missing", "P", "p_differential_missingness"}}) {
            std::size_t compared = 0;
            for (const auto& row : test::read_rows(bench.folder.path(file), ' ')) {
                if (!row.contains("TEST") || row.at("TEST") == "UNAFF") {
                    // PLINK prints four digits.
                    COMPARE_NEAR(number_in(ours.at(row.at("SNP")), column), number_in(row, theirs), 6e-4);
                    ++compared;
                }
            }
            QVERIFY(compared > 28'000);
        }
    }

    void what_is_removed_is_listed_with_its_reason() {
        Bench bench;
        GenotypeMatrix& calls = bench.data.genotypes;
        std::ranges::copy(calls.row(7), calls.row(8).begin());
        for (std::size_t sample = 0; sample < 30; ++sample) {
            calls.set_call(2, sample + 10, missing_call);
            calls.set_call(3 + sample % 5, 4, missing_call);
        }
        bench.run({{"remove", bench.folder.write("samples", "s0\n")},
                   {"exclude", bench.folder.write("snps", "rs0 rs1\n")},
                   {"mind", "0.3"},
                   {"geno", "0.2"},
                   {"prune-ld", "0.9"}});
        const auto listed = [&](const char* table, const char* id) {
            std::string text;
            for (const auto& row : bench.rows(table)) {
                text += fmt::format("{} {} {}; ", row.at(id), row.at("step"), row.at("value").substr(0, 5));
            }
            return text;
        };
        QCOMPARE(listed("removed_samples.tsv", "IID"), "s0 remove NA; s4 mind 0.5; "s);
        QCOMPARE(listed("removed_snps.tsv", "snp"),
                 "rs0 exclude NA; rs1 exclude NA; rs2 geno 0.254; rs8 prune-ld 1; "s);
        VERIFY_CONTAINS(
            bench.run({{"maf", "0.5"}, {"geno", "0"}, {"extract", bench.folder.write("one", "rs2")}}),
            "Exit 3: " + bench.folder.path("data.bed").string() + ": No SNP is left after --geno");
    }

    void relatives_are_warned_of_listed_and_dropped_on_request() {
        Bench bench(1000);
        for (std::size_t snp = 0; snp < 1000; ++snp) {
            bench.data.genotypes.set_call(snp, 90, bench.data.genotypes.call(snp, 7));
        }
        const std::string said = bench.run({});
        VERIFY_CONTAINS(said, "Found 1 pair of relatives among 2 samples");
        QVERIFY(said.find("s90") == std::string::npos);
        const auto pair = bench.rows("related.tsv").at(0);
        QCOMPARE(pair.at("IID1") + pair.at("IID2") + pair.at("relation"), "s7s90duplicate"s);
        bench.run({{"drop-related", ""}});
        VERIFY_CONTAINS(bench.text("removed_samples.tsv"), "s90\tdrop-related\t0.5\n");
        QCOMPARE(bench.summary().samples, 119);
        bench.run({{"no-qc", ""}});
        QVERIFY(!fs::exists(bench.folder.path("study/related.tsv")));
        VERIFY_CONTAINS(Bench().run({{"drop-related", ""}}), "Exit 3");
    }

    void no_advice_costs_samples_and_a_costly_removal_of_relatives_is_warned_of() {
        Bench bench(1000);
        for (std::size_t snp = 0; snp < 1000; ++snp) {
            for (std::size_t twin = 0; twin < 10; ++twin) {
                bench.data.genotypes.set_call(snp, 100 + twin, bench.data.genotypes.call(snp, twin));
            }
        }
        const std::string said = bench.run({{"adjust", "none"}});
        VERIFY_CONTAINS(said, "at no cost in samples");
        QVERIFY(said.find("--drop-related") == std::string::npos);
        VERIFY_CONTAINS(bench.run({{"drop-related", ""}}), "leaves out 10 samples. That costs much power.");
    }

    void new_positions_bring_genes_and_no_build_is_guessed() {
        Bench bench(4);
        const std::string map = bench.folder.write(
            "map", "SNP;Chr;Position\nRS0;chr16;50745926\nrs1;1E+00;114377568\nrs2;1;-1\n");
        VERIFY_CONTAINS(bench.run({{"update-map", map}}), "no row for 1 SNP, such as 'rs3'");
        QCOMPARE(bench.single("rs0").at("gene"), "NA"s);
        bench.run({{"update-map", map}, {"build", "hg19"}, {"chr", "1"}});
        QCOMPARE(bench.single("rs1").at("gene"), "PTPN22"s);
        QCOMPARE(bench.rows("single.tsv").size(), 2U);
        VERIFY_CONTAINS(bench.run({{"update-map", bench.folder.write("map", "rs0 5\nrs0 6\n")}}),
                        "listed twice");
        VERIFY_CONTAINS(bench.run({{"update-map", bench.folder.write("map", "x 5\n")}}),
                        "No row names a SNP");
        bench.run({{"update-map", bench.folder.write("map", "rs0 5000000000\n")}});
        QCOMPARE(bench.single("rs0").at("pos"), "5000000000"s);
    }

    void chr_23_means_x_unless_the_numbers_run_on() {
        for (const char* last : {"22", "27"}) {
            Bench bench(3);
            bench.data.variants[0].chrom = last;
            bench.data.variants[1].chrom = "X";
            bench.data.variants[2].chrom = "1";
            bench.run({{"chr", "1-29"}});
            QCOMPARE(bench.rows("single.tsv").size(), last == "27"s ? 2U : 3U);
        }
    }

    void an_older_study_keeps_its_chromosome_set() {
        DataSummary data;
        data.chromosomes = {{"23"}};
        QCOMPARE(data.species().canonical("23"), "X"s);
        data.chromosomes.push_back({"27"});
        QCOMPARE(data.species().canonical("23"), "23"s);
    }

    void a_gene_file_must_be_of_the_same_genome() {
        Bench bench(4);
        bench.data.variants[1].pos = 1500;
        const auto outcome = [&](const std::string& genes, const char* build) {
            Options options{{"genes", bench.folder.write("genes", genes)}};
            if (*build != '\0') {
                options.emplace_back("build", build);
            }
            return bench.run(options);
        };
        VERIFY_CONTAINS(outcome("1 1000 2000 Abc -\n", ""), "taken on trust");
        QCOMPARE(bench.single("rs1").at("gene") + bench.single("rs1").at("gene_start_distance"), "Abc500"s);
        VERIFY_CONTAINS(outcome("2L 1000 2000 Abc\n", ""), "No gene is on a chromosome of the SNPs");
        VERIFY_CONTAINS(outcome("1 1000 249000000 Abc\n", "GRCh38"), "The genes are not of GRCh38");
        VERIFY_CONTAINS(outcome("#!genome-build GRCh38.p14\n1\tx\tgene\t1\t9\t.\t+\t.\tName=A\n", "GRCh37"),
                        "The genes are of 'GRCh38', and the SNPs of GRCh37");
    }

    void a_tabbed_fam_with_words_for_labels_gives_results_by_marker_with_reasons() {
        Bench bench;
        std::ranges::fill(bench.data.genotypes.row(3), 0);
        bench.run({});
        const std::string expected = bench.text("single.tsv");
        QCOMPARE(bench.single("rs3").at("p") + ' ' + bench.single("rs3").at("flags"), "NA monomorphic"s);
        std::string fam;
        for (std::size_t sample = 0; sample < sample_count; ++sample) {
            fam += fmt::format("0\ts{}\t0\t0\t0\t{}\n", sample,
                               bench.data.traits[0].values[sample] == 1 ? "Case" : "Control");
        }
        bench.folder.write("data.fam", fam);
        QVERIFY(bench.run({}).find("Exit") == std::string::npos);
        QCOMPARE(bench.text("single.tsv"), expected);
    }

    void a_job_beyond_the_memory_is_refused_before_the_study_is_touched() {
        Bench bench(3000);
        std::string header;
        for (int trait = 0; trait < 1000; ++trait) {
            header += fmt::format(" t{}", trait);
        }
        const std::string traits = bench.table(header, [](std::size_t sample) {
            return join(std::vector<std::string>(1000, age_of(sample)), " ");
        });
        // The limit counts what this process already holds, which is much more under a sanitizer.
        const double held = held_memory() / (1 << 20);
        const int limit = static_cast<int>(held) + 400;
        const std::string said =
            bench.run({{"pheno", traits}, {"all-pheno", ""}, {"memory", std::to_string(limit)}});
        VERIFY_CONTAINS(said, "Exit 4: Quality control needs about");
        VERIFY_CONTAINS(said, "--memory allows " + readable_count(limit) + " MB");
        QVERIFY(!fs::exists(bench.folder.path("study")));
    }
};

QTEST_GUILESS_MAIN(InputTest)
#include "input_test.moc"
