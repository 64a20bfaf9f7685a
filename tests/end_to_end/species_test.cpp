#include <algorithm>
#include <utility>

#include "core/base/input_file.h"
#include "core/base/text.h"
#include "tests/support/program.h"
#include "tests/support/test_support.h"

using namespace interloci;
using namespace std::string_literals;

namespace {

/// Runs commands whose words are separated by spaces. @ stands for the case's folder, and % for a scratch
/// one.
class Case {
public:
    explicit Case(std::string name) : name_(std::move(name)) {}

    test::Outcome run(std::string_view command) {
        out_ = "out" + std::to_string(++runs_);
        std::vector<std::string> words;
        for (const std::string_view word : split(command, ' ')) {
            const std::string rest(word.substr(1));
            words.push_back(word[0] == '@'   ? test::case_file(name_ + '/' + rest).string()
                            : word[0] == '%' ? scratch.path(rest).string()
                                             : std::string(word));
        }
        words.insert(words.end(), {"--out", scratch.path(out_).string()});
        return test::run_interloci(words);
    }

    std::string output(const std::string& ending) const { return read_file(scratch.path(out_ + ending)); }
    test::Rows rows(const std::string& table) const {
        return test::read_rows(scratch.path(out_ + '/' + table));
    }

    /// "snp=cell" for each row, sorted; or the SNPs alone.
    std::string cells(const std::string& column = "", const std::string& table = "single.tsv") const {
        std::vector<std::string> found;
        for (const auto& row : rows(table)) {
            found.push_back(row.at("snp") + (column.empty() ? "" : '=' + row.at(column)));
        }
        std::ranges::sort(found);
        return join(found, " ");
    }

    /// Copies one of the case's files to the scratch folder, with every `from` replaced.
    void edit(const std::string& file, const char* from, const char* to) const {
        const QByteArray text = QByteArray::fromStdString(read_file(test::case_file(name_ + '/' + file)));
        scratch.write(file, QByteArray(text).replace(from, to).toStdString());
    }

    test::ScratchFolder scratch;

private:
    std::string name_;
    std::string out_;
    int runs_ = 0;
};

}  // namespace

class SpeciesTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void autosomes_of_cattle_get_their_own_genes() {
        Case cattle("cattle-genes");
        VERIFY_STATUS(cattle.run("qc --file @d --genes @genes.gtf"), 0);
        QCOMPARE(cattle.cells("gene"),
                 "c22=NA c23=ON_23 c24=NA c25=ON_25 c26=NA c27=NA c28=NA c29=NA cX=ON_X"s);
    }

    void an_x_numbered_after_the_autosomes_is_x() {
        Case cattle("cattle-x-as-30");
        cattle.scratch.write("genes.txt", "X 5000000 5001000 ON_X\n");
        for (const char* species : {"", " --cow", " --chr-set 29 no-xy"}) {
            VERIFY_STATUS(cattle.run("qc --bfile @cow --hwe 1e-6 --genes %genes.txt --chr X"s + species), 0);
            QCOMPARE(cattle.cells("gene"), "x1=ON_X x2=ON_X x3=ON_X"s);
            VERIFY_CONTAINS(cattle.output("/study.json"), R"("30": "X")");
        }
        VERIFY_STATUS(cattle.run("qc --bfile @cow --hwe 1e-6 --chr-set 30"), 0);
        QCOMPARE(cattle.cells(), "a1 a2 a3 a4 a5 a6"s);
        VERIFY_CONTAINS(cattle.run("qc --bfile @cow --sheep").errors, "26 autosomes, and no chromosome 30");
        VERIFY_CONTAINS(cattle.run("qc --bfile @cow --cow --build hg38").errors, "and GRCh38 has 22");
        VERIFY_STATUS(cattle.run("qc --bfile @cow --cow --dog"), 2);
    }

    void accessions_and_pseudoautosomal_regions_find_their_genes() {
        Case mouse("ncbi-gtf-mouse");
        VERIFY_STATUS(mouse.run("qc --file @d --genes @genes.gtf --build mm10"), 0);
        QCOMPARE(mouse.cells("gene"), "m1=GeneA m2=GeneA"s);
        Case human("par-genes");
        VERIFY_STATUS(human.run("qc --file @d --build GRCh38"), 0);
        VERIFY_CONTAINS(human.cells("gene"), "as_25=SHOX as_PAR1=SHOX as_X=SHOX");
    }

    void roman_numerals_match_numbers() {
        Case yeast("plink-syntax");
        yeast.scratch.write("d.map", "1 a 0 1500\n9 b 0 1500\n10 c 0 1500\n11 d 0 1500\n16 e 0 1500\n");
        yeast.scratch.write("genes.txt", "chrIX 1 2000 NINE\nchrX 1 2000 TEN\nchrXVI 1 2000 LAST\n");
        yeast.edit("d.ped", "\r", "");
        VERIFY_STATUS(yeast.run("qc --file %d --genes %genes.txt"), 0);
        QCOMPARE(yeast.cells("gene"), "a=NA b=NINE c=TEN d=NA e=LAST"s);
    }

    void sheep_have_26_autosomes() {
        Case few("sheep-autosomes");
        VERIFY_STATUS(few.run("qc --file @d --maf 0.05 --snp-stats"), 0);
        VERIFY_CONTAINS(few.cells("maf", "snp_stats.tsv"), "c23=0.2 c24=0.2 ");
        VERIFY_STATUS(few.run("import --file @d --chr X"), 0);
        QCOMPARE(std::ranges::count(few.output(".bim"), '\n'), 1);
        VERIFY_CONTAINS(few.output(".bim"), "cX");

        Case flock("sheep-26-autosomes");
        VERIFY_STATUS(flock.run("qc --bfile @flock --maf 0.01 --snp-stats"), 0);
        QCOMPARE(flock.rows("single.tsv").size(), 78U);
        VERIFY_CONTAINS(flock.cells("maf", "snp_stats.tsv"), "m70=0.2662");
        VERIFY_CONTAINS(flock.run("qc --bfile @flock --chr X").errors, "No SNP is left after --chr X");
        VERIFY_STATUS(
            flock.run("run --vcf @g.vcf.gz --pheno @traits.csv --method single-snp --order 2 --threads 1"),
            0);
        const auto best = flock.rows("findings.tsv").front();
        QCOMPARE(best.at("snps") + ' ' + best.at("grade"), "m68,m71 significant"s);
    }

    void a_declared_set_is_used() {
        Case vcf("vcf-haploid-x");
        vcf.edit("d.vcf", "##FORMAT", "##chrSet=<ID=1,autosomePairCt=26,X,Y>\n##FORMAT");
        VERIFY_STATUS(vcf.run("qc --vcf %d.vcf --pheno @traits.txt"), 0);
        VERIFY_CONTAINS(vcf.output("/study.json"), R"("27": "X")");
    }

    void haploid_calls_stay_out_of_hardy_weinberg() {
        Case vcf("vcf-haploid-x");
        for (const char* name : {"\nX\t", "\n23\t", "\n30\t", "\nZ\t", "\nLG7\t"}) {
            vcf.edit("d.vcf", "\nX\t", name);
            VERIFY_STATUS(vcf.run("qc --vcf %d.vcf --pheno @traits.txt --hwe 1e-6"), 0);
            QCOMPARE(vcf.rows("single.tsv").size(), 9U);
        }
    }

    void update_sex_has_plinks_forms() {
        Case vcf("vcf-haploid-x");
        vcf.scratch.write("three.txt", "s0 s0 M\ns1 s1 2\n");
        vcf.scratch.write("four.txt", "s0 s0 7.5 M\ns1 s1 8.5 2\n");
        for (const char* form : {"@traits.txt", "%three.txt", "%four.txt 2", "%four.txt col-num=4"}) {
            VERIFY_STATUS(vcf.run("import --vcf @d.vcf --update-sex "s + form), 0);
            VERIFY_CONTAINS(vcf.output(".fam"), "s0 s0 0 0 1 -9\ns1 s1 0 0 2 -9\n");
        }
        VERIFY_CONTAINS(vcf.run("import --vcf @d.vcf --update-sex %four.txt").errors,
                        "line 1: '7.5' in column 3 is not a code for a sex");
        vcf.scratch.write("tags.txt", "tag sex\ns0 M\ns1 F\n");
        VERIFY_STATUS(vcf.run("qc --vcf @d.vcf --pheno @traits.txt --update-sex %tags.txt --id-column tag"),
                      0);
    }

    void chr_and_update_map_have_plinks_meaning() {
        Case plink("plink-syntax");
        VERIFY_STATUS(plink.run("qc --file @d --chr 1,21-X"), 0);
        QCOMPARE(plink.cells(), "c1 c21 c22 c23"s);
        VERIFY_STATUS(plink.run("qc --file @d --update-map @three_columns.txt --chr 1-2"), 0);
        QCOMPARE(plink.cells("pos"), "c1=2000 c2=2100"s);
        plink.scratch.write("places.txt", "c1 1A 70\nc2 scaffold_3 80\n");
        VERIFY_STATUS(plink.run("qc --file @d --update-map %places.txt --chr 1a,scaffold_3"), 0);
        QCOMPARE(plink.cells("pos"), "c1=70 c2=80"s);
    }
};

QTEST_GUILESS_MAIN(SpeciesTest)
#include "species_test.moc"
