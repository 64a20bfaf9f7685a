#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <variant>

#include "core/commands/gpu_check.h"
#include "core/pipeline/resume.h"
#include "core/plan/plan.h"

namespace interloci {

struct ReportRequest {
    std::filesystem::path study;
    std::filesystem::path pdf;
    bool is_letter = false;
    std::string language{};  ///< Empty for the locale's.
};

struct DevicesRequest {
    std::optional<GpuCheck> check;
};

/// Help, a reference or the version.
struct TextRequest {
    std::string text;
};

using Request = std::variant<AnalysisPlan, ContinueRequest, ReportRequest, DevicesRequest, TextRequest>;

/// Throws UsageError.
Request parse_arguments(int argc, const char* const* argv);

}  // namespace interloci
