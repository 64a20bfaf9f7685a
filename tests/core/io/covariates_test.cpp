#include <fmt/format.h>

#include "core/base/text.h"
#include "core/io/samples/covariate_file.h"
#include "core/io/samples/trait_file.h"
#include "core/io/stream/limits.h"
#include "tests/support/test_support.h"

using namespace interloci;
using namespace std::string_literals;

namespace {

using Cases = std::vector<std::pair<std::string, std::string>>;

/// The first column as "values | levels", or else the error.
std::string read_covariate(const std::string& text, std::size_t count) {
    std::vector<Sample> samples;
    samples.reserve(count);
    for (std::size_t sample = 0; sample < count; ++sample) {
        samples.push_back({"0", fmt::format("s{}", sample)});
    }
    const test::ScratchFolder folder;
    std::string result;
    const auto problem = test::problem_of([&] {
        const CovariateFile file(folder.write("covariates.txt", text), samples);
        const CovariateColumn column = file.covariate(file.names().front());
        result = fmt::format("{}: {} | {}{}", column.coded.name, fmt::join(column.coded.values, " "),
                             join(column.levels, " "), column.resembles_ids ? "IDs" : "");
    });
    return problem && problem->status == ExitStatus::BadInput ? problem->message() : result;
}

std::string read_column(std::size_t count, const std::function<std::string(std::size_t)>& cell) {
    std::string text = "IID\tx\n";
    for (std::size_t sample = 0; sample < count; ++sample) {
        text += fmt::format("s{}\t{}\n", sample, cell(sample));
    }
    return read_covariate(text, count);
}

/// The values are parted by spaces.
std::string read_column(std::string_view values) {
    const std::vector<std::string_view> cells = split(values, ' ');
    return read_column(cells.size(), [&](std::size_t sample) { return std::string(cells[sample]); });
}

}  // namespace

class CovariatesTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void numbers_stay_as_written_and_text_is_a_category() {
        const Cases cases{
            {"0 1 2 1", "x: 0 1 2 1 | "},
            {"41,5 -9 NA 7", "x: 41.5 nan nan 7 | "},
            {"male FEMALE Male -9 female .", "x: 1 0 1 nan 0 nan | FEMALE male"},
            {"Köln KÖLN Ko\u0308ln. ｂｏｎｎ bonn", "x: 1 1 1 0 0 | ｂｏｎｎ Köln"},
            {"４２．５ 7", "x: 42.5 7 | "},
            {"yes no no yes", "x: 1 0 0 1 | no yes"},
            {"40-49 50-59 40-49 60+", "x: 0 1 0 2 | 40-49 50-59 60+"},
            {"1A 1B 1C 1E5 1A 1B 1C 1E5", "x: 0 1 2 3 0 1 2 3 | 1A 1B 1C 1E5"},
        };
        for (const auto& [values, expected] : cases) {
            QCOMPARE(read_column(values), expected);
        }
    }

    void a_header_is_found_above_text_or_its_lack_is() {
        QCOMPARE(read_covariate("s1 4\ns0 3\n", 2), "COV1: 3 4 | "s);
        QCOMPARE(read_covariate("Sites;\n\nSample;site\ns1;b\ns0;a\n", 2), "site: 0 1 | a b"s);
        QCOMPARE(read_covariate("s0,a\ns1,b\n", 2), "COV1: 0 1 | a b"s);
    }

    void a_column_in_doubt_is_refused() {
        const Cases cases{
            {"41 38 fifty 62",
             "line 4: The covariate 'x' has the value 'fifty', but line 2 has '41', a number"},
            {"0.4 <0.1 <0.1 0.7 <0.1",
             "line 2: The covariate 'x' has the value '0.4', but line 3 has '<0.1'"},
            {"m f m f 1", "line 6: The covariate 'x' has the value '1', but line 2 has 'm', a word"},
            {"1.5 2,5 3", "another decimal mark"},
            {"tubeA tubeB tubeC tubeD tubeE", "5 different values in 5 samples, so it is an ID or free text"},
        };
        for (const auto& [values, message] : cases) {
            VERIFY_CONTAINS(read_column(values), message);
        }
        VERIFY_CONTAINS(read_covariate("IID Sex\ns0 1\ns1 0\ns2 2\n", 3),
                        "line 3: The covariate 'Sex' has the value '0'");
        VERIFY_CONTAINS(read_column(200, [](std::size_t row) { return fmt::format("{} y", 20 + row % 40); }),
                        "numbers with a unit");
        VERIFY_CONTAINS(read_column(900, [](std::size_t row) { return fmt::format("plate{}", row % 202); }),
                        "more than the limit of 200 covariate columns");
    }

    void serial_numbers_are_told_from_measurements() {
        QVERIFY(read_column(100, [](std::size_t row) {
                    return std::to_string(5000 + 3 * row);
                }).ends_with("IDs"));
        QVERIFY(
            read_column(100, [](std::size_t row) { return std::to_string(20 + row % 60); }).ends_with("| "));
        QVERIFY(
            read_column(100, [](std::size_t row) { return std::to_string(row * row * 7); }).ends_with("| "));
    }

    void a_workbook_is_recognised() {
        VERIFY_CONTAINS(read_covariate("PK\x03\x04\x14[Content_Types].xml", 2), ".xlsx");
    }

    void the_limits_are_refused_just_beyond_them() {
        const test::ScratchFolder folder;
        const std::vector<Sample> samples{{"0", "a"}};
        std::string row = "a";
        for (std::size_t trait = 0; trait < trait_limit.most; ++trait) {
            row += " 5";
        }
        QCOMPARE(TraitFile(folder.write("traits", row), samples).names().size(), 10'000U);
        const auto message = [](const std::function<void()>& action) {
            return test::problem_of(action).value_or(Problem{}).message();
        };
        VERIFY_CONTAINS(message([&] { TraitFile(folder.write("traits", row + " 5"), samples).names(); }),
                        "more than 10,000 traits");
        VERIFY_CONTAINS(message([] { require_calls_fit(1, 2'000'001, "a.bed"); }),
                        "a.bed: There are more than 2,000,000 samples");
        VERIFY_CONTAINS(message([] { require_calls_fit(100'000'001, 1, "a.bed"); }), "100,000,000 SNPs");
        VERIFY_CONTAINS(message([] { require_calls_fit(100'000'000, 2'000'000, "a.bed"); }),
                        "needs about 45.5 TB of memory, and this machine");
        QVERIFY(!test::problem_of([] { require_calls_fit(1, 2'000'000, "a.bed"); }));
        const std::filesystem::path file = folder.write("a.pgen", "12345");
        QVERIFY(!test::problem_of([&] { require_claim_fits(Message::verbatim("5 SNPs"), 5, file); }));
        VERIFY_CONTAINS(message([&] { require_claim_fits(Message::verbatim("6 SNPs"), 6, file); }),
                        "claims 6 SNPs");
    }
};

QTEST_GUILESS_MAIN(CovariatesTest)
#include "covariates_test.moc"
