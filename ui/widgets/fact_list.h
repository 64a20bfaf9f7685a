#pragma once

#include <QFormLayout>
#include <QWidget>
#include <utility>
#include <vector>

namespace interloci::ui {

/// Named values, one a line: "Samples  1,940". It is hidden while it has none.
class FactList : public QWidget {
    Q_OBJECT
public:
    using Facts = std::vector<std::pair<QString, QString>>;

    /// In a narrow place each value goes under its name.
    enum class Values { Beside, Under };

    explicit FactList(const char* name, Values values = Values::Beside);

    /// A fact with no value is left out.
    void set_facts(const Facts& facts);

private:
    Facts facts_;
};

}  // namespace interloci::ui
