#include "core/study/tables/plink_pair_files.h"

#include <fmt/core.h>

#include <cmath>
#include <string>

namespace interloci {
namespace {

std::string number(double value) {
    return std::isnan(value) ? "NA" : fmt::format("{:.7g}", value);
}

std::string pair_line(const std::array<std::string, 7>& fields) {
    return fmt::format("{:>4} {:>12} {:>4} {:>12} {:>12} {:>12} {:>12}\n", fields[0], fields[1], fields[2],
                       fields[3], fields[4], fields[5], fields[6]);
}

std::string summary_line(const std::array<std::string, 8>& fields) {
    return fmt::format("{:>4} {:>12} {:>12} {:>12} {:>12} {:>12} {:>8} {:>12}\n", fields[0], fields[1],
                       fields[2], fields[3], fields[4], fields[5], fields[6], fields[7]);
}

}  // namespace

PlinkPairFiles::PlinkPairFiles(const std::filesystem::path& folder, RegressionModel model, Coding coding)
    : is_linear_(model == RegressionModel::Linear),
      coding_(coding),
      pairs_(folder / plink_pair_files[is_linear_ ? 0 : 2]),
      summary_(folder / plink_pair_files[is_linear_ ? 1 : 3]) {
    pairs_.write(coding == Coding::Genotypic ? pair_line({"CHR1", "SNP1", "CHR2", "SNP2", "STAT", "DF", "P"})
                                             : pair_line({"CHR1", "SNP1", "CHR2", "SNP2",
                                                          is_linear_ ? "BETA_INT" : "OR_INT", "STAT", "P"}));
}

void PlinkPairFiles::add(const PairRow& row) {
    if (row.p.is_missing()) {
        return;
    }
    const bool is_genotypic = coding_ == Coding::Genotypic;
    const double effect = is_linear_ ? row.beta : std::exp(row.beta);
    pairs_.write(
        pair_line({row.chrom1, row.snp1, row.chrom2, row.snp2, number(is_genotypic ? row.stat : effect),
                   number(is_genotypic ? row.df : row.stat), row.p.text(7)}));
}

void PlinkPairFiles::commit(std::span<const Variant> variants, std::span<const SnpPairs> by_snp,
                            const std::optional<PairSets>& sets) {
    summary_.write(
        summary_line({"CHR", "SNP", "N_SIG", "N_TOT", "PROP", "BEST_CHISQ", "BEST_CHR", "BEST_SNP"}));
    for (const Index snp : sets ? sets->a : first_indices(variants.size())) {
        const SnpPairs& pairs = by_snp[snp];
        const double fitted = pairs.tests - pairs.failed;
        const Variant* partner = nullptr;
        if (pairs.best) {
            partner = &variants[pairs.best->first == snp ? pairs.best->second : pairs.best->first];
        }
        summary_.write(summary_line(
            {variants[snp].chrom, variants[snp].id, fmt::format("{:.0f}", pairs.counted),
             fmt::format("{:.0f}", fitted), number(pairs.counted / fitted),
             pairs.best ? number(pairs.best->fit.stat) : "NA", partner != nullptr ? partner->chrom : "NA",
             partner != nullptr ? partner->id : "NA"}));
    }
    pairs_.commit();
    summary_.commit();
}

}  // namespace interloci
