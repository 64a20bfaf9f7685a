#pragma once

namespace interloci::ui {

/// The window's --min-cell: the smallest group of samples whose values a report, an export or a shared copy
/// shows. It is saved with the window's other settings.
long export_min_cell();
void set_export_min_cell(long samples);

}  // namespace interloci::ui
