#pragma once

#include "ui/models/result_tables.h"

// gxe.tsv and meta.tsv as the window tabulates them. Their records are numbered as the study's rows.
namespace interloci::ui {

Table exposure_results(const SharedStudy& study);
Table meta_results(const SharedStudy& study);

}  // namespace interloci::ui
