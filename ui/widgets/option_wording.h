#pragma once

#include <QString>

#include "core/plan/options.h"

// What the window calls the options of the command line. Its users never meet a flag.
namespace interloci::ui {

/// "Minor allele frequency". An option with no label of its own gets its name in words.
QString option_label(const OptionDeclaration& option);

/// A sentence or two that do not speak of the command line.
QString option_help(const OptionDeclaration& option, Command command = Command::Run);

/// For one of an option's choices: "Each SNP's own test".
QString choice_label(const OptionDeclaration& option, const QString& choice);

/// The sentence with each flag, and the placeholder after it, replaced by the option's label.
QString without_flags(const QString& sentence, Command command = Command::Run);

}  // namespace interloci::ui
