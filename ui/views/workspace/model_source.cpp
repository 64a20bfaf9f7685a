#include "ui/views/workspace/model_source.h"

#include "core/loading/exposure_choice.h"
#include "core/work/thread_runner.h"

namespace interloci::ui {

const KeptStudy& ModelSource::kept() {
    const std::scoped_lock lock(reading_);
    if (!kept_) {
        kept_.emplace(*study_);
    }
    return *kept_;
}

Finding ModelSource::test(std::vector<std::string> snps, const Cancellation& cancellation) {
    const ListedSet listed{std::move(snps)};
    ThreadRunner runner(0, cancellation, [](const ProgressEvent& /*event*/) {});
    const FoundSets found = kept().find({&listed, 1}, {});
    report_found_sets(found, {}, runner);
    return kept().test(found, 1, nullptr, runner).findings.front();
}

std::vector<GroupEffect> ModelSource::split(const Finding& finding, const std::string& covariate,
                                            const Cancellation& cancellation) {
    const Exposure* exposure = find_exposure(kept().model().exposures, covariate);
    return exposure != nullptr ? kept().split(finding, *exposure, cancellation) : std::vector<GroupEffect>();
}

}  // namespace interloci::ui
