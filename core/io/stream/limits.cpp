#include "core/io/stream/limits.h"

#include <fmt/core.h>

#include <cmath>

#include "core/base/error.h"
#include "core/base/memory_limit.h"
#include "core/base/text.h"
#include "core/genotype/genotype_matrix.h"

namespace interloci {

void throw_over_limit(const Limit& limit, const std::filesystem::path& file, std::size_t line) {
    throw InputError(file, line,
                     Message::tr("There are more than %1 %2, which is the most that Interloci takes.")
                         .arg(Message::number(static_cast<double>(limit.most)), limit.what),
                     std::string(limit.remedy));
}

void require_claim_fits(std::string_view claim, double fewest_bytes, const std::filesystem::path& file) {
    std::error_code no_size;
    const auto size = static_cast<double>(std::filesystem::file_size(file, no_size));
    if (!no_size && fewest_bytes > size) {
        throw InputError(file,
                         fmt::format("The header claims {}, which take at least {}, and the file has {}.",
                                     claim, counted(fewest_bytes, "byte"), readable_count(size)),
                         Message::tr("The file is damaged or was cut short. Copy it again."));
    }
}

void require_calls_fit(std::uint64_t snps, std::uint64_t samples, const std::filesystem::path& file,
                       std::optional<double> megabytes) {
    require_within(snp_limit, snps, file);
    require_within(sample_limit, samples, file);
    const double words = std::ceil(static_cast<double>(samples) / GenotypeMatrix::calls_per_word);
    require_memory({.memory_bytes = static_cast<double>(snps) * words * sizeof(GenotypeMatrix::Word)},
                   fmt::format("Loading {} in {}", counted(snps, "SNP"), counted(samples, "sample")),
                   megabytes);
}

}  // namespace interloci
