#pragma once

#include <filesystem>
#include <string>

#include "ui/drawing/plot_data.h"

namespace interloci::ui {

/// One field. Text that a spreadsheet would run as a formula gets an apostrophe before it.
std::string csv_field(const PlotData::Cell& cell);

/// RFC 4180, in UTF-8 with the byte order mark that spreadsheets need to see that. A missing number is an
/// empty field. The file is written whole or not at all; a failure throws Error.
void write_csv(const std::filesystem::path& path, const PlotData& data);

}  // namespace interloci::ui
