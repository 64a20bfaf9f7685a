#include "ui/widgets/card_button.h"

#include "ui/widgets/controls.h"

namespace interloci::ui {

CardButton::CardButton(const QString& name, const QString& title, const QString& details) {
    setObjectName(name);
    setProperty("role", "card");
    setAccessibleName(title);
    setAccessibleDescription(details);
    setAutoDefault(true);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    setLayout(make_column({make_label(title, TextRole::Heading), make_label(details, TextRole::Muted), {}}, 4,
                          {16, 12, 16, 12}));
}

}  // namespace interloci::ui
