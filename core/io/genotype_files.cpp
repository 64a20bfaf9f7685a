#include "core/io/genotype_files.h"

#include <fmt/core.h>

#include "core/base/text.h"
#include "core/io/formats/fileset_finder.h"
#include "core/io/formats/fileset_join.h"
#include "core/io/formats/format_names.h"
#include "core/io/formats/readers.h"
#include "core/io/wtccc/wtccc_study.h"

namespace interloci {
namespace {

using enum GenotypeFormat;

void refuse_idle_options(const GenotypeRequest& request, const FoundInput& found) {
    const auto refuse_if = [&](bool is_idle, const char* option, const char* remedy = "Leave it out.") {
        if (is_idle) {
            throw UsageError(
                Message::tr("--%1 has no effect on this %2.").arg(option, names_of(found.format).name),
                remedy);
        }
    };
    const bool is_wtccc = found.format == Wtccc;
    refuse_if(!request.sample_file.empty() && found.format != Gen, "sample",
              "Leave it out: it belongs with an Oxford .gen.");
    refuse_if(!request.map_file.empty() && !is_wtccc && (found.format != Ped || found.parts.size() > 1),
              "map", "Give new positions with --update-map.");
    refuse_if(request.min_score && !is_wtccc && found.format != Gen, "min-score");
    refuse_if(!request.cases.empty() && !is_wtccc, "cases");
    refuse_if(!request.controls.empty() && !is_wtccc, "controls");
    refuse_if(!request.columns.empty() && !is_wtccc, "columns");
}

RawFileset read_fileset(GenotypeFormat format, const FilesetPaths& paths, const GenotypeRequest& request,
                        Reading& reading) {
    switch (format) {
        case Bed:
            return read_bed_fileset(paths, reading);
        case Pgen:
            return read_pgen(paths, reading);
        case Vcf:
            return read_vcf(paths.calls, reading);
        case Tped:
            return read_tped(paths, reading);
        case Ped:
            return read_ped(paths, reading);
        case Gen:
            return read_gen(paths, request.min_score.value_or(default_min_score), reading);
        case Raw:
            return read_raw(paths.calls, reading);
        default:
            return read_call_table(paths.calls, request.trait_names, reading);
    }
}

GenotypeData read_filesets(FoundInput& found, const GenotypeRequest& request, Reading& reading) {
    for (FilesetPaths& paths : found.parts) {
        paths.samples = request.sample_file.empty() ? paths.samples : request.sample_file;
        paths.snps = request.map_file.empty() ? paths.snps : request.map_file;
        reading.expect(paths.calls);
        for (const std::filesystem::path& file : {paths.calls, paths.snps, paths.samples}) {
            if (!file.empty()) {
                reading.record(file);
            }
        }
    }
    const FilesetPaths& first = found.parts.front();
    if (const std::size_t others = found.parts.size() == 1 ? other_chromosomes(first, found.format) : 0) {
        reading.note(
            fmt::format("Only {} is read, though {} beside it may hold other chromosomes. To read them "
                        "all, put * in the chromosome's place, and the path in quotes.",
                        first.calls.filename().string(), counted(others, "file")));
    }
    RawFileset fileset = join_filesets(
        found.parts,
        [&](const FilesetPaths& paths) { return read_fileset(found.format, paths, request, reading); },
        reading);
    GenotypeData data{.dataset = {},
                      .trait_problems = std::move(fileset.sheet.trait_problems),
                      .description = std::string(names_of(found.format).name),
                      .calls_file = first.calls,
                      .snp_file = first.snps.empty() ? first.calls : first.snps};
    if (found.parts.size() > 1) {
        data.description += " in " + counted(found.parts.size(), "part");
    }
    data.dataset = as_dataset(std::move(fileset), data.snp_file, reading);
    return data;
}

}  // namespace

GenotypeData read_genotypes(const GenotypeRequest& request, Reading& reading) {
    FoundInput found = find_input(request.path, request.format);
    refuse_idle_options(request, found);
    GenotypeData data = found.format == Wtccc ? read_wtccc(found.parts, request, reading)
                                              : read_filesets(found, request, reading);
    data.name = found.name;
    return data;
}

}  // namespace interloci
