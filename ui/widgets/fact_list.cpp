#include "ui/widgets/fact_list.h"

#include "ui/widgets/controls.h"

namespace interloci::ui {

FactList::FactList(const char* name, Values values) {
    setObjectName(name);
    // A form that wraps its rows would share the height evenly, and clip the longer values.
    if (values == Values::Under) {
        setLayout(make_column({}, 1));
        setStyleSheet(QStringLiteral("QLabel[role=muted] { padding-top: 7px; qproperty-indent: 0; }"));
    } else {
        auto* form = new QFormLayout(this);
        form->setContentsMargins({});
        form->setHorizontalSpacing(24);
        form->setVerticalSpacing(6);
    }
    hide();
}

void FactList::set_facts(const Facts& facts) {
    if (facts == facts_) {
        return;
    }
    facts_ = facts;
    auto* form = qobject_cast<QFormLayout*>(layout());
    while (form != nullptr && form->rowCount() > 0) {
        form->removeRow(0);
    }
    qDeleteAll(findChildren<QLabel*>());
    for (const auto& [name, value] : facts) {
        if (value.isEmpty()) {
            continue;
        }
        QLabel* name_label = make_label(name, TextRole::Muted);
        name_label->setWordWrap(false);
        name_label->setMinimumWidth(0);
        QLabel* value_label = make_label(value);
        value_label->setAlignment(Qt::AlignTop);
        value_label->setTextInteractionFlags(Qt::TextSelectableByMouse);
        if (form != nullptr) {
            form->addRow(name_label, value_label);
        } else {
            layout()->addWidget(name_label);
            layout()->addWidget(value_label);
        }
        name_label->setAlignment(Qt::AlignTop);
    }
    setVisible(layout()->count() > 0);
}

}  // namespace interloci::ui
