#pragma once

#include <QObject>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/base/error.h"
#include "core/plan/plan.h"

namespace interloci::ui {

/// The options of a command as the user has entered them so far. Unlike a plan it may hold wrong values.
class PlanDraft : public QObject {
    Q_OBJECT
public:
    explicit PlanDraft(Command command = Command::Run) : command_(command) {}

    Command command() const { return command_; }
    const OptionDeclaration& declaration(const std::string& name) const {
        return option_declaration(name, command_);
    }

    /// Empty text takes the option back to its default. Any other text turns a switch on.
    void set(const std::string& name, const QString& text);

    /// Enters all that the plan gives.
    void adopt(const AnalysisPlan& plan);

    /// The genotypes are entered as "input" whatever their format. In the plan they go under this option,
    /// such as "vcf"; under "input" their format is detected.
    const std::string& input_option() const { return input_option_; }
    void set_input_option(const std::string& name);
    /// Whether the option is one of those that only name a format, and so has no field of its own.
    bool is_format(const std::string& name) const;

    /// Whether other choices leave the option nothing to do. Its field is then disabled, and what was entered
    /// is kept, but out of the plan.
    bool is_idle(const std::string& name) const;

    /// What was entered, which may be empty.
    QString entered(const std::string& name) const;
    /// What was entered, or else the default.
    QString value(const std::string& name) const;

    /// Why the option does not take what was entered.
    std::optional<Problem> problem_with(const std::string& name) const;
    /// Why these options are wrong or contradict each other, whatever the others are.
    std::optional<Problem> problem_among(const std::vector<std::string>& names) const;
    /// Why plan() would throw.
    std::optional<Problem> problem() const;

    /// The validated plan, which names only what differs from the defaults. Throws UsageError.
    AnalysisPlan plan() const;
    /// The options that are each right on their own, for previews of a draft that is not finished.
    AnalysisPlan plan_so_far() const;

Q_SIGNALS:
    /// Also when the text is the same as before: the file that it names may have been mended.
    void changed(const std::string& name);

private:
    void add_to(AnalysisPlan& plan, const std::string& name) const;

    Command command_;
    std::string input_option_ = "input";
    std::map<std::string, QString> entered_;
};

}  // namespace interloci::ui
