#include "core/loading/genome_input.h"

#include <fmt/core.h>

#include <algorithm>
#include <memory>
#include <set>
#include <span>
#include <utility>

#include "core/base/text.h"
#include "core/genotype/chromosome_names.h"
#include "core/io/genes/gene_file.h"
#include "core/io/genes/genome_build.h"
#include "core/io/snps/position_table.h"
#include "core/io/snps/snp_index.h"
#include "core/io/snps/variant_cells.h"
#include "core/io/text/text_file.h"
#include "core/loading/chromosome_input.h"
#include "core/qc/chromosome_inference.h"

namespace interloci {
namespace {

namespace fs = std::filesystem;

std::string place_text(const Variant& row) {
    return row.chrom.empty() ? std::to_string(row.pos) : fmt::format("{}:{}", row.chrom, row.pos);
}

/// For each SNP its row, or null.
std::vector<const Variant*> rows_by_snp(std::span<const Variant> rows, const SnpIndex& index,
                                        std::size_t snp_count, const fs::path& map) {
    std::vector<const Variant*> found(snp_count);
    for (const Variant& row : rows) {
        for (const Index snp : index.find(row.id)) {
            const Variant* other = std::exchange(found[snp], &row);
            if (other != nullptr && (other->pos != row.pos ||
                                     canonical_chromosome(other->chrom) != canonical_chromosome(row.chrom))) {
                throw InputError(map,
                                 Message::tr("The SNP %1 is listed twice, at %2 and at %3.")
                                     .arg(excerpt(row.id), place_text(*other), place_text(row)),
                                 Message::tr("Keep one row for each SNP."));
            }
        }
    }
    return found;
}

/// A study of females, or of inbred lines, has no calls that would show its X.
void adopt_species(const ChromosomeSet& species, Dataset& dataset, UnitRunner& runner) {
    const std::vector<std::string> names = chromosome_names(dataset.variants);
    const ChromosomeNaming naming(names);
    const auto is_renamed = [&](const std::string& name) {
        return species.canonical(name) != dataset.chromosome_set.canonical(name);
    };
    const bool numbers_fit =
        species.autosomes == 0 ||
        (!naming.names_sex_chromosome && species.aliases.contains(std::to_string(naming.highest_number())));
    if (dataset.chromosome_set.autosomes == 0 && !species.aliases.empty() && numbers_fit &&
        std::ranges::any_of(names, is_renamed)) {
        for (Variant& variant : dataset.variants) {
            variant.inheritance =
                variant.inheritance == Inheritance::Haploid ? variant.inheritance : std::nullopt;
        }
        apply_chromosome_set(species, dataset);
        runner.report(
            Notice{false, Message::sentences({Message::tr("The chromosome set is taken from the gene file."),
                                              describe_chromosomes(species, names)})});
    }
}

void require_shared_chromosome(const GeneFile& file, const Dataset& dataset, const fs::path& path) {
    const std::vector<Variant>& variants = dataset.variants;
    std::set<std::string> placed;
    for (const ChromosomeSnps& chromosome : group_by_chromosome(variants)) {
        if (std::ranges::any_of(chromosome.snps, [&](Index snp) { return variants[snp].pos > 0; })) {
            placed.insert(dataset.chromosome_set.sequence(chromosome.name));
        }
    }
    if (placed.empty()) {
        throw InputError(path, Message::tr("The SNPs have no positions, so no gene can be named."),
                         Message::tr("Give their positions with --update-map, or leave out --genes."));
    }
    if (std::ranges::none_of(file.genes, [&](const Region& gene) { return placed.contains(gene.chrom); })) {
        throw InputError(
            path,
            Message::tr(
                "No gene is on a chromosome of the SNPs: the genes have such as %1, and the SNPs such as %2.")
                .arg(excerpt(file.genes.front().chrom), excerpt(*placed.begin())),
            Message::tr("Give a gene file of this species, whose chromosomes are named as the SNPs' are."));
    }
}

void require_same_build(const GeneFile& file, const std::string& build, const fs::path& path) {
    const Message remedy = Message::tr("Give a gene file of the build that the SNPs' positions come from.");
    const bool is_known_name = canonical_build(file.assembly) || file.assembly.starts_with("GRC");
    if (is_known_name && canonical_build(file.assembly) != canonical_build(build)) {
        throw InputError(
            path, Message::tr("The genes are of %1, and the SNPs of %2.").arg(excerpt(file.assembly), build),
            remedy);
    }
    for (const BandedChromosome& chromosome : read_bands(build)) {
        const auto beyond = std::ranges::find_if(file.genes, [&](const Region& gene) {
            return gene.end > chromosome.length && gene.chrom == chromosome.name;
        });
        if (beyond != file.genes.end()) {
            throw InputError(
                path,
                Message::tr("The genes are not of %1: %2 ends at %3 on chromosome %4, which ends at %5.")
                    .arg(build, excerpt(beyond->name), Message::number(beyond->end), chromosome.name,
                         Message::number(chromosome.length)),
                remedy);
        }
    }
}

}  // namespace

FilterResult update_map(const fs::path& map, Dataset& dataset, UnitRunner& runner) {
    const SnpIndex index(dataset.variants);
    const std::vector<Variant> rows = read_positions(map, &index);
    const std::vector<const Variant*> found = rows_by_snp(rows, index, dataset.variants.size(), map);
    const std::size_t unlisted = std::ranges::count(found, nullptr);
    if (unlisted == found.size()) {
        throw InputError(
            map,
            Message::tr("No row names a SNP of the genotypes. The first row has %1, and the first SNP is %2.")
                .arg(excerpt(rows.front().id), excerpt(dataset.variants.front().id)),
            Message::tr("Give each SNP's ID as the genotype files spell it, and its position."));
    }
    std::vector<Index> kept;
    for (Index snp = 0; snp < found.size(); ++snp) {
        const Variant* row = found[snp];
        if (row != nullptr && row->pos < 0) {
            continue;
        }
        kept.push_back(snp);
        if (row != nullptr) {
            Variant& variant = dataset.variants[snp];
            variant.pos = row->pos;
            if (!row->chrom.empty() &&
                canonical_chromosome(row->chrom) != canonical_chromosome(variant.chrom)) {
                variant.inheritance.reset();
            }
            variant.chrom = row->chrom.empty() ? variant.chrom : row->chrom;
            variant.centimorgans = row->centimorgans == 0 ? variant.centimorgans : row->centimorgans;
        }
    }
    if (kept.empty()) {
        throw InputError(
            map, Message::tr("No SNP is left: a negative position leaves a SNP out, and all have one."),
            Message::tr("Give positions in base pairs, or 0 where they are unknown."));
    }
    unify_chromosomes(dataset.variants);
    if (unlisted > 0) {
        const Variant& first = dataset.variants[std::ranges::find(found, nullptr) - found.begin()];
        runner.report(Notice{
            true,
            Message::tr(
                "--update-map has no row for %n SNPs, such as %1, whose positions stay. If those are of "
                "another build, their genes will be wrong; --extract with the same file leaves them out.",
                "--update-map has no row for %n SNP, such as %1, whose positions stay. If those are of "
                "another build, their genes will be wrong; --extract with the same file leaves them out.",
                static_cast<double>(unlisted))
                .arg(excerpt(first.id))});
    }
    return keep_snps_as_step(
        dataset, kept, option::update_map.name,
        Message::tr("Takes the positions of %n SNPs from another file; a negative one leaves the SNP out.",
                    "Takes the positions of %n SNP from another file; a negative one leaves the SNP out.",
                    static_cast<double>(found.size() - unlisted)));
}

std::optional<GeneTable> choose_genes(const AnalysisPlan& plan, const std::string& build, Dataset& dataset,
                                      UnitRunner& runner) {
    if (!plan.is_set(option::genes)) {
        return GeneTable::shipped(build);
    }
    const fs::path path = plan.text(option::genes);
    GeneFile file = read_gene_file(path, dataset.chromosome_set, runner.cancellation());
    adopt_species(file.species, dataset, runner);
    require_shared_chromosome(file, dataset, path);
    if (!build.empty()) {
        require_same_build(file, build, path);
    } else if (canonical_build(file.assembly)) {
        require_positions_fit(dataset.variants, file.assembly, path);
    }
    runner.report(Notice{false, Message::tr("Read %n genes from %1.", "Read %n gene from %1.",
                                            static_cast<double>(file.genes.size()))
                                    .arg(file.format)});
    if (build.empty()) {
        runner.report(Notice{
            true,
            Message::tr("No --build is given, so it is taken on trust that the gene file is of the same "
                        "build as the SNPs' positions. If it is not, most genes named will be wrong.")});
    }
    return gene_table_of(std::move(file), build, dataset.chromosome_set);
}

SnpCatalogue catalogue_of(const AnalysisPlan& plan, const std::string& build, Dataset dataset,
                          UnitRunner& runner) {
    std::optional<GeneTable> genes = choose_genes(plan, build, dataset, runner);
    return {std::move(dataset.variants),
            genes ? std::make_shared<const GeneTable>(std::move(*genes)) : nullptr,
            std::move(dataset.chromosome_set)};
}

}  // namespace interloci
