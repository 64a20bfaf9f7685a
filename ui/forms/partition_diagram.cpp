#include "ui/forms/partition_diagram.h"

#include <QPainter>
#include <algorithm>
#include <cmath>
#include <span>

#include "core/ranking/model_settings.h"
#include "ui/forms/plan_draft.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/controls.h"
#include "ui/wording/wording.h"

namespace interloci::ui {
namespace {

constexpr double narrowest_column = 11;
constexpr double widest_column = 56;
constexpr int row_height = 22;

}  // namespace

PartitionDiagram::PartitionDiagram() {
    setAccessibleName(tr("Which partitions meet"));
}

void PartitionDiagram::set_design(int partitions, int combination_size) {
    partitions_ = partitions;
    combination_size_ = combination_size;
    combinations_ = partition_combinations(partitions, combination_size);
    setFixedHeight(partitions * row_height);
    setAccessibleDescription(caption());
    update();
}

QString PartitionDiagram::caption() const {
    if (combination_size_ == partitions_) {
        return tr("There is one combination: attention weighs all of a model's SNPs against each other.");
    }
    if (combination_size_ == 1) {
        return tr("Each partition stands alone: SNPs in different partitions never meet.");
    }
    return tr("Each column is one of %1 combinations. A partition takes part in %2 of them, and any %3 SNPs "
              "of a model meet in at least one.")
        .arg(count_text(combinations_.size()),
             count_text(1.0 * combinations_.size() * combination_size_ / partitions_),
             count_text(combination_size_));
}

void PartitionDiagram::paintEvent(QPaintEvent* /*painting*/) {
    const Theme theme = current_theme();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);

    const double total = combinations_.size();
    const double left = fontMetrics().horizontalAdvance(tr("Partition %1").arg(partitions_)) + 20;
    double room = width() - left;
    if (total * narrowest_column > room) {
        room -= fontMetrics().horizontalAdvance(tr("+ %1 more").arg(count_text(total))) + 16;
    }
    const double pitch = std::clamp(room / total, narrowest_column, widest_column);
    const auto shown = std::span(combinations_).first(std::clamp(std::round(room / pitch), 0.0, total));
    const auto centre = [&](std::size_t column, int partition) {
        return QPointF(left + (column + 0.5) * pitch, (partition + 0.5) * row_height);
    };

    for (int partition = 0; partition < partitions_; ++partition) {
        const QRectF band(0, partition * row_height + 1, left + shown.size() * pitch, row_height - 2);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.panel);
        painter.drawRoundedRect(band, 4, 4);
        painter.setPen(theme.muted);
        painter.drawText(band.adjusted(8, 0, 0, 0), Qt::AlignVCenter, tr("Partition %1").arg(partition + 1));
    }
    if (shown.size() < total) {
        painter.drawText(rect(), Qt::AlignRight | Qt::AlignVCenter,
                         tr("+ %1 more").arg(count_text(total - shown.size())));
    }
    const double radius = std::min(5.0, pitch * 0.28);
    painter.setPen(QPen(theme.primary, radius * 0.4));
    painter.setBrush(theme.primary);
    for (std::size_t column = 0; column < shown.size(); ++column) {
        painter.drawLine(centre(column, shown[column].front()), centre(column, shown[column].back()));
        for (const int partition : shown[column]) {
            painter.drawEllipse(centre(column, partition), radius, radius);
        }
    }
}

QWidget* make_partition_card(const PlanDraft& draft) {
    auto* diagram = new PartitionDiagram;
    QLabel* caption = make_label({}, TextRole::Muted);
    QFrame* card = make_card(make_column({diagram, caption}), PartitionDiagram::tr("Which partitions meet"));
    auto* holder = new QWidget;  // so that the card has a parent before it is shown
    holder->setLayout(make_column({card}));
    const auto follow = [&draft, diagram, caption, card] {
        try {
            diagram->set_design(draft.value(option::partitions).toInt(),
                                draft.value(option::combination_size).toInt());
            caption->setText(diagram->caption());
            card->setVisible(!draft.is_idle(option::partitions));
        } catch (const UsageError&) {
            card->hide();
        }
    };
    QObject::connect(&draft, &PlanDraft::changed, holder, follow);
    follow();
    return holder;
}

}  // namespace interloci::ui
