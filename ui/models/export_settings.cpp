#include "ui/models/export_settings.h"

#include <QSettings>
#include <algorithm>

#include "core/plan/options.h"

namespace interloci::ui {
namespace {

constexpr const char* min_cell_key = "min_cell";

}  // namespace

long export_min_cell() {
    return std::max(1, QSettings().value(min_cell_key, static_cast<int>(default_min_cell)).toInt());
}

void set_export_min_cell(long samples) {
    QSettings().setValue(min_cell_key, static_cast<int>(samples));
}

}  // namespace interloci::ui
