// The text decoder, the table reader and all that is read through it. An input is a line that names the kind
// of table, and then the file.
#include <array>

#include "core/io/formats/genotype_formats.h"
#include "core/io/formats/sample_file.h"
#include "core/io/genes/gene_file.h"
#include "core/io/plink/bim_file.h"
#include "core/io/plink/fam_file.h"
#include "core/io/samples/covariate_file.h"
#include "core/io/samples/trait_file.h"
#include "core/io/snps/id_lists.h"
#include "core/io/snps/position_table.h"
#include "core/io/text/text_file.h"
#include "core/io/wtccc/wtccc_tables.h"
#include "tests/fuzz/fuzz_support.h"

namespace {

using namespace interloci;
using Path = const std::filesystem::path&;

std::vector<Sample> samples() {
    return {{"f1", "a"}, {"f1", "b"}, {"f2", "b"}, {"0", "007"}, {"c", "c"}, {"f3", "D"}};
}

std::vector<Variant> variants() {
    return {{"rs1", "1", 100, "A", "C"}, {"rs1~2", "1", 200, "A", "C"}, {"2:300", "2", 300, "G", "T"}};
}

void read_traits(Path path) {
    const TraitFile file(path, samples());
    for (const std::string& name : file.names()) {
        fuzz::allow_refusal([&] {
            fuzz::require(file.trait(name).values.size() == samples().size(), "a value for each sample");
        });
    }
}

void read_covariates(Path path) {
    const CovariateFile file(path, samples());
    for (const std::string& name : file.names()) {
        fuzz::allow_refusal([&] {
            fuzz::require(file.covariate(name).coded.values.size() == samples().size(),
                          "a value for each sample");
        });
    }
}

void read_exclusions(Path path) {
    std::unordered_set<std::string> ids;
    fuzz::allow_refusal([&] { read_excluded_samples(path, ids); });
    read_excluded_snps(path, ids);
}

void read_clean_text(Path path) {
    for (const char letter : read_text(path)) {
        fuzz::require(letter == '\t' || letter == '\n' || static_cast<unsigned char>(letter) >= ' ',
                      "clean text");
    }
}

struct Kind {
    std::string_view name;
    void (*read)(Path);
};

constexpr std::array kinds{
    Kind{"text", read_clean_text},
    Kind{"traits", read_traits},
    Kind{"covariates", read_covariates},
    Kind{"sample-list", [](Path path) { match_sample_list(path, samples()); }},
    Kind{"snp-list", [](Path path) { match_snp_list(path, variants()); }},
    Kind{"genes", [](Path path) { read_gene_file(path, {}, Cancellation()); }},
    Kind{"fam", [](Path path) { read_fam(path, Reading({})); }},
    Kind{"bim", [](Path path) { read_bim(path); }},
    Kind{"map", [](Path path) { read_positions(path); }},
    Kind{"sample", [](Path path) { read_sample_file(path, Reading({})); }},
    Kind{"calls", [](Path path) { fuzz::check_genotypes({path, &table_format()}); }},
    Kind{"wtccc-samples", [](Path path) { read_wtccc_samples(path, Reading({})); }},
    Kind{"wtccc-snps", [](Path path) { read_snp_list(path); }},
    Kind{"exclusions", read_exclusions},
};

}  // namespace

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    std::string_view input(reinterpret_cast<const char*>(data), size);
    const std::string_view name = fuzz::take_line(input);
    for (const Kind& kind : kinds) {
        if (kind.name == name) {
            const fuzz::Folder folder;
            fuzz::allow_refusal([&] { kind.read(folder.write("table.txt", input)); });
        }
    }
    return 0;
}
