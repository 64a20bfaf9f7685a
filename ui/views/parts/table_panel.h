#pragma once

#include <QBoxLayout>

#include "ui/views/parts/result_table.h"

namespace interloci::ui {

/// The table, above a line that says how many of its rows are on show and buttons to add columns and to
/// export.
QBoxLayout* table_panel(ResultTable* table);

}  // namespace interloci::ui
