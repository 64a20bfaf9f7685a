// The options of the ranking and its transformer. `power` compares several values of some.

#include "core/plan/options.h"
#include "core/plan/options/value_kinds.h"
#include "core/plan/plan.h"
#include "core/ranking/ranking.h"

namespace interloci::option {
namespace {

ValuesOf<RankMethod> rank_methods() {
    return choice<RankMethod>(
        {{"combined", RankMethod::Combined, Message::tr("Combined (recommended)")},
         {"transformer", RankMethod::Transformer, Message::tr("Transformer alone")},
         {"partitioned", RankMethod::Partitioned, Message::tr("The transformer's first stage alone")},
         {"single-snp", RankMethod::SingleSnp, Message::tr("Each SNP's own test")}});
}

ValuesOf<Metric> snp_metrics() {
    return choice<Metric>({{"sum", Metric::Sum, Message::tr("Attention + gradient")},
                           {"product", Metric::Product, Message::tr("Attention × gradient")},
                           {"attention", Metric::Attention, Message::tr("Attention")},
                           {"gradient", Metric::Gradient, Message::tr("Gradient")}});
}

ValuesOf<TrainingDevices> training_devices() {
    ValuesOf<TrainingDevices> devices =
        parsed(parse_training_devices, "cpu|cuda[:N,...]",
               Message::tr("Give cpu, cuda, or GPUs by number as in cuda:0,1."));
    devices.values.choices = {{"cpu", Message::tr("The processor")}, {"cuda", Message::tr("All GPUs")}};
    return devices;
}

bool trains_no_model(const AnalysisPlan& plan) {
    return plan[compared_methods] == std::vector{RankMethod::SingleSnp};
}

}  // namespace

OptionGroup ranking_group{Message::tr("Ranking"), {Command::Run, Command::Rank}};

const Option<RankMethod> method(
    ranking_group, "method", rank_methods(),
    {.label = Message::tr("Ranking method"),
     .help = Message::tr(
         "What ranks the SNPs: the transformer, its partitioned first stage alone, each SNP's "
         "own test, or all of these combined with a guided search for sets of up to 8 SNPs."),
     .default_value = "combined"});

const Option<std::vector<RankMethod>> compared_methods(
    ranking_group, "method", list_of(rank_methods()),
    {.label = Message::tr("Ranking methods to compare"),
     .help = Message::tr("The ranking methods to compare."),
     .default_value = "combined,transformer,single-snp",
     .commands = {Command::Power}});

OptionGroup transformer_group{
    Message::tr("Transformer"),
    {Command::Run, Command::Rank, Command::Power},
    {{trains_no_model, Message::tr("--%1 has no effect: --method single-snp trains no model."),
      Message::tr("Leave it out, or choose another method.")}}};

const Option<Metric> metric(
    transformer_group, "metric", snp_metrics(),
    {.label = Message::tr("Metric"),
     .help = Message::tr("How the transformer scores a SNP: by its attention, its gradient, or the sum or "
                         "product of both. In the combined ranking that score is one voice of three."),
     .default_value = "sum",
     .commands = {Command::Run, Command::Rank}});

const Option<std::vector<Metric>> compared_metrics(
    transformer_group, "metric", list_of(snp_metrics()),
    {.label = Message::tr("Metric"),
     .help = Message::tr("The transformer's scores of a SNP to compare."),
     .default_value = "sum,product,attention,gradient",
     .commands = {Command::Power}});

const Option<int> partitions(transformer_group, "partitions", integer(1, 12),
                             {.label = Message::tr("Partitions"),
                              .help = Message::tr("How many parts the SNPs of a model are dealt into."),
                              .default_value = "6",
                              .commands = {Command::Run, Command::Rank}});

const Option<std::vector<int>> compared_partitions(
    transformer_group, "partitions", list_of(integer(1, 12)),
    {.label = Message::tr("Partitions"),
     .help = Message::tr("The numbers of partitions to compare."),
     .default_value = "6",
     .commands = {Command::Power}});

const Option<int> combination_size(
    transformer_group, "combination-size", integer(1, 12),
    {.label = Message::tr("Combination size"),
     .help = Message::tr("How many partitions meet in each attention calculation."),
     .default_value = "2",
     .commands = {Command::Run, Command::Rank}});

const Option<std::vector<int>> compared_combination_sizes(
    transformer_group, "combination-size", list_of(integer(1, 12)),
    {.label = Message::tr("Combination size"),
     .help = Message::tr("The combination sizes to compare."),
     .default_value = "2",
     .commands = {Command::Power}});

const Option<double> sparsity(
    transformer_group, "sparsity", number(0, 0.99),
    {.label = Message::tr("Sparsity"),
     .help = Message::tr("The share of the attention weights that is kept at zero."),
     .default_value = "0.9"});

const Option<int> epochs(transformer_group, "epochs", integer(1, 1000),
                         {.label = Message::tr("Epochs"),
                          .help = Message::tr("How many times training passes over the samples."),
                          .default_value = "15"});

const Option<int> batch_size(
    transformer_group, "batch-size", integer(1, 1e7),
    {.label = Message::tr("Batch size"),
     .help = Message::tr("How many samples make one training step of the first stage."),
     .default_value = "128"});

const Option<double> learning_rate(transformer_group, "learning-rate", number(1e-8, 1),
                                   {.label = Message::tr("Learning rate"),
                                    .help = Message::tr("The size of a training step of the first stage."),
                                    .default_value = "0.001"});

const Option<double> test_fraction(
    transformer_group, "test-fraction", number(0, 0.5),
    {.label = Message::tr("Share of test samples"),
     .help = Message::tr("The share of samples held out to measure what the model has learned."),
     .default_value = "0.1"});

const Option<int> seeds(
    transformer_group, "seeds", integer(1, 100),
    {.label = Message::tr("Models to average"),
     .help = Message::tr("How many models are trained and averaged, from different random starts."),
     .default_value = "1"});

const Option<Scope> scope(
    transformer_group, "scope",
    choice<Scope>({{"chromosome", Scope::Chromosome, Message::tr("One for each chromosome")},
                   {"genome", Scope::Genome, Message::tr("One for all SNPs")}}),
    {.label = Message::tr("Scope of a model"),
     .help = Message::tr("Whether the first stage trains a model for each chromosome, or one for all SNPs."),
     .default_value = "chromosome"});

const Option<TrainingDevices> train_device(
    transformer_group, "train-device", training_devices(),
    {.label = Message::tr("Device for training"),
     .help = Message::tr("Where the models train. cuda spreads them over all GPUs, or over those listed, and "
                         "needs a build against a CUDA or ROCm LibTorch."),
     .form_help = Message::tr("Training on GPUs needs a copy of Interloci that was built for it."),
     .default_value = "cpu",
     .commands = continuing_commands.with({Command::Run, Command::Rank, Command::Power}),
     .is_incidental = true});

}  // namespace interloci::option
