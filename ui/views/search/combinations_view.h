#pragma once

#include "ui/views/parts/result_table.h"
#include "ui/views/parts/study_view.h"
#include "ui/widgets/fact_list.h"

namespace interloci::ui {

/// The best sets of the exhaustive search, and how much it covered at each order.
class CombinationsView : public StudyView {
    Q_OBJECT
public:
    explicit CombinationsView(Selection& selection);

protected:
    QString nothing_found(const RunRecord& run) const override;
    void fill() override;
    void fill_from_index() override;

private:
    FactList* coverage_;
    ResultTable* table_;
};

}  // namespace interloci::ui
