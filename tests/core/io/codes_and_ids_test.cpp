// What a table leaves open: whether a number is a code, whether a column is a category, and who a row names.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/base/random.h"
#include "core/base/text.h"
#include "core/io/samples/covariate_file.h"
#include "core/io/samples/missing_codes.h"
#include "core/io/samples/sex_file.h"
#include "core/io/samples/trait_file.h"
#include "core/io/snps/id_lists.h"
#include "core/io/text/text_file.h"
#include "tests/support/test_support.h"

using namespace interloci;
using namespace std::string_literals;

namespace {

using Samples = std::vector<Sample>;
using Draw = std::function<double(Random&)>;
using Codes = std::vector<std::pair<double, std::size_t>>;

Draw normal(double mean, double deviation, double per_unit = 100) {
    return [=](Random& random) {
        return std::round((mean + deviation * random.normal()) * per_unit) / per_unit;
    };
}

Draw whole(int lowest, int highest) {
    return [=](Random& random) { return lowest + std::floor(random.uniform() * (highest - lowest + 1)); };
}

Draw poisson(double mean) {
    return [=](Random& random) {
        int count = 0;
        double time = -std::log(1 - random.uniform());
        while (time < mean) {
            time -= std::log(1 - random.uniform());
            ++count;
        }
        return count;
    };
}

Draw log_normal(double mean, double deviation, double per_unit) {
    return [=](Random& random) {
        return std::round(std::exp(mean + deviation * random.normal()) * per_unit) / per_unit;
    };
}

Draw with_zeros(double share, const Draw& draw) {
    return [=](Random& random) { return random.uniform() < share ? 0 : draw(random); };
}

std::string codes_in(const Draw& draw, const Codes& planted, std::uint64_t seed, std::size_t count = 300) {
    Random random(seed);
    std::vector<double> values(count);
    std::ranges::generate(values, [&] { return draw(random); });
    for (const auto& [code, times] : planted) {
        values.insert(values.end(), times, code);
    }
    return fmt::format("{}", fmt::join(likely_missing_codes(values, {}), " "));
}

/// Samples whose family ID is their ID, as from a VCF.
Samples named(std::string_view ids) {
    Samples samples;
    for (const std::string_view id : split(ids, ' ')) {
        samples.push_back({std::string(id), std::string(id)});
    }
    return samples;
}

/// What `read` makes of a file with this text, or else the error.
std::string outcome(const std::string& text,
                    const std::function<std::string(const std::filesystem::path&)>& read) {
    const test::ScratchFolder folder;
    std::string result;
    const auto problem = test::problem_of([&] { result = read(folder.write("t.txt", text)); });
    return problem ? problem->message() : result;
}

std::string first_trait(const std::string& text, const Samples& samples, const TableOptions& options = {}) {
    return outcome(text, [&](const std::filesystem::path& path) {
        const TraitFile file(path, samples, options);
        const Trait trait = file.trait(file.names().front());
        return fmt::format("{}{}: {}", trait.name, trait.kind == TraitKind::CaseControl ? " (status)" : "",
                           fmt::join(trait.values, " "));
    });
}

std::string listed(const std::string& text, const Samples& samples, const TableOptions& options = {}) {
    return outcome(text, [&](const std::filesystem::path& path) {
        return fmt::format("{}", fmt::join(match_sample_list(path, samples, options).listed, " "));
    });
}

/// A table of one column whose values, separated by spaces, are repeated for 12 samples each.
std::pair<std::string, Samples> repeated(const std::string& name, std::string_view values) {
    const std::vector<std::string_view> cells = split(values, ' ');
    std::pair<std::string, Samples> table{"IID\t" + name + '\n', {}};
    for (std::size_t row = 0; row < 12 * cells.size(); ++row) {
        table.second.push_back({"0", fmt::format("s{}", row)});
        table.first += fmt::format("s{}\t{}\n", row, cells[row % cells.size()]);
    }
    return table;
}

std::string trait_of(const std::string& name, std::string_view values, const TableOptions& options = {}) {
    const auto table = repeated(name, values);
    return first_trait(table.first, table.second, options);
}

/// "values | levels", with one round of the values.
std::string covariate_of(const std::string& name, std::string_view values, const TableOptions& options = {}) {
    const auto table = repeated(name, values);
    return outcome(table.first, [&](const std::filesystem::path& path) {
        CovariateColumn column = CovariateFile(path, table.second, options).covariate(name);
        column.coded.values.resize(table.second.size() / 12);
        return fmt::format("{} | {}", fmt::join(column.coded.values, " "), join(column.levels, " "));
    });
}

}  // namespace

class CodesAndIdsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void codes_are_found_whatever_they_stand_among() {
        const std::vector<std::pair<Draw, Codes>> cases{
            {normal(65, 8), {{-999, 1}}},
            {normal(65, 8), {{-999, 15}, {-888, 15}, {9999, 2}}},
            {normal(65, 8), {{-999, 60}, {-1, 3}, {0, 15}}},
            {normal(65, 8), {{0, 90}}},
            {normal(65, 8), {{-1, 1}}},
            {normal(65, 8), {{500, 10}}},
            {normal(27, 4, 10), {{0, 8}, {99.9, 4}}},
            {normal(0, 1), {{-99, 5}}},
            {normal(0, 1), {{-8, 12}}},
            {normal(130, 15, 1), {{0, 15}}},
            {log_normal(5, 1, 10), {{999, 15}}},
            {log_normal(0, 1, 100), {{-1, 10}}},
            {whole(18, 85), {{99, 15}}},
            {whole(40, 70), {{-3, 4}, {-1, 9}}},
            {whole(40, 70), {{-1, 2}}},
            {whole(18, 85), {{-3, 1}}},
            {whole(0, 1), {{-3, 15}, {-1, 25}}},
            {whole(0, 1), {{-1, 10}}},
            {whole(0, 2), {{-3, 3}}},
            {whole(1, 2), {{9, 1}}},
            {whole(1, 2), {{7, 3}, {9, 6}}},
            {whole(1, 5), {{-1, 2}, {8, 2}}},
            {poisson(0.7), {{-1, 12}}},
            {poisson(3), {{-3, 8}, {-1, 12}}},
        };
        for (const auto& [draw, planted] : cases) {
            std::vector<std::string> expected;
            for (const auto& code : planted) {
                expected.push_back(fmt::format("{}", code.first));
            }
            for (std::uint64_t seed = 1; seed <= 10; ++seed) {
                QCOMPARE(QString::fromStdString(codes_in(draw, planted, seed)), join(expected, " ").c_str());
            }
        }
    }

    void honest_data_are_rarely_taken_for_codes() {
        const std::vector<std::pair<Draw, Codes>> cases{
            {normal(0, 1), {}},
            {normal(65, 8), {{412.5, 1}, {3.2, 1}}},
            {normal(65, 8, 1), {{250, 1}}},
            {normal(110, 30), {{264, 35}}},  // Survival times, censored.
            {normal(75, 10, 1), {}},
            {normal(0, 1, 1), {}},
            {normal(1, 1, 1), {}},
            {normal(3, 1.5, 1), {}},
            {normal(20, 10, 1), {}},
            {log_normal(0, 2, 100), {}},
            {log_normal(4, 1.5, 1), {}},
            {with_zeros(0.6, poisson(2)), {}},
            {with_zeros(0.4, poisson(25)), {}},
            {with_zeros(0.8, log_normal(1, 1, 1)), {}},
            {with_zeros(0.5, log_normal(2, 1, 100)), {}},
            {poisson(0.3), {}},
            {poisson(1.5), {}},
            {whole(18, 99), {}},
            {whole(20, 60), {{99, 1}}},
            {whole(1930, 1999), {}},
            {whole(-1, 1), {}},
            {whole(-2, 2), {}},
            {whole(0, 9), {}},
            {whole(1, 3), {}},
        };
        int refused = 0;
        for (std::size_t place = 0; place < cases.size(); ++place) {
            for (std::uint64_t seed = 1; seed <= 60; ++seed) {
                const std::string codes =
                    codes_in(cases[place].first, cases[place].second, seed, seed % 2 == 0 ? 100 : 1000);
                if (!codes.empty()) {
                    qInfo("Case %zu has %s", place, codes.c_str());
                    ++refused;
                }
            }
        }
        QVERIFY(refused <= 7);  // One column in 200.
    }

    void a_refusal_names_the_values_a_line_and_both_options() {
        const std::string refusal = trait_of("y", "5 6 -999 7 -888 8");
        VERIFY_CONTAINS(refusal, "line 4: The trait 'y' has the value '-999'");
        VERIFY_CONTAINS(refusal, "-999 in 12 samples, -888 in 12 samples, and otherwise runs from 5 to 8");
        VERIFY_CONTAINS(refusal, "--missing-value=-999,-888. If it is data, give --real-value=-999,-888.");
        VERIFY_CONTAINS(trait_of("y", "5 6 -999.0 7", {.missing_values = {"-999"}}), "y: 5 6 nan 7");
        VERIFY_CONTAINS(trait_of("y", "5 6 -999 7", {.real_values = {"-999"}}), "y: 5 6 -999 7");
        VERIFY_CONTAINS(trait_of("y", "5 6 -999 7", {.real_values = {"all"}}), "y: 5 6 -999 7");
        VERIFY_CONTAINS(trait_of("y", "5 6 -999 7", {.missing_values = {"z:-999"}}), "--missing-value");
        VERIFY_CONTAINS(trait_of("y", "5 6 -999 7", {.trait_kind = TraitKind::Quantitative}), "--real-value");
        VERIFY_CONTAINS(trait_of("y", "5 refused 7", {.missing_values = {"Refused"}}), "y: 5 nan 7");
        VERIFY_CONTAINS(covariate_of("age", "0 18 25 31 40 52 67 80"), "--missing-value=age:0");
    }

    void a_missing_zero_spares_a_column_of_zero_and_one() {
        QCOMPARE(covariate_of("smoker", "0 1 NA", {.missing_values = {"0"}}), "0 1 nan | "s);
        QCOMPARE(covariate_of("sex", "0 1 2", {.missing_values = {"0"}}), "nan 1 2 | "s);
        QCOMPARE(covariate_of("sex", "0 1 2", {.real_values = {"sex:0"}}), "0 1 2 | "s);
    }

    void minus_nine_is_questioned_only_among_its_like() {
        const char* changes = "-11 -10 -9 -8 -7 -3 0 4";
        VERIFY_CONTAINS(trait_of("y", changes), "line 4: The trait 'y' has the value '-9', which is PLINK's");
        VERIFY_CONTAINS(trait_of("y", changes, {.real_values = {"-9"}}), "y: -11 -10 -9 -8");
        VERIFY_CONTAINS(trait_of("y", changes, {.missing_values = {"-9"}}), "y: -11 -10 nan -8");
        VERIFY_CONTAINS(trait_of("y", "-10.27 -9 -8.51 3.14"), "y: -10.27 nan -8.51");
    }

    void zero_one_and_two_are_a_score_or_a_status() {
        VERIFY_CONTAINS(trait_of("y", "0 1 2"), "If 0 is data, give --trait-type quantitative");
        VERIFY_CONTAINS(trait_of("y", "0 1 2", {.trait_kind = TraitKind::Quantitative}), "y: 0 1 2");
        VERIFY_CONTAINS(trait_of("y", "0 1 2", {.continuous = {"Y"}}), "y: 0 1 2");
        VERIFY_CONTAINS(trait_of("y", "0 1 2", {.trait_kind = TraitKind::CaseControl}), "(status): nan 0 1");
        VERIFY_CONTAINS(trait_of("y", "0 1 2", {.missing_values = {"0"}}), "(status): nan 0 1");
        VERIFY_CONTAINS(trait_of("y", "0 1 2 1 2 1 2 1 2 1 2"), "(status): nan 0 1");
        VERIFY_CONTAINS(trait_of("pain_score", "0 1 2 1 2 1 2 1 2 1 2"), "--trait-type");
        VERIFY_CONTAINS(trait_of("y", "-1 1", {.trait_kind = TraitKind::CaseControl}), "(status): 0 1");
        VERIFY_CONTAINS(trait_of("y", "0 1 -1 -3", {.trait_kind = TraitKind::CaseControl}),
                        "--missing-value=-3,-1");
        QCOMPARE(first_trait("ID_1 ID_2 missing y\n0 0 0 P\na a 0 0\nb b 0 0\nc c 0 1\nd d 0 2\n",
                             named("a b c d")),
                 "y: 0 0 1 2"s);
    }

    void numbers_may_stand_for_groups() {
        QCOMPARE(covariate_of("BatchID", "1 2 3"), "0 1 2 | 1 2 3"s);
        QCOMPARE(covariate_of("batch", "1 2 3", {.continuous = {"batch"}}), "1 2 3 | "s);
        QCOMPARE(covariate_of("x", "1 2 3", {.categorical = {"x"}}), "0 1 2 | 1 2 3"s);
        for (const char* name : {"children", "age_group", "distance_to_centre"}) {
            QCOMPARE(covariate_of(name, "1 2 3"), "1 2 3 | "s);
        }
        QCOMPARE(covariate_of("born", "1970 1971 1975"), "1970 1971 1975 | "s);
        VERIFY_CONTAINS(covariate_of("f54", "11001 11002 11006"),
                        "--categorical f54. If they are amounts, give --continuous f54");
        for (const char* labels :
             {"10003 11001 11002 11023", "101 102 201 202 301", "1 5 1001 1002 3001 3002"}) {
            VERIFY_CONTAINS(covariate_of("x", labels), "--categorical x");
        }
        QCOMPARE(covariate_of("dose", "100 200 400"), "100 200 400 | "s);
        VERIFY_CONTAINS(covariate_of("batch", "-11 -10 -9 -8 1 2"), "--real-value=-9");
        QCOMPARE(covariate_of("batch", "-9 1 2 3"), "nan 0 1 2 | 1 2 3"s);
        VERIFY_CONTAINS(covariate_of("birth_region", "1 2 3"), "--categorical birth_region");
        VERIFY_CONTAINS(covariate_of("x", "a b", {.continuous = {"x"}}), "declared continuous");
        VERIFY_CONTAINS(covariate_of("site", "1 2 3 -999"), "--missing-value=-999");
    }

    void none_is_missing_as_in_plink_unless_it_may_be_a_degree() {
        QCOMPARE(covariate_of("pop", "EUR NONE AFR"), "1 nan 0 | AFR EUR"s);
        QCOMPARE(covariate_of("drug", "none statin"), "0 1 | none statin"s);
        VERIFY_CONTAINS(covariate_of("pain", "NONE MILD"), "--real-value=NONE");
        QCOMPARE(covariate_of("pain", "NONE MILD", {.real_values = {"NONE"}}), "1 0 | MILD NONE"s);
        QCOMPARE(covariate_of("region", "NA EU", {.real_values = {"region:NA"}}), "1 0 | EU NA"s);
    }

    void columns_are_chosen_by_range() {
        const std::vector<std::string> columns{"age", "PC1", "PC2", "PC3", "21-0.0", "21-1.0", "age-PC1"};
        const auto expanded = [&](const std::vector<std::string>& wanted) {
            return join(expand_column_ranges(wanted, columns), " ");
        };
        QCOMPARE(expanded({"age", "pc1-PC3", "PC2"}), "age PC1 PC2 PC3"s);
        QCOMPARE(expanded({"21-0.0-21-1.0", "age-PC1"}), "21-0.0 21-1.0 age-PC1"s);
        QCOMPARE(expanded({"PC3-PC1"}), "PC3-PC1"s);
    }

    void two_columns_of_ids_are_refused_until_one_is_chosen() {
        const Samples numbered = named("1 2 3");
        for (const char* header : {"ID,Taxa,y", "ID,Line,y", "ID,tag,y", "No,tag,y"}) {
            const std::string text = header + "\n1,3,30\n2,1,10\n3,2,20\n"s;
            VERIFY_CONTAINS(first_trait(text, numbered), "--id-column");
            QCOMPARE(first_trait(text, numbered, {.id_column = std::string(split(header, ',')[1])}),
                     "y: 10 20 30"s);
        }
        QCOMPARE(first_trait("ID,Taxa,y\n1,3,30\n2,1,10\n3,2,20\n", numbered, {.id_column = "id"}),
                 "y: 30 10 20"s);
        QCOMPARE(first_trait(",ID,y\n1,3,30\n2,1,10\n3,2,20\n", numbered), "y: 10 20 30"s);
        QCOMPARE(first_trait("ID,Taxa,y\n1,1,10\n2,2,20\n3,3,30\n", numbered), "y: 10 20 30"s);
        QCOMPARE(first_trait("ID,y,dam\n1,10,3\n2,20,1\n3,30,2\n", numbered), "y: 10 20 30"s);
        QCOMPARE(first_trait("ID,Line,y\n1,c,30\n2,a,10\n3,b,20\n", named("a b c")), "y: 10 20 30"s);
        VERIFY_CONTAINS(first_trait("Sample,y,row\nc,30,1\na,10,2\nb,20,3\n", numbered), "--id-column row");
    }

    void row_numbers_are_not_trusted_after_deleting_or_sorting() {
        const Samples numbered = named("1 2 3 4 5 6 7 8 9 10 11");
        for (const auto& rows :
             {std::vector{1, 2, 3, 5, 6, 7, 8, 9, 10, 11}, std::vector{7, 2, 3, 5, 6, 1, 8, 9, 10, 11}}) {
            std::string text = "ID,tag,y\n";
            for (const int row : rows) {
                text += fmt::format("{},{},{}.5\n", row, 12 - row, 12 - row);
            }
            VERIFY_CONTAINS(first_trait(text, numbered), "--id-column tag");
            VERIFY_CONTAINS(first_trait(text, numbered, {.id_column = "tag"}), "y: 1.5 2.5 3.5");
        }
    }

    void a_list_from_pandas_does_not_name_its_row_numbers() {
        const Samples families{{"1", "1"}, {"1", "2"}, {"2", "3"}, {"2", "4"}, {"3", "5"}};
        VERIFY_CONTAINS(listed(",0\n0,4\n1,5\n", families), "--id-column 2");
        QCOMPARE(listed(",0\n0,4\n1,5\n", families, {.id_column = "2"}), "3 4"s);
        QCOMPARE(listed("x\n1 4\n2 5\n", families, {.id_column = "2"}), "3 4"s);
    }

    void ids_are_matched_however_a_number_or_a_space_is_written() {
        QCOMPARE(first_trait("f.eid,y\n1e+05,3\n1.2E+07,4\n7,5\n", named("100000 12000000 7")), "y: 3 4 5"s);
        QCOMPARE(first_trait("taxa,y\nPI 12,3\nB73,4\n", named("PI_12 B73")), "y: 3 4"s);
        QCOMPARE(listed("1E5\n7\n", named("100000 7")), "1"s);
    }

    void a_column_of_sexes_in_doubt_is_refused() {
        const auto sexes = [](const std::string& text, std::optional<std::size_t> column = {}) {
            return outcome(text, [&](const std::filesystem::path& path) {
                Samples samples = named("a b c d");
                update_sexes(path, column, samples, {});
                std::string letters;
                for (const Sample& sample : samples) {
                    letters += sample.sex == Sex::Male ? 'M' : (sample.sex == Sex::Female ? 'F' : '?');
                }
                return letters;
            });
        };
        for (const char* text :
             {"IID status x y sexe\na 2 0 0 1\nb 1 0 0 2\n", "a a 0 0 1 -9\nb b 0 0 2 -9\n"}) {
            VERIFY_CONTAINS(sexes(text), "--sex-column");
            QCOMPARE(sexes(text, 4), "MF??"s);
        }
        QCOMPARE(sexes("IID sexe\na 1\nb 2\n"), "MF??"s);
        VERIFY_CONTAINS(sexes("IID sex\na 0\nb 1\nc 0\nd 0\n"), "0 may be a sex");
        QCOMPARE(sexes("IID sex\na NA\nb 1\nc NA\nd 0\n"), "?M??"s);
    }

    void numeric_family_ids_are_not_taken_for_samples() {
        const Samples families{{"1", "1"}, {"1", "2"}, {"2", "3"}, {"2", "4"}, {"3", "5"}};
        QCOMPARE(listed("3 5\n4 8\n5 9\n", families), "4"s);
        QCOMPARE(first_trait("3 5 7.5\n4 8 1.5\n5 9 2.5\n", families), "PHENO1: nan nan nan nan 7.5"s);
        VERIFY_CONTAINS(listed("4 8\n5 9\n", families), "--id-column 2");
        QCOMPARE(listed("4 8\n5 9\n", families, {.id_column = "2"}), ""s);
        QCOMPARE(listed("4 8\n5 9\n", families, {.id_column = "1"}), "3 4"s);
        QCOMPARE(listed("4 relative\n5 0.25\n", families), "3 4"s);
        VERIFY_CONTAINS(listed("1 7\n2 8\n", named("1 2 3")), "--id-column 2");
    }

    void joined_and_mangled_names_are_matched() {
        const Samples families{{"F_1", "a"}, {"F_1", "b"}, {"F2", "a"}};
        const std::string both = "FID IID y\nF2 a 5,5\nF_1 a 3,5\nF_1 b 4,5\n";
        QCOMPARE(first_trait(both, named("F_1_a F_1_b F2_a")), "y: 3.5 4.5 5.5"s);
        QCOMPARE(first_trait(both.substr(both.find('\n')), named("F_1_a F_1_b F2_a")),
                 "PHENO1: 3.5 4.5 5.5"s);
        QCOMPARE(first_trait("ID y\nF2_a 5\nF_1_a 3\nF_1_b 4\n", families), "y: 3 4 5"s);
        QCOMPARE(first_trait("ID y\nb 4\na 3\nc 5\n", named("a_a b_b c")), "y: 3 4 5"s);
        QCOMPARE(listed("2\n", named("1_1 1_2 2_1 2_2 3_1")), ""s);
        QCOMPARE(first_trait("taxa y\nMo1.A 4\nX10.1 3\nB2 5\n", named("10-1 Mo1-A B2")), "y: 3 4 5"s);
        QCOMPARE(first_trait("taxa y\nMo1-A 4\n10-1 3\nB2 5\n", named("X10.1 Mo1.A B2")), "y: 3 4 5"s);
        VERIFY_CONTAINS(first_trait("taxa y\nA.1 4\nX7 3\n", named("A-1 A/1 7")), "Several samples");
    }

    void row_names_are_read_as_r_reads_them() {
        QCOMPARE(first_trait("\"y\" \"z\"\n\"b\" 4 0\n\"a\" 3 0\n", named("a b")), "y: 3 4"s);
        QCOMPARE(first_trait("y\nb 4\na 3\n", named("a b")), "y: 3 4"s);
        QCOMPARE(first_trait("FID IID y\n1 b b 4\n2 a a 3\n", named("a b")), "y: 3 4"s);
        QCOMPARE(first_trait("ID y\n1 2 4\n2 1 3\n", named("1 2")), "y: 3 4"s);
        QCOMPARE(first_trait("line y\n1 b 4\n2 a 3\n", named("a b")), "y: 3 4"s);
        QCOMPARE(listed("\"x\"\n\"1\" \"c\"\n\"2\" \"a\"\n", named("a b c")), "0 2"s);
    }

    void a_sid_tells_apart_the_samples_of_one_individual() {
        const Samples samples{{.family_id = "0", .id = "a", .source_id = "blood"},
                              {.family_id = "0", .id = "b", .source_id = "blood"},
                              {.family_id = "0", .id = "b", .source_id = "saliva"}};
        QCOMPARE(first_trait("#IID SID y\nb saliva 5\nb blood 4\na saliva 3\n", samples), "y: nan 4 5"s);
        QCOMPARE(first_trait("#IID y\nb 4\na 3\n", samples), "y: 3 4 4"s);
        QCOMPARE(listed("#IID SID\nb saliva\n", samples), "2"s);
        QCOMPARE(listed("b\n", samples), "1 2"s);
    }

    void unmatched_ids_of_both_sides_go_to_the_log_alone() {
        const test::ScratchFolder folder;
        const TraitFile file(folder.write("t.txt", "IID y\na 3\nb_v2 4\n"), named("a b2"));
        QCOMPARE(
            Message::sentences(file.notes()).english(),
            "IDs in t.txt that are not in the genotypes: 'b_v2' IDs in the genotypes that are not in t.txt: 'b2'"s);
        QVERIFY(Message::sentences(file.warnings()).english().find('\'') == std::string::npos);
    }

    void an_encoding_is_named_in_the_log_and_can_be_given() {
        const test::ScratchFolder folder;
        std::string log;
        const auto read = [&](const std::string& bytes, const char* encoding) {
            log.clear();
            return read_text(folder.write("t.txt", bytes), {encoding, [&](const ProgressEvent& event) {
                                                                log += std::get<Notice>(event).text.english();
                                                            }});
        };
        QCOMPARE(read("IID,\xC9\xED\xB8\xDF\n", "GBK"), "IID,身高\n"s);
        QCOMPARE(log, "t.txt is read as GBK."s);
        QCOMPARE(read("Müller1\r\nkg/m²，10³\r\n", ""), "Müller1\nkg/m²，10³\n"s);
        QCOMPARE(log, ""s);
        QCOMPARE(read("IID,身高\n", "GBK"), "IID,身高\n"s);
        // The first letter that is not ASCII lies across the end of the first piece that is read, or far on.
        for (const std::size_t lines : {4095, 300'000}) {
            const std::string start(lines, '\n');
            QCOMPARE(read(start + "é\n", "").substr(lines), "é\n"s);
            QCOMPARE(read(start + "Jos\xE9,3\n", "").substr(lines), "José,3\n"s);
            VERIFY_CONTAINS(log, "windows-1252");
        }
        const auto problem = test::problem_of([&] { read("a\nb\xC9\n", "GBK"); });
        VERIFY_CONTAINS(problem.value_or(Problem{}).message(),
                        "line 2: The file holds binary data, or text that is not GBK");
        QVERIFY(!parse_encoding("klingon"));
    }
};

QTEST_GUILESS_MAIN(CodesAndIdsTest)
#include "codes_and_ids_test.moc"
