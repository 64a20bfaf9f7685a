#pragma once

#include <QComboBox>
#include <filesystem>

#include "ui/views/parts/plot_panel.h"
#include "ui/views/parts/result_table.h"
#include "ui/views/parts/study_view.h"

namespace interloci::ui {

/// The power curves of simulations: those saved in the study's folder, and any other that the user opens.
class PowerView : public StudyView {
    Q_OBJECT
public:
    explicit PowerView(Selection& selection);

    bool is_a_step() const override { return false; }

protected:
    bool has_contents() const override { return tables_->count() > 0; }
    bool is_stale() const override { return false; }
    QString why_empty() const override;
    void fill() override;
    void study_changed() override;
    void showEvent(QShowEvent* showing) override;

private:
    QPushButton* open_button();
    void list_tables();
    void add_table(const std::filesystem::path& path);

    BackgroundTask listing_;
    BackgroundTask reading_;
    QComboBox* tables_;
    PlotPanel* plot_;
    ResultTable* table_;
};

}  // namespace interloci::ui
