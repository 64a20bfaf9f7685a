#pragma once

#include <memory>
#include <mutex>
#include <optional>

#include "core/commands/kept_study.h"
#include "ui/models/result_tables.h"

namespace interloci::ui {

/// A study's null model, read when it is first needed. Its tests read files, and so are not for the window's
/// thread. They throw InputError or Interrupted.
class ModelSource {
public:
    explicit ModelSource(SharedStudy study) : study_(std::move(study)) {}

    /// As a list of this one set.
    Finding test(std::vector<std::string> snps, const Cancellation& cancellation);
    std::vector<GroupEffect> split(const Finding& finding, const std::string& covariate,
                                   const Cancellation& cancellation);

private:
    const KeptStudy& kept();

    SharedStudy study_;
    std::mutex reading_;
    std::optional<KeptStudy> kept_;
};

}  // namespace interloci::ui
