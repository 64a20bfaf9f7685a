#include <fmt/core.h>

#include "core/base/input_file.h"
#include "core/base/installation.h"
#include "core/io/genes/gene_file.h"
#include "core/io/genes/gene_table.h"
#include "core/io/genes/genome_build.h"
#include "tests/support/test_support.h"

using namespace interloci;
using namespace std::string_literals;

namespace {

/// Each gene's span, with a star if it codes for a protein; or else the error. In `text` a bar is a tab.
std::string read_genes(const std::string& name, std::string text) {
    std::ranges::replace(text, '|', '\t');
    const test::ScratchFolder folder;
    std::string spans;
    const auto problem = test::problem_of([&] {
        const GeneFile file = read_gene_file(folder.write(name, text), {}, Cancellation());
        for (const Region& gene : file.genes) {
            spans +=
                fmt::format("{}:{}-{}{} {}{}; ", gene.chrom, gene.start, gene.end, gene.detail, gene.name,
                            std::ranges::count(file.protein_coding, gene.name) > 0 ? "*" : "");
        }
    });
    return problem ? problem->message() : spans;
}

}  // namespace

class GenomeTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void builds_have_several_names() {
        QCOMPARE(canonical_build("HG19").value_or(""), "GRCh37"s);
        QCOMPARE(canonical_build("grch38").value_or(""), "GRCh38"s);
        QCOMPARE(canonical_build("GRCm38").value_or(""), "mm10"s);
        QVERIFY(!canonical_build("mm39") && !canonical_build(""));
    }

    void bands_tile_every_chromosome_of_every_build() {
        for (const std::string& build : known_builds()) {
            const std::vector<BandedChromosome> chromosomes = read_bands(build);
            QCOMPARE(chromosomes.size(), build.starts_with("mm") ? 21U : 24U);
            for (const BandedChromosome& chromosome : chromosomes) {
                std::int64_t end = 0;
                for (const Band& band : chromosome.bands) {
                    QCOMPARE(band.start, end + 1);
                    end = band.end;
                }
                QCOMPARE(chromosome.length, end);
            }
        }
    }

    void a_position_beyond_its_chromosome_refutes_the_build() {
        const std::vector<Variant> variants{{"last", "1", 249'250'621, "A", "C"},
                                            {"loose", "scaffold_1", 900'000'000, "A", "C"}};
        QVERIFY(!test::problem_of([&] { require_positions_fit(variants, "GRCh37", "data.bim"); }));
        const auto problem = test::problem_of([&] { require_positions_fit(variants, "GRCh38", "data.bim"); });
        VERIFY_CONTAINS(problem.value_or(Problem{}).message(),
                        "'last', at 249,250,621 on chromosome 1, which ends at 248,956,422");
    }

    void known_snps_lie_in_their_genes() {
        const GeneTable grch37 = GeneTable::shipped("GRCh37").value();
        QCOMPARE(grch37.gene_at("1", 114'377'568), "PTPN22"s);   // rs2476601
        QCOMPARE(grch37.gene_at("chr16", 50'745'926), "NOD2"s);  // rs2066844
        QCOMPARE(grch37.gene_at("23", 153'764'217), "G6PD"s);    // rs1050828
        // The longer antisense gene AP4B1-AS1 holds it too.
        QCOMPARE(GeneTable::shipped("hg38").value().gene_at("1", 113'834'946), "PTPN22"s);
        QVERIFY(!GeneTable::shipped("mm10") && !GeneTable::shipped(""));
    }

    void the_nearest_gene_counts_within_50_kb() {
        const GeneTable genes({{"1", 100'000, 200'000, "HOST", "+"},
                               {"1", 150'000, 150'100, "INNER", "+"},
                               {"1", 220'000, 230'000, "NEXT", "-"},
                               {"2", 10, 20, "FIRST", "+"}},
                              std::vector<std::string>{"NEXT"});
        QCOMPARE(genes.gene_at("1", 150'050), "HOST"s);
        QCOMPARE(genes.gene_at("1", 209'999), "HOST"s);
        QCOMPARE(genes.gene_at("1", 210'001), "NEXT"s);
        QCOMPARE(genes.gene_at("1", 280'000), "NEXT"s);
        QCOMPARE(genes.gene_at("1", 280'001), ""s);
        QCOMPARE(genes.gene_at("2", 0), ""s);
        QCOMPARE(genes.gene_at("3", 150'000), ""s);
    }

    void genes_are_found_by_symbol_or_alias_and_old_symbols_are_renewed() {
        const GeneTable grch37 = GeneTable::shipped("GRCh37").value();
        const Region gene = grch37.find("fam5c").at(0);
        QCOMPARE(gene.name, "BRINP3"s);
        QCOMPARE(grch37.gene_at("1", gene.start + 1000), "BRINP3"s);
        QCOMPARE(grch37.find("CARD15").at(0).name, "NOD2"s);
        QVERIFY(grch37.find("no such gene").empty());
        const GeneTable genes({{"1", 10, 20, "A", "+"}, {"2", 10, 20, "B", "-"}}, {},
                              {{"B", "A"}, {"x", "A"}, {"X", "B"}});
        QCOMPARE(genes.find("B").size(), 1U);
        QCOMPARE(genes.find("x").size(), 2U);
        QCOMPARE(distance_to_start(*genes.nearest("1", 7), 7), -3);
        QCOMPARE(distance_to_start(*genes.nearest("2", 7), 7), 13);
    }

    void the_nearest_gene_is_as_near_as_a_scan_of_all_finds() {
        const std::vector<Region> regions = read_regions(resource_path("genes/genes_hg38.tsv.gz"));
        const GeneTable genes(regions, {});
        for (std::int64_t pos = 1; pos < 50'000'000; pos += 99'991) {
            const auto gap = [&](const Region& gene) {
                return std::max({gene.start - pos, pos - gene.end, 0L});
            };
            std::int64_t least = 50'001;
            for (const Region& gene : regions) {
                least = gene.chrom == "16" ? std::min(least, gap(gene)) : least;
            }
            const Region* found = genes.nearest("16", pos);
            QCOMPARE(found == nullptr ? 50'001 : gap(*found), least);
        }
    }

    void every_form_of_gene_file_gives_the_same_genes() {
        const std::string coded = "1:101-500+ Abc*; X:901-950- Def; ";
        const std::string plain = "1:101-500+ Abc; X:901-950- Def; ";
        const std::vector<std::array<std::string, 3>> cases{
            {"ensembl.gtf",
             "#!genome-build GRCh38.p14\n"
             "1|e|gene|101|500|.|+|.|gene_id \"G1\"; gene_name \"Abc\"; gene_biotype \"protein_coding\";\n"
             "1|e|exon|101|120|.|+|.|gene_id \"G1\"; gene_name \"Abc\";\nX|e|gene|901|950|.|-|.|gene_id "
             "\"Def\";\n",
             coded},
            {"ucsc.gtf",
             "chr1|u|exon|101|120|.|+|.|gene_id \"Abc\"; transcript_id \"T1\";\r\n"
             "chr1|u|CDS|480|500|.|+|0|gene_id \"Abc\"; transcript_id \"T1\";\r\n"
             "chrX|u|exon|901|950|.|-|.|gene_id \"Def\"; transcript_id \"T2\";\r\n",
             coded},
            {"ncbi.gff",
             "##gff-version 3\nNC_000067.7|r|region|1|999|.|+|.|ID=r;chromosome=1;genome=chromosome\n"
             "NC_000067.7|r|gene|101|500|.|+|.|ID=g;Name=A%62c;gene_biotype=protein_coding\n###\n"
             "NC_000023.11|r|pseudogene|901|950|.|-|.|ID=h;Name=Def\n##FASTA\n>1\nACGT\n",
             coded},
            {"refGene.txt",
             "585|NM_1|chr1|+|100|300|150|250|1|100,|300,|0|Abc|cmpl|cmpl|0,\n"
             "585|NM_2|chr1|+|200|500|250|260|1|200,|500,|0|Abc|cmpl|cmpl|0,\n"
             "585|NR_3|chrX|-|900|950|950|950|1|900,|950,|0|Def|unk|unk|-1,\n",
             coded},
            {"refFlat.txt",
             "Abc|NM_1|chr1|+|100|500|150|250|1|100,|500,\nDef|NR_3|chrX|-|900|950|950|950|1|900,|950,\n",
             coded},
            {"browser.txt",
             "#name|chrom|strand|txStart|txEnd|name2\nNM_1|chr1|+|100|500|Abc\nNR_3|chrX|-|900|950|Def\n",
             plain},
            {"genes.txt", "track name=genes\nchr1|100|500|Abc|0|+\nchrX|900|950|Def|0|-\n", plain},
            {"mart.csv",
             "My genes\n\nGene name,Chromosome/scaffold name,Gene start (bp),Gene end (bp),Strand\n"
             "Abc,1,101,500,1\n,1,5,9,1\nDef,X,901,950,-1\n",
             plain},
            {"genes.bed", "chr1|100|500|Abc\n", "1:101-500 Abc; "},
            {"glist-hg18", "1 101 500 Abc\n1 9000 9100 Abc\n", "1:101-500 Abc; 1:9000-9100 Abc; "},
        };
        for (const auto& [name, text, expected] : cases) {
            QCOMPARE(read_genes(name, text), expected);
        }
    }

    void a_damaged_gene_file_is_refused() {
        VERIFY_CONTAINS(read_genes("a.gtf", "1|e|gene|1|5|.|+|.|gene_id \"A\";\n1|e|gene|7"),
                        "a.gtf, line 2: The row has 4 columns");
        VERIFY_CONTAINS(read_genes("a.txt", "1 1 5 A\n1 9 7 B\n"),
                        "line 2: A gene cannot run from '9' to '7'");
        VERIFY_CONTAINS(read_genes("a.bed", "1|1|5\n"), "names no gene");
        VERIFY_CONTAINS(read_genes("a.txt", "NOD2\nPTPN22\n"), "none of GTF");
        VERIFY_CONTAINS(read_genes("a.bed", "\x6C\x1B\x01"), "PLINK genotype file");
    }

    void the_refgene_table_of_an_old_build_is_read() {
        const std::filesystem::path path = test::shared_data("test-only/annotation/genes_hg18.tsv.gz");
        REQUIRE_FILE(path);
        const GeneTable genes(read_gene_file(path, {}, Cancellation()).genes, human_protein_coding_genes());
        QCOMPARE(genes.gene_at("1", 114'179'091), "PTPN22"s);  // rs2476601
    }

    void a_cut_gene_table_is_refused() {
        const test::ScratchFolder folder;
        const std::string packed = read_file(resource_path("genes/genes_hg19.tsv.gz"));
        const auto problem = test::problem_of(
            [&] { read_regions(folder.write("cut.gz", packed.substr(0, packed.size() - 4))); });
        VERIFY_CONTAINS(problem.value_or(Problem{}).cause, "damaged");
    }
};

QTEST_GUILESS_MAIN(GenomeTest)
#include "genome_test.moc"
