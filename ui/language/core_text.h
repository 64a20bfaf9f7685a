#pragma once

#include <QString>
#include <QStringList>
#include <vector>

#include "core/base/error.h"
#include "core/base/message.h"

// Core's messages in the user's language.
namespace interloci::ui {

QString core_text(const Message& message);
QStringList core_texts(const std::vector<Message>& messages);

/// "file, line 3: Cause. Remedy."
QString problem_text(const Problem& problem);

}  // namespace interloci::ui
