#pragma once

#include <QComboBox>
#include <string>
#include <vector>

namespace interloci::ui {

/// A choice of one chromosome, or of all.
class ChromosomePicker : public QComboBox {
    Q_OBJECT
public:
    explicit ChromosomePicker(const char* name);

    /// Keeps the choice if it is still on offer.
    void offer(const std::vector<std::string>& chromosomes);

    /// Empty for all.
    std::string chosen() const { return currentData().toString().toStdString(); }

private:
    std::vector<std::string> offered_;
};

}  // namespace interloci::ui
