#include "core/io/genes/genome_build.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "core/base/error.h"
#include "core/base/installation.h"
#include "core/base/text.h"
#include "core/io/genes/shipped_table.h"
#include "core/io/text/table_reader.h"
#include "core/io/text/text_file.h"

namespace interloci {
namespace {

struct Build {
    std::string_view name;
    std::string_view ucsc_name;
    std::string_view other_name;
};

constexpr std::array builds{
    Build{"NCBI35", "hg17", "b35"}, Build{"NCBI36", "hg18", "b36"}, Build{"GRCh37", "hg19", "b37"},
    Build{"GRCh38", "hg38", "b38"}, Build{"mm9", "mm9", "ncbim37"}, Build{"mm10", "mm10", "grcm38"},
};

const Build* find_build(std::string_view name) {
    const auto* const found = std::ranges::find_if(builds, [&](const Build& build) {
        return is_named(name, {to_lower(build.name), build.ucsc_name, build.other_name});
    });
    return found == builds.end() ? nullptr : found;
}

}  // namespace

std::vector<std::string> known_builds() {
    std::vector<std::string> names;
    names.reserve(builds.size());
    for (const Build& build : builds) {
        names.emplace_back(build.name);
    }
    return names;
}

std::optional<std::string> canonical_build(std::string_view name) {
    const Build* build = find_build(name);
    return build == nullptr ? std::nullopt : std::optional<std::string>(build->name);
}

std::string ucsc_build(std::string_view name) {
    const Build* build = find_build(name);
    return std::string(build == nullptr ? "" : build->ucsc_name);
}

ChromosomeSet chromosomes_of_build(std::string_view build) {
    ChromosomeSet set = ChromosomeSet::human();
    if (ucsc_build(build).starts_with("mm")) {
        // The human codes stay, since PLINK writes a mouse's X as 23 unless it is given --mouse.
        set.autosomes = 19;
        set.aliases.insert({{"20", "X"}, {"21", "Y"}});
    }
    return set;
}

std::vector<BandedChromosome> read_bands(std::string_view build) {
    if (find_build(build) == nullptr) {
        throw UsageError(Message::tr("The genome build %1 is not known.").arg(excerpt(build)),
                         Message::tr("Give one of: %1.").arg(join(known_builds(), ", ")));
    }
    std::vector<BandedChromosome> chromosomes;
    for (Region& region :
         read_regions(resource_path(fmt::format("bands/cytoband_{}.tsv", ucsc_build(build))))) {
        auto chromosome = std::ranges::find(chromosomes, region.chrom, &BandedChromosome::name);
        if (chromosome == chromosomes.end()) {
            chromosome = chromosomes.insert(chromosome, {region.chrom, 0, {}});
        }
        chromosome->length = std::max(chromosome->length, region.end);
        chromosome->bands.push_back(
            {region.start, region.end, std::move(region.name), std::move(region.detail)});
    }
    return chromosomes;
}

void require_positions_fit(std::span<const Variant> variants, std::string_view build,
                           const std::filesystem::path& source) {
    const std::vector<BandedChromosome> banded = read_bands(build);
    const ChromosomeSet set = chromosomes_of_build(build);
    std::vector<std::int64_t> lengths(variants.size());  // 0 where the build does not have the chromosome.
    for (const ChromosomeSnps& chromosome : group_by_chromosome(variants)) {
        const auto found = std::ranges::find(banded, set.canonical(chromosome.name), &BandedChromosome::name);
        for (const Index snp : chromosome.snps) {
            lengths[snp] = found == banded.end() ? 0 : found->length;
        }
    }
    std::vector<Index> beyond = first_indices(variants.size());
    std::erase_if(beyond, [&](Index snp) { return lengths[snp] == 0 || variants[snp].pos <= lengths[snp]; });
    if (!beyond.empty()) {
        const Variant& first = variants[beyond.front()];
        throw InputError(source,
                         Message::tr("The positions do not fit %1, which puts %n SNPs beyond a chromosome's "
                                     "end. The first is %2, at %3 on chromosome %4, which ends at %5.",
                                     "The positions do not fit %1, which puts %n SNP beyond a chromosome's "
                                     "end. The first is %2, at %3 on chromosome %4, which ends at %5.",
                                     static_cast<double>(beyond.size()))
                             .arg(*canonical_build(build), excerpt(first.id),
                                  Message::number(static_cast<double>(first.pos)), first.chrom,
                                  Message::number(static_cast<double>(lengths[beyond.front()]))),
                         Message::tr("Give the build that the positions come from (--build), or none."));
    }
}

}  // namespace interloci
