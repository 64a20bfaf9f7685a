#include "core/io/plink/no_call_codes.h"

#include <algorithm>

#include "core/io/formats/allele_calls.h"
#include "core/io/text/text_file.h"

namespace interloci {
namespace {

bool has_allele(const Variant& variant, std::string_view allele) {
    return variant.counted_allele == allele || variant.other_allele == allele;
}

/// The counted allele is the second to be filled in.
bool would_be_third(const Variant& variant, std::string_view allele) {
    return !variant.counted_allele.empty() && !has_allele(variant, allele);
}

}  // namespace

NoCallCodes::NoCallCodes(std::string_view given) : missing_{given} {
    if (given.empty()) {
        missing_ = {"0", "N", ".", "?", "NA", "-9", "00", "NN", "NC", "NoCall", "N/A", "NaN", "nan", "---"};
        ambiguous_ = {"-", "--", "X", "x", "n", "U", "*", "9", "-1"};
    }
    for (const auto* codes : {&missing_, &ambiguous_}) {
        for (const std::string_view code : *codes) {
            opens_a_code_[static_cast<unsigned char>(code[0])] = true;
        }
    }
}

NoCallCodes::Kind NoCallCodes::look_up(std::string_view allele) {
    if (std::ranges::find(missing_, allele) != missing_.end()) {
        has_plain_no_calls_ = true;
        return Kind::Missing;
    }
    return std::ranges::find(ambiguous_, allele) != ambiguous_.end() ? Kind::Ambiguous : Kind::Allele;
}

std::uint8_t NoCallCodes::ambiguous_call(std::string_view code, RawFileset& fileset, Index snp,
                                         Index sample) {
    const Variant& variant = fileset.variants[snp];
    if (has_allele(variant, code)) {
        return call_of_alleles(code, code, fileset, snp);
    }
    Uses& uses = uses_[std::string(code)];
    if (would_be_third(variant, code)) {
        ++uses.missing;
    } else {
        uses.undecided.push_back({snp, sample});
    }
    return missing_call;
}

void NoCallCodes::resolve(RawFileset& fileset, const Reading& reading) {
    const std::vector<Variant>& variants = fileset.variants;
    for (auto& entry : uses_) {
        const std::string& code = entry.first;
        Uses& uses = entry.second;
        // At a SNP with a heterozygote for it, a code is an allele. For the others: it is missing if any SNP
        // has it beside two alleles. A dash is also missing unless the file shows some other use of it, or
        // another way to write a missing call.
        const bool is_beside_two =
            uses.missing > 0 || std::ranges::any_of(uses.undecided, [&](const Cell& cell) {
                return would_be_third(variants[cell.snp], code);
            });
        const bool is_allele = !is_beside_two && (!code.ends_with('-') || has_plain_no_calls_ ||
                                                  std::ranges::any_of(variants, [&](const Variant& variant) {
                                                      return has_allele(variant, code);
                                                  }));
        for (const auto [snp, sample] : uses.undecided) {
            if (is_allele || has_allele(variants[snp], code)) {
                fileset.calls.set_call(snp, sample, call_of_alleles(code, code, fileset, snp));
            } else {
                ++uses.missing;
            }
        }
        if (uses.missing > 0) {
            reading.warn(Message::tr("Took %n calls written with %1 as missing. If that is an allele, give "
                                     "--missing-genotype 0.",
                                     "Took %n call written with %1 as missing. If that is an allele, give "
                                     "--missing-genotype 0.",
                                     uses.missing)
                             .arg(excerpt(code)));
        }
    }
}

}  // namespace interloci
