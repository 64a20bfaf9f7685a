#pragma once

#include <QImage>
#include <filesystem>
#include <vector>

#include "core/plan/options.h"
#include "core/study/study_results.h"

// Both need a QGuiApplication (the offscreen platform will do) and may run on any thread. They read the
// study's stars, notes and principal components from its folder, and throw Error if they fail.
namespace interloci::ui {

/// Writes the study's PDF, whole or not at all. Genotype cells of under `min_cell` samples are withheld.
void write_report(const StudyResults& study, const std::filesystem::path& pdf, Paper paper = Paper::A4,
                  long min_cell = default_min_cell);

struct ReportDraft {
    std::string pdf;
    std::vector<QImage> pages;
};

/// The same PDF in memory, with a picture of each page at `scale` times 96 pixels to the inch.
ReportDraft draft_report(const StudyResults& study, Paper paper, double scale,
                         long min_cell = default_min_cell);

}  // namespace interloci::ui
