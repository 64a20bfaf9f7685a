#include "core/commands/simulation_commands.h"

#include <fmt/core.h>

#include <algorithm>
#include <optional>

#include "core/base/memory_budget.h"
#include "core/io/plink/plink_binary.h"
#include "core/plan/examples.h"
#include "core/plan/option_values.h"
#include "core/plan/simulation_settings.h"
#include "core/study/output_files.h"
#include "core/study/tables/simulation_tables.h"
#include "core/study/tables/table_file.h"
#include "core/work/for_each_unit.h"
#include "core/work/quiet_runner.h"
#include "core/work/thread_runner.h"

namespace interloci {
namespace {

namespace fs = std::filesystem;

fs::path output(const AnalysisPlan& plan, std::string_view suffix) {
    return plan.text(option::simulation_out) + std::string(suffix);
}

/// Refuses a design of which `at_once` studies do not fit.
void require_room(const StudyDesign& design, std::size_t at_once) {
    const auto snps = static_cast<double>(design.snps);
    const double bytes =
        snps * (design.samples / 4.0 + sizeof(Variant)) + 1.0 * design.samples * sizeof(Sample);
    MemoryBudget::require(at_once * bytes, Message::tr("The simulation"));
}

ThreadRunner runner_for(const AnalysisPlan& plan, const Cancellation& cancellation,
                        const ProgressSink& sink) {
    return {static_cast<std::size_t>(plan[option::threads].value_or(0)), cancellation, sink};
}

/// The real genotypes to plant in, if the plan has any.
std::optional<PlinkFiles> input_files(const AnalysisPlan& plan) {
    if (const Example* example = find_example(plan.text(option::planted_example))) {
        return plink_files(example->prefix());
    }
    return plan.is_set(option::planted_bfile) ? std::optional(plink_files(plan.text(option::planted_bfile)))
                                              : std::nullopt;
}

Planting planting_of(const AnalysisPlan& plan, std::uint64_t seed) {
    const StudyDesign design = planned_design(plan);
    return {design.kind, plan[option::causal_snps], design.missing_rate, seed};
}

StudyDesign seeded_design(const AnalysisPlan& plan, std::uint64_t seed) {
    StudyDesign design = planned_design(plan);
    design.seed = seed;
    return design;
}

/// "a × b; c × d", for a hub "a × (b, c, d)", and for genes "(a, b) × (c, d)".
std::string causal_text(const SimulatedStudy& study, const Interaction& interaction) {
    const std::size_t order = study.table.order();
    const std::size_t in_first = interaction.first_factor_size();
    const auto listed = [&](std::size_t first, std::size_t count, std::string_view separator) {
        std::vector<std::string> names;
        for (const Index snp : std::span(study.causal).subspan(first, count)) {
            names.push_back(study.dataset.variants[snp].id);
        }
        return join(names, separator);
    };
    const auto factor = [&](std::size_t first, std::size_t count) {
        return fmt::format(fmt::runtime(count > 1 ? "({})" : "{}"), listed(first, count, ", "));
    };
    std::vector<std::string> interactions;
    for (std::size_t first = 0; first < study.causal.size(); first += order) {
        interactions.push_back(has_table(interaction.model) ? listed(first, order, " × ")
                                                            : factor(first, in_first) + " × " +
                                                                  factor(first + in_first, order - in_first));
    }
    return join(interactions, "; ");
}

Message describe_study(const SimulatedStudy& study, const Interaction& interaction) {
    const bool has_cases = study.dataset.traits.front().kind == TraitKind::CaseControl;
    const Message text =
        has_cases ? Message::tr(
                        "Simulated %1 at %2. The causal SNPs are %3, with heritability %4 and prevalence %5.")
                  : Message::tr("Simulated %1 at %2. The causal SNPs are %3, with heritability %4.");
    return text.arg(Message::tr("%n samples", "%n sample", static_cast<double>(study.dataset.samples.size())),
                    Message::tr("%n SNPs", "%n SNP", static_cast<double>(study.dataset.variants.size())),
                    causal_text(study, interaction), fmt::format("{:.4g}", study.heritability),
                    has_cases ? fmt::format("{:.4g}", study.prevalence) : "");
}

/// Whether a table can be drawn, and whether its samples hold cases, can depend on the seed. So every dataset
/// is tried first, with few SNPs where they are simulated, and no refusal comes after hours of ranking.
void try_every_dataset(const AnalysisPlan& plan, const PowerStudy& study, bool is_planted,
                       UnitRunner& runner) {
    const StudyDesign whole = planned_design(plan);
    for_each_unit(runner, Message::tr("Checking the simulations"), study.interactions.size() * study.datasets,
                  [&](std::size_t unit) {
                      const Interaction& interaction = study.interactions[unit / study.datasets];
                      // A gene needs its SNPs on one chromosome.
                      const std::size_t of_a_chromosome =
                          interaction.model == InteractionModel::GenePair ? interaction.causal_count() : 1;
                      StudyDesign design = whole;
                      design.snps = std::min(
                          whole.snps, std::max({whole.chromosomes * of_a_chromosome, highest_simulated_order,
                                                interaction.causal_count() + 1}));
                      design.seed = dataset_seed(interaction, study.settings.model.seed,
                                                 static_cast<int>(unit % study.datasets));
                      QuietRunner quiet(runner.cancellation());
                      if (is_planted) {
                          study.simulate(interaction, design.seed, quiet);
                      } else {
                          simulate_study(interaction, design, quiet);
                      }
                  });
}

void warn_of_short_lists(const PowerStudy& study, std::size_t snps, UnitRunner& runner) {
    const long shortlist = shortlist_size(static_cast<long>(snps), power_shortlists.front());
    const auto order_of = [](const Interaction& each) {
        return static_cast<long>(each.model == InteractionModel::Hub ? each.copies : each.causal_count());
    };
    if (const long order = order_of(std::ranges::max(study.interactions, {}, order_of)); order > shortlist) {
        runner.report(Notice{
            true,
            Message::tr("The top %1% of %n SNPs is %2, so no method can have any power there at order %3.",
                        "The top %1% of %n SNP is %2, so no method can have any power there at order %3.",
                        static_cast<double>(snps))
                .arg(power_shortlists.front(),
                     Message::tr("%n SNPs", "%n SNP", static_cast<double>(shortlist)), order)});
    }
}

/// A line for each model, with the first metric and partitioning of each method.
void report_headlines(const std::vector<PowerRow>& rows, UnitRunner& runner) {
    std::vector<std::pair<const PowerRow*, std::string>> lines;
    const PowerRow* last = nullptr;
    for (const PowerRow& row : rows) {
        if (row.scenario != Scenario{row.scenario.model} || row.top_percent != power_shortlists.front()) {
            continue;
        }
        const std::string share = fmt::format("{} {:.1f}%", row.ranker.method, 100 * row.power);
        if (last == nullptr || last->scenario != row.scenario) {
            lines.emplace_back(&row, share);
        } else if (last->ranker.method != row.ranker.method) {
            lines.back().second += ", " + share;
        }
        last = &row;
    }
    for (const auto& [row, shares] : lines) {
        runner.report(
            Notice{false, Message::tr("Power at the top %1% for the %2 model, over %n datasets: %3.",
                                      "Power at the top %1% for the %2 model, over %n dataset: %3.",
                                      static_cast<double>(row->datasets))
                              .arg(row->top_percent, row->scenario.model, shares)});
    }
}

/// `wording` takes the datasets in which the method's test is significant, and all that it tested.
void report_significant(const std::vector<DatasetRanks>& ranks, std::string_view method,
                        const Message& wording, UnitRunner& runner) {
    long tested = 0;
    long found = 0;
    for (const DatasetRanks& each : ranks) {
        if (each.ranker.method == method) {
            ++tested;
            found += each.p_adjusted < PValue::from_probability(significance_level) ? 1 : 0;
        }
    }
    if (tested > 0) {
        runner.report(Notice{false, wording.arg(found, tested)});
    }
}

}  // namespace

std::vector<fs::path> run_simulate(const AnalysisPlan& plan, const Cancellation& cancellation,
                                   const ProgressSink& sink) {
    plan.validate();
    ThreadRunner runner = runner_for(plan, cancellation, sink);
    runner.begin_step("simulate");
    const Interaction interaction = planned_interactions(plan).front();
    const auto seed = static_cast<std::uint64_t>(plan[option::seed]);
    const PlinkFiles files{output(plan, ".bed"), output(plan, ".bim"), output(plan, ".fam")};
    const std::optional<PlinkFiles> input = input_files(plan);
    if (std::error_code absent; input && fs::equivalent(input->fam, files.fam, absent)) {
        throw UsageError(Message::tr("The simulated study would overwrite the input."),
                         Message::tr("Give another --out PREFIX."));
    }
    std::vector<fs::path> texts{output(plan, ".penetrance.txt"), output(plan, ".truth.tsv")};
    if (interaction.model == InteractionModel::GenePair && !plan.is_set(option::causal_snps)) {
        texts.push_back(output(plan, ".genes.bed"));
    }
    std::vector<fs::path> all{files.bed, files.bim, files.fam};
    all.insert(all.end(), texts.begin(), texts.end());
    const OutputFiles outputs(command_name(Command::Simulate), std::move(all), plan[option::overwrite]);
    require_room(planned_design(plan), 1);
    const SimulatedStudy study =
        input ? plant_interaction(read_plink(*input, sink), interaction, planting_of(plan, seed))
              : simulate_study(interaction, seeded_design(plan, seed), runner);
    cancellation.throw_if_requested();
    outputs.prepare();
    write_plink(study.dataset, files);
    write_penetrance_table(output(plan, ".penetrance.txt"), study.table);
    write_truth_table(output(plan, ".truth.tsv"), study, interaction, static_cast<long>(seed));
    if (!study.genes.empty()) {
        write_planted_genes(output(plan, ".genes.bed"), study);
    }
    outputs.record();
    runner.report(Notice{false, describe_study(study, interaction)});
    texts.push_back(files.bed);
    return texts;
}

std::vector<fs::path> run_power(const AnalysisPlan& plan, const Cancellation& cancellation,
                                const ProgressSink& sink, const PowerPlotWriter& write_plot) {
    plan.validate();
    ThreadRunner runner = runner_for(plan, cancellation, sink);
    runner.begin_step("power");
    PowerStudy study = planned_power_study(plan);
    std::optional<Dataset> real;
    if (const std::optional<PlinkFiles> input = input_files(plan)) {
        real = read_plink(*input, sink);
    }
    study.simulate = [&](const Interaction& interaction, std::uint64_t seed, UnitRunner& own_runner) {
        return real ? plant_interaction(*real, interaction, planting_of(plan, seed))
                    : simulate_study(interaction, seeded_design(plan, seed), own_runner);
    };
    std::vector<fs::path> outputs{output(plan, ".ranks.tsv"), output(plan, ".pdf"), output(plan, ".tsv")};
    const OutputFiles files(command_name(Command::Power), outputs, plan[option::overwrite]);
    require_room(planned_design(plan),
                 std::min(runner.worker_count(), study.interactions.size() * study.datasets));
    try_every_dataset(plan, study, real.has_value(), runner);
    warn_of_short_lists(study, real ? real->variants.size() : planned_design(plan).snps, runner);
    files.prepare();

    const std::vector<DatasetRanks> ranks = rank_simulated_datasets(study, runner);
    const std::vector<PowerRow> rows = summarise_power(ranks);
    write_ranks_table(outputs[0], ranks);
    write_power_table(outputs[2], rows);
    write_plot(rows, outputs[1]);
    files.record();
    report_headlines(rows, runner);
    report_significant(
        ranks, marginal_ranker,
        Message::tr("Datasets in which every hub has significant marginal epistasis: %1 of %2."), runner);
    report_significant(ranks, gene_ranker,
                       Message::tr("Datasets in which every planted pair of genes is significant: %1 of %2."),
                       runner);
    return outputs;
}

}  // namespace interloci
