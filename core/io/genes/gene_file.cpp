#include "core/io/genes/gene_file.h"

#include <algorithm>
#include <set>
#include <tuple>

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/genotype/chromosome_names.h"
#include "core/io/genes/gene_formats.h"
#include "core/io/genes/genome_build.h"
#include "core/io/snps/variant_cells.h"
#include "core/io/stream/line_reader.h"
#include "core/io/text/text_file.h"

namespace interloci {
namespace {

/// The first row may come after a track line or a title.
bool holds_features(const std::filesystem::path& path) {
    constexpr int rows_tried = 5;
    LineReader reader(path);
    if (!std::filesystem::is_regular_file(path)) {
        throw InputError(path, Message::tr("A gene file is read twice, and this is a pipe."),
                         Message::tr("Name the file itself; it may be compressed."));
    }
    int rows = 0;
    for (std::string_view line; rows < rows_tried && reader.next(line);) {
        if (line.starts_with("##gff-version") || (!line.starts_with('#') && is_feature_line(line))) {
            return true;
        }
        rows += line.starts_with('#') || trim(line).empty() ? 0 : 1;
    }
    return false;
}

std::vector<Region> merged(std::vector<Region> spans) {
    const auto gene_of = [](const Region& span) { return std::tie(span.chrom, span.name, span.detail); };
    std::ranges::sort(
        spans, {}, [&](const Region& span) { return std::tuple_cat(gene_of(span), std::tie(span.start)); });
    std::vector<Region> genes;
    for (Region& span : spans) {
        if (!genes.empty() && gene_of(genes.back()) == gene_of(span) && span.start <= genes.back().end) {
            genes.back().end = std::max(genes.back().end, span.end);
        } else {
            genes.push_back(std::move(span));
        }
    }
    return genes;
}

/// Gives the genes their chromosomes' canonical names, and notes what those show of the species.
void name_sequences(GeneFile& file, const ChromosomeSet& of_snps) {
    constexpr std::int64_t last_human_code = 26;
    constexpr std::int64_t fewest_autosomes = 10;  // Fewer may be an extract from a larger genome.
    std::set<std::string> names;
    for (const Region& gene : file.genes) {
        names.insert(gene.chrom);
    }
    const ChromosomeNaming naming(std::vector(names.begin(), names.end()));
    const std::int64_t highest = naming.highest_number();
    ChromosomeSet own;
    if (naming.x_is_ten) {
        own = file.species = {.aliases = {{"X", "10"}}};
    } else if (canonical_build(file.assembly)) {
        own = file.species = chromosomes_of_build(file.assembly);
    } else if (!naming.names_sex_chromosome || of_snps.canonical("X") != "X") {
        own = of_snps.autosomes > 0 || highest <= last_human_code ? of_snps : ChromosomeSet();
    } else if (names.contains("X") && highest >= fewest_autosomes && highest == std::ssize(naming.numbers)) {
        file.species = ChromosomeSet::numbered(static_cast<int>(highest));
    }
    for (Region& gene : file.genes) {
        gene.chrom = own.sequence(gene.chrom);
    }
}

}  // namespace

Region gene_in(const GeneCells& cells, bool starts_from_zero, const std::filesystem::path& path,
               std::size_t line) {
    const auto start = cells.start.empty() ? std::nullopt : parse_position(cells.start);
    const auto end = parse_position(cells.end);
    if (!start || !end || *start < 0 || *end < std::max<std::int64_t>(*start, 1)) {
        throw InputError(
            path, line,
            Message::tr("A gene cannot run from %1 to %2.").arg(excerpt(cells.start), excerpt(cells.end)),
            Message::tr("Give its start and its end in base pairs, the lower first. If the file was cut "
                        "short, copy it again."));
    }
    const bool is_forward = cells.strand == "+" || cells.strand == "1";
    const bool is_reverse = cells.strand == "-" || cells.strand == "-1";
    return {plain_chromosome(cells.chrom), *start + (starts_from_zero && *start < *end ? 1 : 0), *end,
            std::string(cells.name), is_forward ? "+" : (is_reverse ? "-" : "")};
}

GeneFile read_gene_file(const std::filesystem::path& path, const ChromosomeSet& chromosomes,
                        const Cancellation& cancellation) {
    GeneFile file = holds_features(path) ? read_gene_features(path, cancellation) : read_gene_rows(path);
    std::erase_if(file.genes, [](const Region& gene) { return gene.name.empty() || gene.name == "."; });
    if (file.genes.empty()) {
        throw InputError(
            path, Message::tr("The file, read as %1, names no gene.").arg(file.format),
            Message::tr("Give a file with a name for each gene; in a BED file that is the fourth column."));
    }
    name_sequences(file, chromosomes);
    file.genes = merged(std::move(file.genes));
    return file;
}

GeneTable gene_table_of(GeneFile file, std::string_view build, ChromosomeSet chromosomes) {
    if (ucsc_build(build).starts_with("hg")) {
        std::ranges::move(human_gene_aliases(), std::back_inserter(file.aliases));
        if (file.protein_coding.empty()) {
            file.protein_coding = human_protein_coding_genes();
        }
    }
    return {std::move(file.genes), file.protein_coding, std::move(file.aliases), std::move(chromosomes)};
}

}  // namespace interloci
