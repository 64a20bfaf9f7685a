#include "core/io/stream/limits.h"

#include <fmt/core.h>

#include <cmath>

#include "core/base/error.h"
#include "core/base/memory_budget.h"
#include "core/base/text.h"
#include "core/genotype/genotype_matrix.h"

namespace interloci {
namespace {

constexpr std::uint64_t most_samples = 2'000'000;
constexpr std::uint64_t most_snps = 100'000'000;
constexpr std::uint64_t most_traits = 10'000;
constexpr std::uint64_t most_covariates = 200;
constexpr std::uint64_t most_line_bytes = std::uint64_t{256} << 20;

}  // namespace

const Limit sample_limit{most_samples, Message::tr("%n samples", "%n sample", most_samples),
                         Message::tr("Split the samples into several studies.")};
const Limit snp_limit{most_snps, Message::tr("%n SNPs", "%n SNP", most_snps),
                      Message::tr("Leave out rare SNPs, or split the file by chromosome.")};
const Limit trait_limit{most_traits, Message::tr("%n traits", "%n trait", most_traits),
                        Message::tr("Split the columns among several files.")};
const Limit covariate_limit{
    most_covariates, Message::tr("%n covariate columns", "%n covariate column", most_covariates),
    Message::tr("Choose fewer with --covar-name. A category takes a column for each of its values but one.")};
const Limit line_limit{most_line_bytes,
                       Message::tr("%n bytes in one line", "%n byte in one line", most_line_bytes),
                       Message::tr("Check that this is the right file, and that its lines have line ends.")};

void throw_over_limit(const Limit& limit, const std::filesystem::path& file, std::size_t line) {
    throw InputError(
        file, line,
        Message::tr("There are more than %1, which is the most that Interloci takes.").arg(limit.amount),
        limit.remedy);
}

void require_claim_fits(const Message& claim, double fewest_bytes, const std::filesystem::path& file) {
    std::error_code no_size;
    const auto size = static_cast<double>(std::filesystem::file_size(file, no_size));
    if (!no_size && fewest_bytes > size) {
        throw InputError(
            file,
            Message::tr("The header claims %1, which take at least %n bytes, and the file has %2.",
                        "The header claims %1, which take at least %n byte, and the file has %2.",
                        fewest_bytes)
                .arg(claim, Message::number(size)),
            Message::tr("The file is damaged or was cut short. Copy it again."));
    }
}

void require_calls_fit(std::uint64_t snps, std::uint64_t samples, const std::filesystem::path& file) {
    require_within(snp_limit, snps, file);
    require_within(sample_limit, samples, file);
    const double words = std::ceil(static_cast<double>(samples) / GenotypeMatrix::calls_per_word);
    MemoryBudget::require(
        MemoryBudget::taken_by(static_cast<double>(snps) * words * sizeof(GenotypeMatrix::Word)),
        Message::tr("Loading %1 in %2")
            .arg(Message::tr("%n SNPs", "%n SNP", snps), Message::tr("%n samples", "%n sample", samples)));
}

}  // namespace interloci
