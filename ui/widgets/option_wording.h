#pragma once

#include <QString>
#include <string_view>

#include "core/plan/options.h"

// What the window calls the options of the command line. Its users never meet a flag.
namespace interloci::ui {

/// "Lowest minor allele frequency". An option with no label of its own gets its name in words.
QString option_label(std::string_view name, Command command = Command::Run);

/// A sentence or two: the declaration's, unless those speak of the command line.
QString option_help(std::string_view name, Command command = Command::Run);

/// What leaving the option empty means, such as "All cores"; empty where there is nothing to say.
QString option_when_empty(std::string_view name, Command command = Command::Run);

/// For one of an option's choices: "Each SNP's own test".
QString choice_label(const QString& choice);

/// The sentence with each flag, and the placeholder after it, replaced by the option's label.
QString without_flags(const QString& sentence, Command command = Command::Run);

}  // namespace interloci::ui
