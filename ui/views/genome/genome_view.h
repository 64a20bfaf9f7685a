#pragma once

#include <QTabWidget>

#include "ui/views/parts/plot_panel.h"
#include "ui/views/parts/study_view.h"

namespace interloci::ui {

class LociPanel;

/// The chromosomes, with the top SNPs and arcs between partners; and two loci up close.
class GenomeView : public StudyView {
    Q_OBJECT
public:
    explicit GenomeView(Selection& selection);

    bool is_a_step() const override { return false; }

protected:
    bool has_contents() const override;
    bool is_stale() const override;
    void fill() override;
    void fill_from_index() override;
    void study_changed() override;

private:
    QTabWidget* tabs_;
    PlotPanel* chromosomes_;
    LociPanel* loci_;
};

}  // namespace interloci::ui
