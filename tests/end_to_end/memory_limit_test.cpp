#include <fmt/core.h>

#include <random>
#include <string>
#include <vector>

#include "core/base/input_file.h"
#include "core/base/progress.h"
#include "core/base/text.h"
#include "core/io/plink/plink_binary.h"
#include "tests/core/io/writers/dosage_writers.h"
#include "tests/core/io/writers/format_writers.h"
#include "tests/support/program.h"
#include "tests/support/random_cohort.h"
#include "tests/support/test_support.h"

using namespace interloci;

namespace {

/// The sanitizers' own memory is many times the limit.
#ifdef __SANITIZE_ADDRESS__
constexpr bool is_sanitized = true;
#else
constexpr bool is_sanitized = false;
#endif

/// The calls are drawn a word at a time, at an allele frequency of a quarter.
Dataset large_study(std::size_t snps, std::size_t samples) {
    Dataset data = test::as_dataset(test::random_cohort({.snps = 1, .samples = samples}));
    data.variants = test::random_cohort({.snps = snps, .samples = 8, .chromosomes = 10}).variants;
    data.genotypes = GenotypeMatrix(snps, samples);
    std::mt19937_64 random(1);
    for (std::size_t snp = 0; snp < snps; ++snp) {
        for (GenotypeMatrix::Word& word : data.genotypes.row(snp)) {
            const GenotypeMatrix::Word half = random();
            const GenotypeMatrix::Word one = half & random();
            const GenotypeMatrix::Word other = one >> 1;
            word =
                ((one ^ other) & GenotypeMatrix::low_bits) | ((one & other & GenotypeMatrix::low_bits) << 1);
        }
    }
    return data;
}

/// Each call is moved by up to a fifth of a copy.
Dataset large_imputed_study(std::size_t snps, std::size_t samples) {
    constexpr int steps = 255;
    Dataset data = large_study(snps, samples);
    std::minstd_rand random(1);
    std::vector<std::int32_t> units(samples);
    for (std::size_t snp = 0; snp < snps; ++snp) {
        std::ranges::transform(data.genotypes.unpack(snp), units.begin(), [&](int call) {
            return call * steps + (call == 2 ? -1 : 1) * static_cast<int>(random() % (steps / 5));
        });
        data.genotypes.set_dosages(snp, units, steps);
    }
    return data;
}

double peak_megabytes(const test::Outcome& outcome) {
    double peak = 0;
    for (const std::string_view line : split(outcome.output, '\n')) {
        if (const auto event = parse_json_line(line); event && std::holds_alternative<JobFinished>(*event)) {
            peak = std::get<JobFinished>(*event).peak_megabytes;
        }
    }
    return peak;
}

/// Runs the job on the folder's fileset `d` with the lowest --memory that it accepts, which it must keep to.
void check_lowest_limit(const std::vector<std::string>& job, const test::ScratchFolder& folder) {
    test::Outcome outcome;
    int limit = 60;
    do {
        limit += 10;
        std::vector<std::string> words = job;
        words.insert(words.end(),
                     {"--bfile", folder.path("d"), "--threads", "2", "--memory", std::to_string(limit),
                      "--progress", "json", "--out", folder.path(job[0])});
        outcome = test::run_interloci(words);
    } while (outcome.status == 4 && limit < 400);
    VERIFY_STATUS(outcome, 0);
    QVERIFY2(peak_megabytes(outcome) <= limit,
             fmt::format("{}: {} of {} MB", job[0], peak_megabytes(outcome), limit).c_str());
}

/// Scans the SNPs of `set_a` in free memory, and within a limit that the genotypes would pass twice over.
void check_scan_from_disk(const std::filesystem::path& file, const char* set_a,
                          const test::ScratchFolder& folder) {
    constexpr int limit = 80;
    const auto scan = [&](const char* name, int megabytes) {
        return test::run_interloci({"pairs", "--input", file, "--set-a", set_a, "--p-max", "1e-3",
                                    "--threads", "2", "--memory", std::to_string(megabytes), "--progress",
                                    "json", "--out", folder.path(name)});
    };
    const test::Outcome free = scan("free", 4000);
    const test::Outcome tight = scan("tight", limit);
    VERIFY_STATUS(free, 0);
    VERIFY_STATUS(tight, 0);
    VERIFY_CONTAINS(tight.output, "temporary files");
    QVERIFY2(peak_megabytes(free) > 2 * limit, fmt::format("{} MB", peak_megabytes(free)).c_str());
    QVERIFY2(peak_megabytes(tight) <= limit, fmt::format("{} MB", peak_megabytes(tight)).c_str());
    QVERIFY(test::read_rows(folder.path("free/pairs.tsv")).size() > 10);
    QCOMPARE(read_file(folder.path("tight/pairs.tsv")), read_file(folder.path("free/pairs.tsv")));
    VERIFY_STATUS(scan("refused", 16), 4);
}

}  // namespace

class MemoryLimitTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void a_study_larger_than_the_limit_gives_the_same_pairs_within_it() {
        if (is_sanitized) {
            QSKIP("Memory cannot be measured under the sanitizers");
        }
        const test::ScratchFolder folder;
        write_plink(large_study(24'000, 16'000),
                    {folder.path("d.bed"), folder.path("d.bim"), folder.path("d.fam")});
        check_scan_from_disk(folder.path("d.bed"), "rs5,rs12000,rs23999", folder);
    }

    void so_does_one_of_dosages() {
        if (is_sanitized) {
            QSKIP("Memory cannot be measured under the sanitizers");
        }
        const test::ScratchFolder folder;
        test::write_form(large_study(1, 10'000), "bgen", folder.path("d"));  // For its d.sample.
        folder.write("d.bgen", test::bgen_bytes(large_imputed_study(4000, 10'000), {.compression = 0}));
        check_scan_from_disk(folder.path("d.bgen"), "rs5,rs6,rs7,rs2000,rs2001,rs3999", folder);
    }

    void a_wide_study_is_refused_or_keeps_to_the_limit() {
        if (is_sanitized) {
            QSKIP("Memory cannot be measured under the sanitizers");
        }
        const test::ScratchFolder folder;
        write_plink(large_study(200'000, 128),
                    {folder.path("d.bed"), folder.path("d.bim"), folder.path("d.fam")});
        check_lowest_limit({"qc"}, folder);
        check_lowest_limit({"rank", "--method", "single-snp"}, folder);
        check_lowest_limit({"pairs", "--set-a", folder.write("set.txt", "rs5\n")}, folder);
    }

    void sums_of_pairs_are_refused_or_keep_to_the_limit() {
        if (is_sanitized) {
            QSKIP("Memory cannot be measured under the sanitizers");
        }
        const test::ScratchFolder folder;
        VERIFY_STATUS(test::run_interloci({"simulate", "--model", "gene-pair", "--gene-snps", "2", "--snps",
                                           "1600", "--chromosomes", "10", "--cases", "520", "--controls",
                                           "520", "--out", folder.path("d")}),
                      0);
        check_lowest_limit(
            {"genes", "--genes", folder.path("d.genes.bed"), "--p-max", "1", "--adjust", "none"}, folder);
        check_lowest_limit(
            {"run", "--set-a", "snp5,snp900", "--method", "single-snp", "--order", "2", "--adjust", "none"},
            folder);
    }
};

QTEST_GUILESS_MAIN(MemoryLimitTest)
#include "memory_limit_test.moc"
