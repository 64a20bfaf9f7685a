#include "core/study/tables/plink_pair_files.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <string>
#include <tuple>
#include <utility>

#include "core/base/atomic_file.h"
#include "core/qc/inheritance.h"

namespace interloci {
namespace {

std::string number(double value) {
    return std::isnan(value) ? "nan" : fmt::format("{:.7g}", value);
}

std::string pair_line(const std::array<std::string, 7>& fields) {
    return fmt::format("{:>4} {:>12} {:>4} {:>12} {:>12} {:>12} {:>12}\n", fields[0], fields[1], fields[2],
                       fields[3], fields[4], fields[5], fields[6]);
}

std::string summary_line(const std::array<std::string, 8>& fields) {
    return fmt::format("{:>4} {:>12} {:>12} {:>12} {:>12} {:>12} {:>8} {:>12}\n", fields[0], fields[1],
                       fields[2], fields[3], fields[4], fields[5], fields[6], fields[7]);
}

bool in_snp_order(const PairHit& one, const PairHit& other) {
    return std::tie(one.first, one.second) < std::tie(other.first, other.second);
}

}  // namespace

PairSets sets_that_plink_tests(const PairData& data, const std::optional<PairSets>& sets) {
    const std::vector<Inheritance> kinds = inheritance_of(data.variants);
    const std::vector<Index> samples = complete_samples(data.traits.front(), data.covariates);
    const auto is_skipped = [&](Index snp) {
        const auto lacks_allele = [&](int homozygote) {
            return std::ranges::none_of(samples, [&](Index sample) {
                const int call = data.genotypes.call(snp, sample);
                return call == 1 || call == homozygote;
            });
        };
        return is_sex_linked(kinds[snp]) || lacks_allele(0) || lacks_allele(2);
    };
    const std::vector<Index> all = first_indices(data.variants.size());
    PairSets tested = sets.value_or(PairSets{all, all});
    std::erase_if(tested.a, is_skipped);
    std::erase_if(tested.b, is_skipped);
    return tested;
}

PlinkPairFiles::PlinkPairFiles(std::filesystem::path folder, const PairData& data,
                               const PairScanSettings& settings)
    : folder_(std::move(folder)),
      variants_(data.variants),
      sets_(settings.counted_sets.value()),
      is_one_set_(sets_.a == sets_.b),
      is_linear_(settings.model_of(data.traits.front()) == RegressionModel::Linear),
      is_genotypic_(settings.codings.front() == Coding::Genotypic),
      hits_(1, std::numeric_limits<std::size_t>::max(), folder_, SortedHits::usual_hits_in_memory,
            in_snp_order) {}

/// SNP1 is from set A. Where two sets overlap, PLINK lists a pair within the overlap once in each order.
void PlinkPairFiles::add(const PairHit& hit) {
    const auto add_if_in_sets = [&](const PairHit& ordered) {
        if (std::ranges::binary_search(sets_.a, ordered.first) &&
            std::ranges::binary_search(sets_.b, ordered.second)) {
            hits_.add(ordered);
        }
    };
    add_if_in_sets(hit);
    if (!is_one_set_) {
        PairHit reversed = hit;
        std::swap(reversed.first, reversed.second);
        add_if_in_sets(reversed);
    }
}

void PlinkPairFiles::commit(std::span<const SnpPairs> by_snp) {
    write_pairs();
    write_summary(by_snp);
}

void PlinkPairFiles::write_pairs() {
    AtomicFile file(folder_ / plink_pair_files[is_linear_ ? 0 : 2]);
    file.write(is_genotypic_ ? pair_line({"CHR1", "SNP1", "CHR2", "SNP2", "STAT", "DF", "P"})
                             : pair_line({"CHR1", "SNP1", "CHR2", "SNP2", is_linear_ ? "BETA_INT" : "OR_INT",
                                          "STAT", "P"}));
    for (std::size_t left = hits_.finish(); left > 0; --left) {
        const PairHit hit = hits_.next();
        const TermFit& fit = hit.fit;
        const Variant& first = variants_[hit.first];
        const Variant& second = variants_[hit.second];
        const double effect = is_linear_ ? fit.beta : std::exp(fit.beta);
        file.write(fit.p.is_missing()
                       ? pair_line({first.chrom, first.id, second.chrom, second.id, "nan", "nan", "nan"})
                       : pair_line({first.chrom, first.id, second.chrom, second.id,
                                    number(is_genotypic_ ? fit.stat : effect),
                                    number(is_genotypic_ ? fit.df : fit.stat), fit.p.text(7)}));
    }
    file.commit();
}

void PlinkPairFiles::write_summary(std::span<const SnpPairs> by_snp) const {
    AtomicFile file(folder_ / plink_pair_files[is_linear_ ? 1 : 3]);
    file.write(summary_line({"CHR", "SNP", "N_SIG", "N_TOT", "PROP", "BEST_CHISQ", "BEST_CHR", "BEST_SNP"}));
    for (const Index snp : sets_.a) {
        const SnpPairs& pairs = by_snp[snp];
        const double fitted =
            static_cast<double>(sets_.b.size()) - (pairs.is_counted_partner ? 1 : 0) - pairs.failed;
        std::array<std::string, 8> fields{variants_[snp].chrom,
                                          variants_[snp].id,
                                          fmt::format("{:.0f}", pairs.counted),
                                          fmt::format("{:.0f}", fitted),
                                          number(pairs.counted / fitted),
                                          "NA",
                                          "NA",
                                          "NA"};
        if (const std::optional<PairHit>& best = pairs.best_counted) {
            const Variant& partner = variants_[best->first == snp ? best->second : best->first];
            fields[5] = number(best->fit.stat);
            fields[6] = partner.chrom;
            fields[7] = partner.id;
        }
        file.write(summary_line(fields));
    }
    file.commit();
}

}  // namespace interloci
