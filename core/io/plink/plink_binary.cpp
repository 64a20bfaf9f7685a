#include "core/io/plink/plink_binary.h"

#include "core/io/formats/fileset_finder.h"
#include "core/io/formats/fileset_join.h"
#include "core/io/formats/readers.h"
#include "core/io/plink/bed_file.h"
#include "core/io/plink/bim_file.h"
#include "core/io/plink/fam_file.h"

namespace interloci {
namespace {

Dataset read_fileset(const PlinkFiles& files, const ProgressSink& notices, bool is_preview) {
    Reading reading({.sink = notices, .is_preview = is_preview});
    return as_dataset(read_bed_fileset({files.bed, files.bim, files.fam}, reading), files.bim, reading);
}

}  // namespace

PlinkFiles plink_files(const std::filesystem::path& prefix) {
    FilesetPaths paths = fileset_at(prefix, GenotypeFormat::Bed);
    return {std::move(paths.calls), std::move(paths.snps), std::move(paths.samples)};
}

Dataset read_plink_outline(const PlinkFiles& files, const ProgressSink& notices) {
    return read_fileset(files, notices, true);
}

Dataset read_plink(const PlinkFiles& files, const ProgressSink& notices) {
    return read_fileset(files, notices, false);
}

RawFileset read_bed_fileset(const FilesetPaths& paths, Reading& reading) {
    RawFileset fileset{.sheet = read_fam(paths.samples, reading), .variants = read_bim(paths.snps)};
    BedFile bed({paths.calls, paths.snps, paths.samples}, fileset.variants.size(),
                fileset.sheet.samples.size(), reading);
    if (!reading.is_preview()) {
        fileset.calls = bed.read_calls();
    }
    return fileset;
}

void write_plink(const Dataset& dataset, const PlinkFiles& files, const Cancellation* cancellation) {
    AtomicFile bed(files.bed);
    AtomicFile bim(files.bim);
    AtomicFile fam(files.fam);
    write_bim(dataset.variants, bim);
    write_fam(dataset, fam);
    write_bed(dataset.genotypes, bed, cancellation);
    for (AtomicFile* file : {&bed, &bim, &fam}) {
        file->commit();
    }
}

}  // namespace interloci
