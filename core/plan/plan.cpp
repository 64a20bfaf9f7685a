#include "core/plan/plan.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/error.h"
#include "core/base/shell_words.h"
#include "core/base/text.h"
#include "core/plan/input_options.h"
#include "core/plan/option_values.h"
#include "core/plan/simulation_settings.h"
#include "core/ranking/model_settings.h"

namespace interloci {
namespace {

void validate_input(const AnalysisPlan& plan) {
    require_one_input(plan);
    if (!plan.is_set("out") && plan.command() == Command::Import) {
        throw UsageError(Message::tr("No name is given for the fileset."), Message::tr("Give --out PREFIX."));
    }
    if (plan.command() == Command::Replicate) {
        if (!plan.is_set("study")) {
            throw UsageError(Message::tr("No study is given."),
                             Message::tr("Name it first: interloci replicate STUDY --bfile PREFIX."));
        }
    } else if (!plan.is_set("out") && !plan.is_set("dry-run")) {
        throw UsageError(Message::tr("No study folder is given."), Message::tr("Give --out STUDY."));
    }
}

void validate_traits(const AnalysisPlan& plan) {
    for (const std::string_view name : {"pheno-name", "all-pheno"}) {
        if (plan.is_set(name) && !plan.is_set("pheno") && !plan.is_set("example") &&
            !may_hold_many_traits(plan)) {
            throw UsageError(
                Message::tr("--%1 chooses among the columns of a trait file, and none is given.").arg(name),
                Message::tr("Give --pheno FILE."));
        }
    }
    if (!plan.is_set("pheno-name")) {
        return;
    }
    if (plan.is_set("all-pheno")) {
        throw UsageError(Message::tr("--pheno-name and --all-pheno contradict each other."),
                         Message::tr("Give one of them."));
    }
    if (parse_names(plan.text("pheno-name"))->size() > 1 &&
        !option_declaration("all-pheno").applies_to(plan.command())) {
        throw UsageError(Message::tr("%1 analyses one trait at a time.").arg(command_name(plan.command())),
                         Message::tr("Name one column, and make a study for each trait."));
    }
}

void validate_covariates(const AnalysisPlan& plan) {
    if (plan.is_set("covar-name") && !plan.is_set("covar")) {
        throw UsageError(
            Message::tr("--covar-name chooses among the columns of a covariate file, and none is given."),
            Message::tr("Give --covar FILE; it may be the trait file."));
    }
}

void validate_ranking(const AnalysisPlan& plan) {
    if (plan.command() == Command::Rank && plan.is_set("budget") && plan.text("method") != "combined") {
        throw UsageError(Message::tr("--budget has no effect: only --method combined searches."),
                         Message::tr("Leave it out."));
    }
    if (plan.text("method") == "single-snp") {
        for (const OptionDeclaration& option : option_declarations()) {
            if (option.group == transformer_group && plan.is_set(option.name)) {
                throw UsageError(
                    Message::tr("--%1 has no effect: --method single-snp trains no model.").arg(option.name),
                    Message::tr("Leave it out, or choose another method."));
            }
        }
    }
    // It throws if the two numbers give no combinations, or too many.
    partition_combinations(static_cast<int>(plan.number("partitions").value()),
                           static_cast<int>(plan.number("combination-size").value()));
}

void validate_pairs(const AnalysisPlan& plan) {
    if (plan.is_set("set-b") && !plan.is_set("set-a")) {
        throw UsageError(Message::tr("--set-b names the partners of --set-a, which is not given."),
                         Message::tr("Give both, or --set-a alone to pair its SNPs with all others."));
    }
    if (plan.is_set("epi2") && !plan.is_set("plink-output")) {
        throw UsageError(Message::tr("--epi2 has no effect: only PLINK's summary counts pairs by it."),
                         Message::tr("Give --plink-output too."));
    }
}

void validate_refinement(const AnalysisPlan& plan) {
    if (plan.command() != Command::Refine) {
        return;
    }
    if (!plan.is_set("order")) {
        throw UsageError(Message::tr("No order is given."),
                         Message::tr("Give --order, such as --order 3 or --order 2-4."));
    }
    if (plan.is_set("shortlist") && !plan.is_set("from")) {
        throw UsageError(Message::tr("--shortlist takes the best SNPs of a ranking, and none is given."),
                         Message::tr("Give --from STUDY, a study in which rank has been run."));
    }
}

void validate_cluster_options(const AnalysisPlan& plan) {
    for (const std::string_view name : {"shards", "scheduler-options", "scripts-only"}) {
        if (plan.is_set(name) && !plan.is_set("submit")) {
            throw UsageError(
                Message::tr("--%1 has no effect without --submit.").arg(name),
                Message::tr(
                    "Give --submit slurm or --submit pbs. To run one shard by hand, give --shard K/N."));
        }
    }
    if (plan.is_set("submit") && !plan.is_set("shards")) {
        throw UsageError(Message::tr("--submit needs to know how many jobs to make."),
                         Message::tr("Give --shards N."));
    }
    if (plan.is_set("submit") && plan.is_set("shard")) {
        throw UsageError(
            Message::tr("--submit and --shard contradict each other: the scheduler numbers the shards."),
            Message::tr("Leave --shard out."));
    }
    for (const std::string_view name : {"shard", "submit"}) {
        if (plan.is_set(name) && plan.is_set("dry-run")) {
            throw UsageError(
                Message::tr("--%1 has no effect on --dry-run, which estimates the whole job.").arg(name),
                Message::tr(
                    "Leave one of them out. --submit with --scripts-only shows what would be requested."));
        }
    }
}

}  // namespace

void AnalysisPlan::set(std::string_view name, std::string_view value) {
    const OptionDeclaration& option = option_declaration(name, command_);
    if (!option.applies_to(command_)) {
        throw UsageError(Message::tr("--%1 has no effect on %2.").arg(name, command_name(command_)),
                         Message::tr("Leave it out."));
    }
    given_.insert_or_assign(option.name, option.checked(value));
}

void AnalysisPlan::unset(std::string_view name) {
    given_.erase(option_declaration(name, command_).name);
}

bool AnalysisPlan::is_set(std::string_view name) const {
    return given_.contains(option_declaration(name, command_).name);
}

std::string AnalysisPlan::text(std::string_view name) const {
    const auto found = given_.find(name);
    return found == given_.end() ? option_declaration(name, command_).default_value : found->second;
}

std::optional<double> AnalysisPlan::number(std::string_view name) const {
    return parse_number(text(name));
}

void AnalysisPlan::validate() const {
    if (command_ == Command::Simulate || command_ == Command::Power) {
        validate_simulation(*this);
        return;
    }
    validate_input(*this);
    validate_traits(*this);
    validate_covariates(*this);
    validate_ranking(*this);
    validate_pairs(*this);
    validate_refinement(*this);
    validate_cluster_options(*this);
}

std::vector<std::string> AnalysisPlan::arguments() const {
    std::vector<std::string> words{std::string(command_name(command_))};
    for (const OptionDeclaration& option : option_declarations()) {
        if (option.applies_to(command_) && is_set(option.name)) {
            words.push_back("--" + option.name);
            if (option.kind != OptionKind::Switch) {
                words.push_back(text(option.name));
            }
        }
    }
    return words;
}

std::string command_line(const std::vector<std::string>& arguments) {
    return arguments.empty() ? "interloci" : "interloci " + shell_words(arguments);
}

}  // namespace interloci
