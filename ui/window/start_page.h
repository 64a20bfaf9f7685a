#pragma once

#include <QGridLayout>
#include <QLabel>

#include "core/plan/examples.h"

namespace interloci::ui {

class StartPage : public QWidget {
    Q_OBJECT
public:
    StartPage();

Q_SIGNALS:
    void new_study_wanted();
    void open_wanted();
    void power_wanted();
    void example_chosen(const interloci::Example& example);
    void recent_chosen(const QString& folder);

protected:
    void showEvent(QShowEvent* showing) override;

private:
    void list_recent();

    QLabel* recent_title_;
    QGridLayout* recent_;
};

}  // namespace interloci::ui
