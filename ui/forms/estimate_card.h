#pragma once

#include <QFrame>
#include <array>

#include "ui/jobs/estimator.h"
#include "ui/widgets/message_bar.h"

namespace interloci::ui {

/// The tests, time, memory and disk of a plan, and the time of each step, as an estimator has measured them.
class EstimateCard : public QWidget {
    Q_OBJECT
public:
    EstimateCard(const Estimator& estimator, Command command);

private:
    void refresh();

    const Estimator& estimator_;
    Command command_;
    std::array<QLabel*, 4> figures_{};
    QLabel* note_;
    QLabel* steps_;
    QFrame* card_;
    MessageBar* problem_;
};

}  // namespace interloci::ui
