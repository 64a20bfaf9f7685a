#include "ui/forms/plan_draft.h"

#include <QDir>
#include <functional>

#include "core/io/formats/format_names.h"
#include "ui/models/plain_text.h"

namespace interloci::ui {
namespace {

std::optional<Problem> refusal_of(const std::function<void()>& check) {
    try {
        check();
    } catch (const Error& error) {
        return error.problem();
    }
    return std::nullopt;
}

}  // namespace

void PlanDraft::set(const std::string& name, const QString& text) {
    entered_[name] = text;
    Q_EMIT changed(name);
}

void PlanDraft::adopt(const AnalysisPlan& plan) {
    for (const OptionDeclaration& option : option_declarations()) {
        if (option.applies_to(command_) && plan.is_set(option.name)) {
            if (is_format(option.name)) {
                input_option_ = option.name;
            }
            set(is_format(option.name) ? "input" : option.name,
                option.kind == OptionKind::Switch ? "on" : to_qstring(plan.text(option.name)));
        }
    }
}

void PlanDraft::set_input_option(const std::string& name) {
    input_option_ = name;
    Q_EMIT changed("input");
}

bool PlanDraft::is_format(const std::string& name) const {
    return declaration("input").applies_to(command_) &&
           std::ranges::count(genotype_formats(), name, &FormatNames::option) > 0;
}

bool PlanDraft::is_idle(const std::string& name) const {
    const QStringList methods = value("method").split(',');
    if (declaration(name).group == transformer_group) {
        return methods == QStringList{"single-snp"};
    }
    if (name == "budget" && (command_ == Command::Rank || command_ == Command::Power)) {
        return !methods.contains("combined");
    }
    if (name == "shards" || name == "scheduler-options" || name == "scripts-only" || name == "shard") {
        return entered("submit").isEmpty() != (name == "shard");
    }
    if (name == "shortlist" && command_ == Command::Refine) {
        return entered("from").isEmpty();
    }
    if (command_ == Command::Simulate || command_ == Command::Power) {
        const bool is_quantitative = !entered("quantitative").isEmpty();
        const bool has_input = !entered("bfile").isEmpty() || !entered("example").isEmpty();
        if (name == "cases" || name == "controls" || name == "samples") {
            return has_input || is_quantitative != (name == "samples");
        }
        return has_input && (name == "snps" || name == "chromosomes" || name == "other-maf");
    }
    return false;
}

QString PlanDraft::entered(const std::string& name) const {
    const auto found = entered_.find(name);
    return found == entered_.end() ? QString() : found->second;
}

QString PlanDraft::value(const std::string& name) const {
    const OptionDeclaration& option = declaration(name);
    const QString text = entered(name);
    if (text.isEmpty()) {
        return to_qstring(option.default_value);
    }
    if (option.kind == OptionKind::Path) {
        // No shell stands between the window and the job to expand "~". A whole path also serves later runs.
        return text.startsWith("~/") ? QDir::homePath() + text.mid(1)
                                     : QDir::current().absoluteFilePath(text);
    }
    return text.trimmed();
}

void PlanDraft::add_to(AnalysisPlan& plan, const std::string& name) const {
    const OptionDeclaration& option = declaration(name);
    const std::string text = value(name).toStdString();
    // A list or a spin box shows its default whether or not it was chosen. Typed text was meant, and for some
    // options giving the default differs from giving nothing.
    const bool may_differ = option.kind == OptionKind::Text || (name == "coding" && command_ == Command::Run);
    const bool was_meant = may_differ && !entered(name).trimmed().isEmpty();
    if ((was_meant || text != option.default_value) && !text.empty() && !is_idle(name)) {
        plan.set(name == "input" ? input_option_ : name, option.kind == OptionKind::Switch ? "" : text);
    }
}

std::optional<Problem> PlanDraft::problem_with(const std::string& name) const {
    AnalysisPlan trial(command_);
    return refusal_of([&] { add_to(trial, name); });
}

std::optional<Problem> PlanDraft::problem_among(const std::vector<std::string>& names) const {
    // Every plan needs an input and an output; nothing is read or written here.
    AnalysisPlan trial(command_);
    trial.set("input", "input");
    trial.set("out", "output");
    return refusal_of([&] {
        for (const std::string& name : names) {
            if (name != "input" && name != "example") {
                add_to(trial, name);
            }
        }
        trial.validate();
    });
}

std::optional<Problem> PlanDraft::problem() const {
    return refusal_of([this] { plan(); });
}

AnalysisPlan PlanDraft::plan() const {
    AnalysisPlan whole(command_);
    for (const auto& entry : entered_) {
        add_to(whole, entry.first);
    }
    whole.validate();
    return whole;
}

AnalysisPlan PlanDraft::plan_so_far() const {
    AnalysisPlan part(command_);
    for (const auto& entry : entered_) {
        refusal_of([&] { add_to(part, entry.first); });
    }
    return part;
}

}  // namespace interloci::ui
