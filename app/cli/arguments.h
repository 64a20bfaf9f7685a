#pragma once

#include <string>
#include <variant>

#include "core/pipeline/resume.h"
#include "core/plan/plan.h"

namespace interloci {

/// Help, a reference or the version.
struct TextRequest {
    std::string text;
};

using Request = std::variant<AnalysisPlan, ContinueRequest, TextRequest>;

/// Throws UsageError.
Request parse_arguments(int argc, const char* const* argv);

}  // namespace interloci
