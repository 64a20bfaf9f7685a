#include "core/base/input_file.h"
#include "core/base/text.h"
#include "core/io/genotype_files.h"
#include "core/io/plink/plink_binary.h"
#include "tests/core/io/writers/format_writers.h"
#include "tests/support/test_support.h"

using namespace interloci;
using namespace std::string_literals;

namespace {

using Strings = std::vector<std::string>;
using Files = std::vector<std::pair<std::string, std::string>>;

/// Reads the first of the files.
test::ReadOutcome read_files(const Files& files, GenotypeRequest request = {}) {
    const test::ScratchFolder folder;
    for (const auto& [name, bytes] : files) {
        folder.write(name, bytes);
    }
    request.path = folder.path(files.front().first);
    return test::try_reading(request);
}

/// The calls, or else why there are none.
std::string calls_in(const test::ReadOutcome& outcome) {
    return outcome.refusal + join(test::spelled_calls(outcome.data.dataset), "; ");
}

Files vcf_of(const std::string& records) {
    return {{"d.vcf", "##fileformat=VCFv4.2\n#CHROM\tPOS\tID\tREF\tALT\tQUAL\tFILTER\tINFO\tFORMAT\ta\tb\n" +
                          records}};
}

std::string record(const std::string& id, const std::string& alt, const std::string& calls) {
    return "chr1\t5\t" + id + "\tA\t" + alt + "\t.\t.\t.\t" + calls + "\n";
}

constexpr const char* two_samples = "f a 0 0 1 2\nf b 0 0 2 1\n";
constexpr const char* oxford_samples =
    "ID_1 ID_2 missing age y z\n0 0 0 C B P\na a 0 50 1 0.5\nb b 0 60 1 NA\n";

Files hapmap_of(const std::string& name, const std::string& separator, const Strings& lines) {
    std::string text;
    for (const std::string& line : lines) {
        const std::vector<std::string_view> words = split(line, ' ');
        Strings cells(words.begin(), words.end());
        cells.insert(cells.begin() + 4, 7, "NA");
        text += join(cells, separator) + '\n';
    }
    return {{name, text}};
}

Files tped_of(const Strings& calls) {
    std::string text;
    for (std::size_t snp = 0; snp < calls.size(); ++snp) {
        text += "1 m" + std::to_string(snp) + " 0 1 " + calls[snp] + '\n';
    }
    return {{"d.tped", text}, {"d.tfam", std::string(two_samples) + "f c 0 0 1 1\n"}};
}

}  // namespace

class FormatDialectsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void faults_are_refused_by_line_and_cause() {
        const std::pair map{"d.map"s, "1 rs1 0 1\n1 rs2 0 2\n"s};
        const std::string raw = "FID IID PAT MAT SEX PHENOTYPE rs1_A\n";
        const std::vector<std::pair<Files, std::string>> faults{
            {{{"d.ped", "f a 0 0 1 2 A A C\n"}, map},
             "d.ped, line 1: The line has 9 columns, where the 2 SNPs in d.map"},
            {{{"d.ped", "f a 0 0 1 2 A C\n"}, map}, "line 1: The line has 8 columns"},
            {{{"d.ped", "f a 0 0 1 2 A A C 0\n"}, map},
             "line 1: The call 'C 0' for the SNP 'rs2' is half missing"},
            {{{"d.ped", "f a 0 0 1 2 AA CCC\n"}, map}, "'CCC' for the SNP 'rs2' is not two letters"},
            {{{"d.ped", "f a 0 0 1 2 A A C C\n"}}, "d.map: The file does not exist"},
            {{{"d.ped", "f a 0 0 1 2 A A C C\n"}, {"d.map", "1 rs1 0 1\n1 rs2 0\n"}}, "d.map, line 2"},
            {{{"d.ped", "f a 0 0 1 2 A A C C\n"}, {"d.map", "1 rs1 0 x\n1 rs2 0 2\n"}}, "d.map, line 1"},
            {{{"d.tped", "1 rs1 0 x A A C C\n"}, {"d.tfam", two_samples}},
             "d.tped, line 1: The position 'x'"},
            {{{"d.tped", "1 rs1 0 1 A C G G\n"}, {"d.tfam", two_samples}},
             "Every SNP has more than two alleles"},
            {{{"d.gen", "1 rs1 1 A C 1 0 0 0 2 0\n"}, {"d.sample", oxford_samples}},
             "line 1: '2' is not a probability"},
            {{{"d.gen", "1 rs1 1 A C 1 0 0\n"}, {"d.sample", oxford_samples}},
             "the 2 samples in d.sample call for 11"},
            {{{"d.raw", raw + "f a 0 0 1 2 3\n"}}, "line 2: The SNP 'rs1' has the value '3'"},
            {{{"d.raw", "rs1 rs2\n0 1\n"}}, "line 1: The header does not begin FID IID"},
            {{{"d.txt", "N0 N1 Class\n0 1 1\n0 0.5 0\n"}},
             "line 3: 'N1' has the value '0.5', which is not a genotype"},
            {{{"d.txt", "N0,N1,Class\n0,1,1\n#REF!,0,0\n"}}, "line 3: 'N0' has the value '#REF!'"},
            {{{"d.txt", "N0 N1 N2\n0 1 1\n"}}, "No header names a column of traits"},
            {{{"d.txt", "Dear colleague,\n"}}, "in no genotype format"},
            {{{"d.bgen", "1234567890123456bgen"}}, "does not begin as a BGEN does"},
            {{{"d.xlsx", "PK\x03\x04"}}, "workbook"},
            {{{"d.bcf", "BCF\2\2\xFF\xFF\xFF\x7F##"}}, "The header claims 2,147,483,647 bytes"},
            {vcf_of(record("x", "C", "GT\t0/0")), "d.vcf, line 3: The line has 10 columns"},
            {vcf_of(record("x", "C", "GT\t0/0\t0/2")),
             "line 3: Record 1 has a call for an allele that it does not list"},
            {vcf_of(record("x", "C", "GT\t0/0\t0/1/1")), "more than two alleles"},
            {vcf_of(record("x", "C", "GT\t0/0\tA/C")), "line 3: The line is not a sound VCF record"},
            {vcf_of(record("x", "C", "PL\t0,9,90\t9,0,9")), "has no calls (GT)"},
            {vcf_of(""), "holds no SNP"},
        };
        for (const auto& [files, message] : faults) {
            const std::string refusal = read_files(files).refusal;
            VERIFY_CONTAINS(refusal, message);
            QVERIFY(refusal.starts_with("3: "));
        }
    }

    void vcf_calls_of_every_kind() {
        const auto read =
            read_files(vcf_of(record("haploid", "C", "GT\t1\t0") + record("many", "C,G", "GT\t0/2\t1/1") +
                              record("half", "C", "GT:DP\t0/.:3\t.") + record(".", ".", "GT\t0|0\t./.")));
        QCOMPARE(calls_in(read), "haploid CC AA; half 00 00; 1:5 AA 00"s);
        VERIFY_CONTAINS(read.notices, "1 SNP with more than two alleles (multiallelic); the first is 'many'");
        VERIFY_CONTAINS(read.notices, "1 call with one allele unknown");
        VERIFY_CONTAINS(read.data.trait_problems.at("PHENO").message(), "holds no trait");
    }

    void ped_alleles_and_maps_of_every_kind() {
        const auto read = read_files(
            {{"d.ped", "# made by hand\nf a 0 0 1 2 1 3 A A AT A G G\r\nf b 0 0 2 1 3 3 C C A A T C\r\n"},
             {"d.map", "1 digits 5\n1 marked -5\n1 indel 7\n1 three 8\n"}});
        QCOMPARE(calls_in(read), "digits 13 33; indel AAT AA"s);
        QCOMPARE(read.data.dataset.variants[1].counted_allele, "AT"s);
        QCOMPARE(read.data.dataset.variants[1].pos, 7);
    }

    void raw_columns_and_dosages() {
        const auto read = read_files({{"d.raw",
                                       "FID IID PAT MAT SEX PHENOTYPE a_1_G a_1_HET HET_T\n"
                                       "f a 0 0 1 2 1 1 1.95\nf b 0 0 2 1 NA NA 0.5\n"}});
        QCOMPARE(calls_in(read), "a_1 0G 00; HET TT 00"s);
        VERIFY_CONTAINS(read.notices, "1 dosage as missing");
    }

    void oxford_scores_traits_and_chromosomes() {
        const Files files{{"d.chr7.gen", "A-1 --- 9 A C 0.8 0.2 0 0 0 0.9\n--- 3:5 5 A C 0 0 0 0.5 0.5 0\n"},
                          {"d.sample", oxford_samples}};
        const auto read = read_files(files);
        QCOMPARE(calls_in(read), "A-1 00 CC; 3:5 00 00"s);
        QCOMPARE(calls_in(read_files(files, {.path = {}, .min_score = 0})), "A-1 AA CC; 3:5 00 00"s);
        const Dataset& data = read.data.dataset;
        QCOMPARE(data.variants[0].chrom + data.variants[1].chrom, "73"s);
        QCOMPARE(data.traits[0].values, std::vector<double>({1, 1}));
        QCOMPARE(data.traits[1].values[0], 0.5);
        VERIFY_CONTAINS(read.notices, "1 covariate, such as 'age'. None is adjusted for");
    }

    void hapmap_as_tassel_gapit_and_rmvp_write_it() {
        const std::string header = "rs# alleles chrom pos a b c";
        const Strings two_letters{header, "x A/G 1 5 AA GA NN", "y NA 1 6 -- tt C/T", "z A/- 2 7 -- A- AA"};
        const Strings iupac{header, "x A/G 1 5 A R N", "y C/T 1 6 - T Y", "z A/- 2 7 - 0 A"};
        for (const Strings& lines : {two_letters, iupac}) {
            for (const auto& [name, separator] : Files{{"d.hmp.txt", "\t"}, {"d.txt", " "}, {"d.csv", ","}}) {
                QCOMPARE(calls_in(read_files(hapmap_of(name, separator, lines))),
                         "x AA AG 00; y 00 TT CT; z -- -A AA"s);
            }
        }
        QCOMPARE(calls_in(read_files(hapmap_of(
                     "d.hmp", "\t",
                     {header, "s NA 1 1 S S S", "w NA 1 2 W W W", "k NA 1 3 K K K", "m NA 1 4 M M M"}))),
                 "s CG CG CG; w AT AT AT; k GT GT GT; m AC AC AC"s);
        const auto quoted = read_files(hapmap_of(
            "d.hmp.txt", "\t",
            {"V1 V2 V3 V4 V12", R"("rs." "alleles" "chrom" "pos" "33-16")", R"("x" "A/G" 3 1e+05 "AA")"}));
        QCOMPARE(calls_in(quoted), "x AA"s);
        const Variant& snp = quoted.data.dataset.variants[0];
        QCOMPARE(quoted.data.dataset.samples[0].id + ' ' + snp.chrom + ' ' + snp.counted_allele,
                 "33-16 3 G"s);
        QCOMPARE(snp.pos, 100'000);
        VERIFY_CONTAINS(read_files(hapmap_of("d.hmp", " ", {header, "x A/G 1 5 0 1 2"})).refusal,
                        "line 2: The SNP 'x' has the value '1'");
    }

    void codes_for_a_missing_call_are_not_alleles() {
        for (const std::string& code : Strings{"-", "X", "-9", "9", "-1", "NC", "NaN", "--"}) {
            const std::string call = join(Strings{code, code}, " ");
            QCOMPARE(calls_in(read_files(tped_of({call + " A A A A", call + " A A G G"}))),
                     "m0 00 AA AA; m1 00 AA GG"s);
        }
        QCOMPARE(calls_in(read_files(tped_of({"- - A A A A"}))), "m0 00 AA AA"s);
        QCOMPARE(calls_in(read_files(tped_of({"-- AG GG"}))), "m0 00 AG GG"s);
        QCOMPARE(calls_in(read_files({{"d.ped", "f a 0 0 1 2 - - A A\nf b 0 0 1 2 C T - -\n"},
                                      {"d.map", "1 x 0 1\n1 y 0 2\n"}})),
                 "x 00 CT; y AA 00"s);
        // The same letters as alleles.
        QCOMPARE(calls_in(read_files(tped_of({"- - A - A A", "- - A A G G"}))), "m0 -- -A AA; m1 00 AA GG"s);
        QCOMPARE(calls_in(read_files(tped_of({"- - 0 0 A A", "X X Y Y Y Y"}))), "m0 -- 00 AA; m1 XX YY YY"s);
        QCOMPARE(calls_in(read_files(tped_of({"- - N N N N"}), {.path = {}, .missing_code = "0"})),
                 "m0 -- NN NN"s);
        QCOMPARE(calls_in(read_files(tped_of({"Z Z A A A G"}), {.path = {}, .missing_code = "Z"})),
                 "m0 00 AA AG"s);
    }

    void a_vcf_call_with_no_reads_is_missing() {
        const std::string records = record("dp", "C", "GT:DP\t0/0:0\t0/1:7") +
                                    record("ad", "C", "GT:AD:DP\t0/0:0,0:.\t1/1:0,300:300") +
                                    record("imputed", "C", "GT:DS:DP\t0/0:0.1:0\t0/1:1:9") +
                                    record("converted", "C", "GT:DP\t0/0:0\t1/1:0");
        Files declared = vcf_of(records);
        declared[0].second.insert(declared[0].second.find("#CHROM"),
                                  "##FORMAT=<ID=DP,Number=1,Type=Integer,Description=\"\">\n##FORMAT=<ID=AD,"
                                  "Number=R,Type=Integer,Description=\"\">\n");
        for (const Files& files : {declared, vcf_of(records)}) {
            QCOMPARE(calls_in(read_files(files)), "dp 00 AC; ad 00 CC; imputed AA AC; converted AA CC"s);
            VERIFY_CONTAINS(read_files(files).notices, "2 calls with no reads");
            QCOMPARE(calls_in(read_files(files, {.path = {}, .min_depth = 0})),
                     "dp AA AC; ad AA CC; imputed AA AC; converted AA CC"s);
            QCOMPARE(calls_in(read_files(files, {.path = {}, .min_depth = 9})),
                     "dp 00 00; ad AA CC; imputed 00 AC; converted 00 00"s);
        }
        QCOMPARE(calls_in(read_files(vcf_of(record("pl", "C", "GT:PL\t0/0:0,0,0\t0/0:0,9,90")))),
                 "pl 00 AA"s);
        VERIFY_CONTAINS(
            read_files(vcf_of(record("x", "C", "GT\t0/0\t0/1")), {.path = {}, .min_depth = 5}).refusal,
            "2: --vcf-min-dp has no effect");
        VERIFY_CONTAINS(read_files(tped_of({"AA AA AA"}), {.path = {}, .min_depth = 5}).refusal,
                        "2: --vcf-min-dp has no effect");
    }

    void rarer_forms_of_vcf() {
        const auto calls = [](const char* name) {
            return calls_in(test::try_reading({test::case_file(name)}));
        };
        QCOMPARE(calls("vcf-spec-forms/leading_phase.vcf"), "x AG GG AA"s);
        QCOMPARE(calls("vcf-spec-forms/one_record_without_gt.vcf"), "x AG GG AA; y 00 00 00"s);
        QCOMPARE(calls_in(read_files(vcf_of(record("gvcf", "C,<NON_REF>", "GT\t0/1\t0/2") +
                                            record("haploid", "C", "GT\t|1\t/0") +
                                            record("bare", "C", ".\t.\t.")))),
                 "gvcf AC 00; haploid CC AA; bare 00 00"s);
    }

    void a_pgen_may_have_extensions_and_an_index_file() {
        const auto file = [](const std::string& name) {
            return read_file(test::case_file("pgen-newer-modes/" + name));
        };
        const auto calls = [&](Files files) {
            files.insert(files.end(), {{"d.pvar", file("plain.pvar")}, {"d.psam", file("plain.psam")}});
            return calls_in(read_files(files));
        };
        const std::string expected = "a AA AG GG AA GG AA AG AA; b GG AG AA AG AG AA AA GG";
        QCOMPARE(calls({{"d.pgen", file("plain.pgen")}}), expected);
        QCOMPARE(calls({{"d.pgen", file("ext.pgen")}}), expected);
        QCOMPARE(calls({{"d.pgen", file("idx.pgen")}, {"d.pgen.pgi", file("idx.pgen.pgi")}}), expected);
        // Both at once, with a footer at byte 7.
        const std::string index = file("idx.pgen.pgi").replace(2, 1, "\x31") + "\0\1\7\0\0\0\0\0\0\0"s;
        QCOMPARE(calls({{"d.pgen", file("idx.pgen").replace(2, 1, "\x21") + "\2ab"}, {"d.pgen.pgi", index}}),
                 expected);
        VERIFY_CONTAINS(calls({{"d.pgen", file("idx.pgen")}}), "d.pgen.pgi: The file does not exist");
        VERIFY_CONTAINS(calls({{"d.pgen", file("idx.pgen")}, {"d.pgen.pgi", index}}),
                        "not the index of this .pgen");
        VERIFY_CONTAINS(calls({{"d.pgen", file("ext.pgen") + "x"}}), "goes on after its last record");
    }

    void the_sid_tells_samples_apart() {
        const auto read = test::try_reading({test::case_file("psam-sid/d.pgen")});
        QCOMPARE(read.refusal, ""s);
        const test::ScratchFolder folder;
        write_plink(read.data.dataset, plink_files(folder.path("d")));
        VERIFY_CONTAINS(read_file(folder.path("d.fam")),
                        "0 s5 0 0 0 -9\n0 s6_blood 0 0 0 -9\n0 s6_saliva 0 0 0 -9\n");
    }

    void the_first_column_of_a_gen_is_the_chromosome_or_an_id() {
        const auto chromosomes = [](const Strings& openings) {
            std::string text;
            for (const std::string& opening : openings) {
                text += opening + " 1 A C 1 0 0 1 0 0\n";
            }
            const auto read = read_files({{"d.gen", text}, {"d.sample", oxford_samples}});
            std::string names = read.refusal;
            for (const Variant& snp : read.data.dataset.variants) {
                names += snp.chrom + ' ';
            }
            return names;
        };
        QCOMPARE(chromosomes({"1A a", "2L b", "Z c", "XIV d", "LG3 e", "scaffold_12 f"}),
                 "1A 2L Z XIV LG3 scaffold_12 "s);
        QCOMPARE(chromosomes({"Ssal_v3.1 a", "Ssal_v3.1 b"}), "Ssal_v3.1 Ssal_v3.1 "s);
        QCOMPARE(chromosomes({"SNP_A-1 a", "SNP2 b", "--- 3B:7", "22 c"}), "0 0 3B 22 "s);
        QCOMPARE(chromosomes({"98 a", "99 b", "100 c"}), "0 0 0 "s);
    }

    void the_first_column_of_a_sample_file_is_the_id() {
        for (const char* text :
             {"barcode status\n0 B\na 0\nb 1\n", "barcode\n0\na\nb\n", "barcode subject\n0 D\na x\nb y\n",
              "pedigree barcode missing\n0 0 0\nf a 0\nf b 0\n"}) {
            const auto read = read_files({{"d.gen", "1 x 1 A C 1 0 0 0 1 0\n"}, {"d.sample", text}});
            QCOMPARE(calls_in(read), "x AA AC"s);
            QCOMPARE(read.data.dataset.samples[0].id + read.data.dataset.samples[1].id, "ab"s);
        }
    }

    void a_table_names_its_samples_and_may_not_hide_its_coding() {
        const auto gapit = read_files({{"d.txt", "taxa\tSEX\tx\ty\n33-16\t2\t0\t-1\n4226\t1\t2\t1\n"}});
        QCOMPARE(calls_in(gapit), "x AA BB; y 00 AB"s);
        QCOMPARE(gapit.data.dataset.samples[0].id, "33-16"s);
        QCOMPARE(gapit.data.dataset.samples[0].sex, Sex::Female);
        QCOMPARE(calls_in(read_files({{"d.csv", "taxa,x,y\na,,\nb,1,2\n"}})), "x 00 AB; y 00 BB"s);
        VERIFY_CONTAINS(read_files({{"d.txt", "Taxa ID x y\na 1 0 1\nb 2 1 2\n"}}).refusal,
                        "--id-column Taxa");
        QCOMPARE(read_files({{"d.txt", "IID ID x y\na 1 0 1\nb 2 1 2\n"}}).data.dataset.samples[0].id, "a"s);
        const Files centred{{"d.txt", "Taxa x y\na -1 0\nb 1 NA\n"}};
        VERIFY_CONTAINS(read_files(centred).refusal, "line 2: The call -1 could be missing");
        QCOMPARE(calls_in(read_files(centred, {.path = {}, .missing_code = "NA"})), "x AA BB; y AB 00"s);
        QCOMPARE(calls_in(read_files(centred, {.path = {}, .missing_code = "-1"})), "x 00 AB; y AA 00"s);
    }

    void tables_saved_in_any_way_give_the_same_study() {
        for (const char* text : {
                 "N0\tP1\tClass\n0\t1\t1\n2\tNA\t0\n",
                 "\xEF\xBB\xBFRun 7\r\n\r\nN0;P1;class\r\n0,0;1;1\r\n2;;0\r\n;;\r\n",
                 "\"Response\" \"N0\" \"P1\"\n\"1\" 1 0 1\n\"2\" 0 2 NA\n",
                 ",N0,P1,target\n0,0,1.0,True\n1,2,,False\n",
                 "N0 P1 Class\n- - -\n# Cases\n0 1 1\n2 NA 0\n",
                 "VarSam,1,0\nN0,0,2\nP1,1,NA\n",
             }) {
            const auto read = read_files({{"d.txt", text}});
            QCOMPARE(calls_in(read), "N0 AA BB; P1 AB 00"s);
            QCOMPARE(read.data.dataset.traits[0].values, std::vector<double>({1, 0}));
        }
        const auto named =
            read_files({{"d.csv", "height,N0\n1.75,0\n1.6,2\n"}}, {.path = {}, .trait_names = {"height"}});
        QCOMPARE(named.data.dataset.traits[0].values, std::vector<double>({1.75, 1.6}));
    }
};

QTEST_GUILESS_MAIN(FormatDialectsTest)
#include "format_dialects_test.moc"
