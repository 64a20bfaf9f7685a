#pragma once

#include <QWidget>
#include <vector>

namespace interloci::ui {

/// Which partitions meet: a row for each partition, and a column of joined dots for each combination.
class PartitionDiagram : public QWidget {
    Q_OBJECT
public:
    PartitionDiagram();

    /// Throws UsageError for a design that a plan would refuse.
    void set_design(int partitions, int combination_size);

    /// The same in words.
    QString caption() const;

protected:
    void paintEvent(QPaintEvent* painting) override;

private:
    int partitions_ = 1;
    int combination_size_ = 1;
    std::vector<std::vector<int>> combinations_;
};

class PlanDraft;

/// The diagram with its caption, following the draft. It is hidden while the draft has no such design.
QWidget* make_partition_card(const PlanDraft& draft);

}  // namespace interloci::ui
