#include "core/loading/exposure_choice.h"

#include <algorithm>
#include <cmath>

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/io/text/text_file.h"
#include "core/stats/p_value.h"

namespace interloci {

const Exposure* find_exposure(std::span<const Exposure> exposures, const std::string& name) {
    auto found = std::ranges::find(exposures, name, &Exposure::name);
    if (found == exposures.end()) {
        found = std::ranges::find(exposures, to_lower(name),
                                  [](const Exposure& each) { return to_lower(each.name); });
    }
    return found == exposures.end() ? nullptr : &*found;
}

std::optional<Exposure> chosen_exposure(const AnalysisPlan& plan, const OptionDeclaration& option,
                                        std::span<const Exposure> exposures) {
    return chosen_exposure(plan, option, exposures,
                           first_indices(exposures.empty() ? 0 : exposures.front().values.size()));
}

std::optional<Exposure> chosen_exposure(const AnalysisPlan& plan, const OptionDeclaration& option,
                                        std::span<const Exposure> exposures, std::span<const Index> samples) {
    if (!plan.is_set(option)) {
        return std::nullopt;
    }
    const Exposure* found = find_exposure(exposures, plan.text(option));
    if (found == nullptr && to_lower(plan.text(option)) == "sex") {
        throw UsageError(Message::tr("--%1 names sex, but the samples' sexes are unknown or all the same.")
                             .arg(option.name),
                         Message::tr("Give them with --update-sex, or as a column of --covar."));
    }
    if (found == nullptr) {
        std::vector<std::string> names(exposures.size());
        std::ranges::transform(exposures, names.begin(),
                               [](const Exposure& each) { return excerpt(each.name); });
        throw UsageError(
            Message::tr("--%1 names %2, which is no covariate, or is constant in the samples analysed.")
                .arg(option.name, excerpt(plan.text(option))),
            names.empty() ? Message::tr("Give --covar FILE; it may be the trait file.")
                          : Message::tr("Choose among %1, or give another --covar.").arg(join(names, ", ")));
    }
    Exposure exposure = found->among(samples);
    if (exposure.strata().levels.size() < 2) {
        throw UsageError(Message::tr("%1 is constant in the samples analysed.").arg(excerpt(exposure.name)),
                         Message::tr("Choose another column, or check the filters."));
    }
    if (exposure.levels.size() > most_strata) {
        throw UsageError(Message::tr("%1 is a category of %2 groups, and --%3 takes up to %4.")
                             .arg(excerpt(exposure.name), exposure.levels.size(), option.name, most_strata),
                         Message::tr("Join its small groups, or give --continuous if it is a measurement."));
    }
    return exposure;
}

void add_sexes(std::span<const Sample> samples, std::vector<Exposure>& exposures) {
    Exposure sexes{"sex", {}, {"female", "male"}};
    for (const Sample& sample : samples) {
        sexes.values.push_back(sample.sex == Sex::Unknown ? not_a_number
                                                          : static_cast<double>(sample.sex == Sex::Male));
    }
    if (find_exposure(exposures, sexes.name) == nullptr && std::ranges::count(sexes.values, 0.0) > 0 &&
        std::ranges::count(sexes.values, 1.0) > 0) {
        exposures.push_back(std::move(sexes));
    }
}

}  // namespace interloci
