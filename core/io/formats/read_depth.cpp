#include "core/io/formats/read_depth.h"

#include <algorithm>
#include <cstring>
#include <string_view>

#include "core/base/error.h"
#include "core/base/text.h"

namespace interloci {
namespace {

constexpr double unknown_depth = -1;

/// BCF marks a missing value, and the end of a short list, with a negative integer or a NaN.
template <class Value>
double sum_of_depths(const std::uint8_t* bytes, int count) {
    double sum = unknown_depth;
    for (Value value{}; count > 0; --count, bytes += sizeof value) {
        std::memcpy(&value, bytes, sizeof value);
        sum = value >= 0 ? std::max(sum, 0.0) + value : sum;
    }
    return sum;
}

/// The sum of one sample's values. A field that the header does not declare is stored as text.
double depth_in(const bcf_fmt_t* field, std::size_t sample) {
    if (field == nullptr) {
        return unknown_depth;
    }
    const std::uint8_t* bytes = field->p + sample * field->size;
    switch (field->type) {
        case BCF_BT_INT8:
            return sum_of_depths<std::int8_t>(bytes, field->n);
        case BCF_BT_INT16:
            return sum_of_depths<std::int16_t>(bytes, field->n);
        case BCF_BT_INT32:
            return sum_of_depths<std::int32_t>(bytes, field->n);
        case BCF_BT_FLOAT:
            return sum_of_depths<float>(bytes, field->n);
        default:
            break;
    }
    const std::string_view text(reinterpret_cast<const char*>(bytes), field->size);
    double sum = unknown_depth;
    for (const std::string_view part : split(text.substr(0, text.find('\0')), ',')) {
        if (const auto value = parse_number(part)) {
            sum = std::max(sum, 0.0) + *value;
        }
    }
    return sum;
}

}  // namespace

void ReadDepthFilter::apply(const bcf_hdr_t& header, bcf1_t& record, std::span<std::uint8_t> calls) {
    const bcf_fmt_t* total = bcf_get_fmt(&header, &record, "DP");
    const bcf_fmt_t* by_allele = minimum_ ? nullptr : bcf_get_fmt(&header, &record, "AD");
    // With no reads all genotypes are equally likely, so their scaled likelihoods are all 0.
    const bcf_fmt_t* likelihoods = minimum_ ? nullptr : bcf_get_fmt(&header, &record, "PL");
    if (total == nullptr && by_allele == nullptr && likelihoods == nullptr) {
        return;
    }
    has_depths_ = true;
    const int minimum = minimum_.value_or(1);
    bool has_reads = false;
    shallow_.clear();
    for (std::size_t sample = 0; sample < calls.size(); ++sample) {
        double depth = depth_in(total, sample);
        depth = depth < 0 ? depth_in(by_allele, sample) : depth;
        depth = depth < 0 ? depth_in(likelihoods, sample) : depth;
        has_reads |= depth > 0;
        if (depth >= 0 && depth < minimum && calls[sample] != missing_call) {
            shallow_.push_back(sample);
        }
    }
    // Imputed calls come with dosages. A converter that knows no depths may write 0 for all of them.
    if (!minimum_ && !shallow_.empty() &&
        (bcf_get_fmt(&header, &record, "DS") != nullptr ||
         (!has_reads &&
          std::ranges::any_of(shallow_, [&](std::size_t sample) { return calls[sample] > 0; })))) {
        return;
    }
    for (const std::size_t sample : shallow_) {
        calls[sample] = missing_call;
    }
    removed_ += shallow_.size();
}

void ReadDepthFilter::finish(const Reading& reading) const {
    if (minimum_ > 0 && !has_depths_ && !reading.is_partial()) {
        throw UsageError(Message::tr("--vcf-min-dp has no effect: the calls have no read depths (DP)."),
                         Message::tr("Leave it out."));
    }
    if (minimum_ > 0) {
        reading.note(Message::tr("Took %n calls with a read depth under %1 as missing.",
                                 "Took %n call with a read depth under %1 as missing.", removed_)
                         .arg(*minimum_));
    } else if (removed_ > 0) {
        reading.warn(Message::tr(
            "Took %n calls with no reads (DP 0) as missing. --vcf-min-dp 0 keeps such calls.",
            "Took %n call with no reads (DP 0) as missing. --vcf-min-dp 0 keeps such calls.", removed_));
    }
}

}  // namespace interloci
