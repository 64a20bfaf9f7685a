#include "core/plan/step_settings.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/kernels/device.h"
#include "core/plan/option_values.h"

namespace interloci {
namespace {

/// An option's choices are declared in the order of its enumeration.
template <class Enum>
Enum chosen(const AnalysisPlan& plan, std::string_view name) {
    const std::vector<std::string>& choices = option_declaration(name).choices;
    return static_cast<Enum>(std::ranges::find(choices, plan.text(name)) - choices.begin());
}

int whole(const AnalysisPlan& plan, std::string_view name) {
    return static_cast<int>(plan.number(name).value());
}

void require_cases(const AnalysisPlan& plan, std::string_view option, const Trait& trait,
                   std::string_view instead) {
    if (trait.kind != TraitKind::CaseControl) {
        throw UsageError(Message::tr("--%1 %2 needs cases and controls, and the trait '%3' is quantitative.")
                             .arg(option, plan.text(option), trait.name),
                         Message::tr("Give --%1 %2, or leave the option out.").arg(option, instead));
    }
}

std::optional<RegressionModel> chosen_model(const AnalysisPlan& plan) {
    return plan.is_set("model") ? std::optional(chosen<RegressionModel>(plan, "model")) : std::nullopt;
}

NewtonSettings newton_settings(const AnalysisPlan& plan) {
    return {whole(plan, "newton-steps"), plan.number("newton-tolerance").value()};
}

}  // namespace

std::vector<std::string> names_in(const AnalysisPlan& plan, std::string_view option) {
    return parse_names(plan.text(option)).value_or(std::vector<std::string>{});
}

QcSettings qc_settings(const AnalysisPlan& plan) {
    return {plan.number("mind"),
            plan.number("geno"),
            plan.number("hwe"),
            plan.number("maf"),
            plan.number("differential-missingness"),
            plan.number("prune-ld"),
            plan.command() == Command::Run && !plan.is_set("no-qc")};
}

RankingSettings ranking_settings(const AnalysisPlan& plan) {
    RankingSettings settings = training_settings(plan);
    settings.method = chosen<RankMethod>(plan, "method");
    settings.metric = chosen<Metric>(plan, "metric");
    settings.model.partitions = whole(plan, "partitions");
    settings.model.combination_size = whole(plan, "combination-size");
    return settings;
}

RankingSettings training_settings(const AnalysisPlan& plan) {
    // A quarter of the budget, which is a time on two cores.
    constexpr double search_cores = 0.25 * 2;
    return {.scope = chosen<Scope>(plan, "scope"),
            .model = {.epochs = whole(plan, "epochs"),
                      .batch_size = whole(plan, "batch-size"),
                      .sparsity = plan.number("sparsity").value(),
                      .learning_rate = plan.number("learning-rate").value(),
                      .test_fraction = plan.number("test-fraction").value(),
                      .seed = whole(plan, "seed")},
            .seeds = whole(plan, "seeds"),
            .devices = parse_training_devices(plan.text("train-device")).value(),
            .search_core_seconds = search_cores * parse_duration(plan.text("budget")).value()};
}

RegressionModel regression_model(const AnalysisPlan& plan, const Trait& trait) {
    const RegressionModel model = chosen_model(plan).value_or(usual_model(trait.kind));
    if (model == RegressionModel::Logistic) {
        require_cases(plan, "model", trait, "linear");
    }
    return model;
}

void check_regression(const AnalysisPlan& plan, std::span<const Trait> traits) {
    bool has_logistic = false;
    for (const Trait& trait : traits) {
        has_logistic = regression_model(plan, trait) == RegressionModel::Logistic || has_logistic;
    }
    for (const std::string_view name : {"newton-steps", "newton-tolerance"}) {
        if (plan.is_set(name) && !has_logistic) {
            throw UsageError(
                Message::tr("--%1 has no effect: a linear model is solved in one step.").arg(name),
                Message::tr("Leave it out."));
        }
    }
}

SingleSnpSettings single_snp_settings(const AnalysisPlan& plan) {
    if (!option_declaration("model").applies_to(plan.command())) {
        return {};
    }
    // The ranking and the checks of a whole run rest on the additive test.
    return {chosen_model(plan),
            plan.command() == Command::Qc ? chosen<Coding>(plan, "coding") : Coding::Additive,
            newton_settings(plan)};
}

PairScanSettings pair_scan_settings(const AnalysisPlan& plan) {
    constexpr double usual_p_max = 1e-4;
    constexpr std::size_t most_pairs_of_a_run = 1'000'000;
    PairScanSettings settings{
        .model = chosen_model(plan),
        .codings = {chosen<Coding>(plan, "coding")},
        .p_max = plan.number("p-max").value_or(plan.is_set("top") ? 1 : usual_p_max),
        .use_screen = !plan.is_set("no-screen"),
        .kernels = &choose_kernels(plan.text("device")),
        .gpus = choose_gpus(plan.text("device")),
        .newton = newton_settings(plan),
        .wants_map = true,
        .wants_best_partners = plan.is_set("best-partners") || plan.is_set("plink-output"),
        .counted_p = plan.is_set("plink-output") ? plan.number("epi2") : std::nullopt};
    if (plan.is_set("top")) {
        settings.top = whole(plan, "top");
    } else if (plan.command() == Command::Run) {
        settings.top = most_pairs_of_a_run;
    }
    if (plan.command() == Command::Run && !plan.is_set("coding")) {
        settings.codings = {Coding::Additive, Coding::Genotypic};
    }
    return settings;
}

ExhaustiveSettings exhaustive_settings(const AnalysisPlan& plan, const Cohort& cohort) {
    constexpr double usual_top = 1000;
    const TableScore usual_score = cohort.trait.kind == TraitKind::CaseControl && cohort.covariates.empty()
                                       ? TableScore::K2
                                       : TableScore::Anova;
    const ExhaustiveSettings settings{
        .score = plan.is_set("score") ? chosen<TableScore>(plan, "score") : usual_score,
        .top = static_cast<std::size_t>(plan.number("top").value_or(usual_top)),
        .kernels = &choose_kernels(plan.text("device")),
        .gpus = choose_gpus(plan.text("device"))};
    if (settings.score != TableScore::Anova) {
        require_cases(plan, "score", cohort.trait, "anova");
        if (plan.command() == Command::Refine && !cohort.covariates.empty()) {
            throw UsageError(
                Message::tr("--score %1 cannot be adjusted for covariates.").arg(plan.text("score")),
                Message::tr("Give --score anova, which can; or leave the covariates out."));
        }
    }
    return settings;
}

SearchScope search_scope(const AnalysisPlan& plan) {
    constexpr double longest_unasked_seconds = 30.0 * 24 * 3600;
    const bool has_ranking = plan.command() == Command::Run || plan.is_set("from");
    const double budget = parse_duration(plan.text("budget")).value();
    return {.orders = parse_orders(plan.text("order")).value(),
            .shortlist = has_ranking ? parse_shortlist(plan.text("shortlist")).value()
                                     : ShortlistSize{ShortlistSize::Kind::Percent, 100},
            .budget_seconds = budget,
            .limit_seconds = plan.is_set("budget") ? budget : longest_unasked_seconds};
}

}  // namespace interloci
