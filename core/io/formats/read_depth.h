#pragma once

#include <htslib/vcf.h>

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "core/io/stream/reading.h"

namespace interloci {

/// Makes the calls of a VCF missing where too few reads support them. GATK from 4.2.3 and GLnexus write a
/// sample with no reads as 0/0, which would otherwise count as a reference homozygote.
class ReadDepthFilter {
public:
    /// With a `minimum`, this is PLINK's --vcf-min-dp: a call whose DP is lower is missing. With none, a call
    /// is missing if its DP, or else its AD or PL, is 0, unless the record's calls were not made from reads.
    explicit ReadDepthFilter(std::optional<int> minimum) : minimum_(minimum) {}

    void apply(const bcf_hdr_t& header, bcf1_t& record, std::span<std::uint8_t> calls);

    /// Says what was done. Throws UsageError if a minimum was given and no record had depths.
    void finish(const Reading& reading) const;

private:
    std::optional<int> minimum_;
    bool has_depths_ = false;
    std::uint64_t removed_ = 0;
    std::vector<std::size_t> shallow_;  ///< The samples to make missing in one record.
};

}  // namespace interloci
