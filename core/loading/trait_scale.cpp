#include "core/loading/trait_scale.h"

#include <algorithm>
#include <cmath>

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/stats/normal_scores.h"
#include "core/stats/p_value.h"

namespace interloci {
namespace {

void take_logarithms(Trait& trait) {
    const auto unfit = std::ranges::count_if(trait.values, [](double value) { return value <= 0; });
    if (unfit > 0) {
        throw InputError(trait.source,
                         Message::tr("The trait %1 is 0 or less in %n samples, and such a value has no "
                                     "logarithm. The lowest is %2.",
                                     "The trait %1 is 0 or less in %n sample, and such a value has no "
                                     "logarithm. The lowest is %2.",
                                     unfit)
                             .arg(excerpt(trait.name), std::ranges::min(trait.values)),
                         Message::tr("Set --transform to normal scores, or name the values in "
                                     "--missing-value if they mean missing."));
    }
    for (double& value : trait.values) {
        value = std::log(value);
    }
}

}  // namespace

void transform_trait(Trait& trait, TraitScale scale, std::span<const Covariate> covariates) {
    if (scale == TraitScale::AsGiven) {
        return;
    }
    if (trait.kind == TraitKind::CaseControl) {
        throw InputError(
            trait.source,
            Message::tr("The trait %1 has cases and controls, and --transform is for quantitative traits.")
                .arg(excerpt(trait.name)),
            Message::tr("Leave --transform out, or choose a quantitative trait with --pheno-name."));
    }
    const std::vector<Index> samples = complete_samples(trait, covariates);
    Trait known = trait;
    known.values.clear();
    for (const Index sample : samples) {
        known.values.push_back(trait.values[sample]);
    }
    if (scale == TraitScale::Log) {
        take_logarithms(known);
    } else {
        known = rank_normalised(std::move(known));
    }
    std::ranges::fill(trait.values, not_a_number);
    for (std::size_t place = 0; place < samples.size(); ++place) {
        trait.values[samples[place]] = known.values[place];
    }
    trait.coding =
        Message::sentences({trait.coding, scale == TraitScale::Log
                                              ? Message::tr("The trait is analysed as its natural logarithm.")
                                              : Message::tr("The trait is analysed as normal scores (the "
                                                            "rank-based inverse normal transformation).")});
}

}  // namespace interloci
