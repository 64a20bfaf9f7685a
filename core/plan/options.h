#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "core/background/fit_background.h"
#include "core/cluster/shard.h"
#include "core/genotype/chromosomes.h"
#include "core/plan/option_declaration.h"
#include "core/ranking/training_devices.h"
#include "core/refine/search_plan.h"

// Every option, to be read as plan[option::maf]. Each is defined once, under options/, with its flag, label,
// help, default and rules. A group and its options share a file, which keeps them in order.
namespace interloci {

struct GenotypeFormat;

enum class Coding;
enum class ConfounderProducts;
enum class InteractionModel;
enum class Metric;
enum class RankMethod;
enum class RegressionModel;
enum class Scheduler;
enum class Scope;
enum class TableScore;
enum class TraitKind;

/// The default of --min-cell.
inline constexpr long default_min_cell = 5;

enum class Paper { A4, Letter };
enum class ProgressStyle { Bar, Json, None };
enum class ReferenceFormat { Markdown, Man, Bash };
enum class TraitScale { AsGiven, Log, Normal };

}  // namespace interloci

namespace interloci::option {

using Path = std::filesystem::path;
using Names = std::vector<std::string>;

extern OptionGroup genotype_group;
extern const Option<Path> input;
/// Each of genotype_formats() has an option that names its files.
const Option<Path>& of_format(const GenotypeFormat& format);
extern const Option<Path>& bfile;
extern const Option<Path> sample;
extern const Option<Names> cases;
extern const Option<Names> controls;
extern const Option<Path> map;
extern const Option<double> min_score;
extern const Option<bool> hard_calls;
extern const Option<std::string> columns;
extern const Option<std::optional<int>> vcf_min_dp;
extern const Option<std::string> missing_genotype;

extern OptionGroup input_group;
extern const Option<std::string> example;
extern const Option<ChromosomeSet> chr_set;
extern const Option<std::string> build;
extern const Option<Path> genes;
extern const Option<Path> update_map;
extern const Option<Path> update_sex;
extern const Option<int> sex_column;
extern const Option<Path> out;
extern const Option<Path> fileset_out;

extern OptionGroup trait_group;
extern const Option<Path> pheno;
extern const Option<Names> pheno_name;
extern const Option<bool> all_pheno;
extern const Option<std::optional<TraitKind>> trait_type;
extern const Option<TraitScale> transform;
extern const Option<Names> missing_value;
extern const Option<Names> real_value;
extern const Option<Names> categorical;
extern const Option<Names> continuous;
extern const Option<std::string> id_column;
extern const Option<std::string> encoding;
extern const Option<std::string> sheet;

extern OptionGroup covariate_group;
extern const Option<Path> covar;
extern const Option<std::string> covar_sheet;
extern const Option<Names> covar_name;
extern const Option<std::string> batch;
extern const Option<Names> condition;
extern const Option<int> pcs;
extern const Option<AdjustFor> adjust;

/// What is analysed at all, before any threshold applies.
extern OptionGroup selection_group;
extern const Option<Path> keep;
extern const Option<Path> remove;
extern const Option<std::string> keep_if;
extern const Option<std::string> remove_if;
extern const Option<Path> extract;
extern const Option<Path> exclude;
extern const Option<Names> chr;

extern OptionGroup filter_group;
extern const Option<std::optional<double>> mind;
extern const Option<std::optional<double>> geno;
extern const Option<std::optional<double>> hwe;
extern const Option<bool> hwe_midp;
extern const Option<bool> hwe_include_nonctrl;
extern const Option<bool> hwe_keep_fewhet;
extern const Option<std::optional<double>> maf;
extern const Option<std::optional<double>> min_info;
extern const Option<bool> nonfounders;
extern const Option<std::optional<double>> differential_missingness;
extern const Option<std::optional<double>> prune_ld;
extern const Option<bool> drop_related;
extern const Option<bool> snp_stats;
extern const Option<bool> no_qc;
extern const Option<bool> default_filters;
extern const Option<bool> keep_allele_order;

extern OptionGroup ranking_group;
extern const Option<RankMethod> method;
extern const Option<std::vector<RankMethod>> compared_methods;

extern OptionGroup transformer_group;
extern const Option<Metric> metric;
extern const Option<std::vector<Metric>> compared_metrics;
extern const Option<int> partitions;
extern const Option<std::vector<int>> compared_partitions;
extern const Option<int> combination_size;
extern const Option<std::vector<int>> compared_combination_sizes;
extern const Option<double> sparsity;
extern const Option<int> epochs;
extern const Option<int> batch_size;
extern const Option<double> learning_rate;
extern const Option<double> test_fraction;
extern const Option<int> seeds;
extern const Option<Scope> scope;
extern const Option<TrainingDevices> train_device;

extern OptionGroup regression_group;
extern const Option<std::optional<RegressionModel>> model;
extern const Option<Coding> coding;
extern const Option<std::optional<Coding>> run_coding;
extern const Option<int> newton_steps;
extern const Option<double> newton_tolerance;

extern OptionGroup pair_group;
extern const Option<std::optional<double>> p_max;
extern const Option<Path> set_a;
extern const Option<Path> set_b;
extern const Option<bool> best_partners;
extern const Option<bool> plink_output;
extern const Option<double> epi2;
extern const Option<bool> no_screen;

extern OptionGroup refinement_group;
extern const Option<OrderRange> order;
extern const Option<std::optional<TableScore>> score;
extern const Option<Path> from;
extern const Option<ShortlistSize> shortlist;
extern const Option<double> budget;

extern OptionGroup evidence_group;
extern const Option<std::optional<double>> holdout;
extern const Option<std::optional<int>> permutations;
extern const Option<int> trait_count;
extern const Option<bool> export_samples;
extern const Option<Path> gene_list;
extern const Option<std::string> split_by;

extern OptionGroup gene_group;
extern const Option<Path> network;
extern const Option<Path> gene_sets;
extern const Option<double> gene_window;
extern const Option<std::optional<double>> gene_p_max;

extern OptionGroup list_group;
extern const Option<Path> sets;
extern const Option<Path> model_study;

extern OptionGroup exposure_group;
extern const Option<std::string> exposure;
extern const Option<std::optional<ConfounderProducts>> products;

extern OptionGroup marginal_group;
extern const Option<Path> partners;

/// The studies are the words after the command, and need no flag.
extern OptionGroup cohort_group;
extern const Option<std::vector<Path>> cohort_studies;

/// `study` is the word after the command, and needs no flag.
extern OptionGroup study_group;
extern const Option<Path> study;
extern const Option<Path> saved_study;
extern const Option<bool> same_strand;
extern const Option<Path> report_out;
extern const Option<Path> workbook_out;
extern const Option<std::optional<int>> saved_run;
extern const Option<std::string> report_title;
extern const Option<std::string> report_authors;
extern const Option<Path> share_out;
extern const Option<Paper> paper;
extern const Option<std::string> language;
extern const Option<bool> first_stage;

extern OptionGroup simulated_file_group;
extern const Option<Path> planted_bfile;
extern const Option<std::string> planted_example;
extern const Option<Path> simulation_out;
extern const Option<Path> power_out;

extern OptionGroup interaction_group;
extern const Option<InteractionModel> simulated_model;
extern const Option<std::vector<InteractionModel>> compared_models;
extern const Option<Path> penetrance;
extern const Option<int> simulated_order;
extern const Option<OrderRange> compared_orders;
extern const Option<int> hub_partners;
extern const Option<int> gene_snps;
extern const Option<int> interaction_count;
extern const Option<double> polygenic;
extern const Option<std::vector<double>> causal_maf;
extern const Option<std::vector<double>> compared_mafs;
extern const Option<std::optional<double>> heritability;
extern const Option<std::vector<double>> compared_heritabilities;
extern const Option<std::optional<double>> prevalence;
extern const Option<std::optional<double>> marginal_share;
extern const Option<Names> causal_snps;
extern const Option<std::string> grid;

extern OptionGroup simulated_study_group;
extern const Option<int> datasets;
extern const Option<int> simulated_cases;
extern const Option<int> simulated_controls;
extern const Option<bool> quantitative;
extern const Option<int> samples;
extern const Option<int> snps;
extern const Option<int> chromosomes;
extern const Option<std::vector<double>> other_maf;
extern const Option<double> missing;

extern OptionGroup running_group;
extern const Option<std::optional<int>> top;
extern const Option<std::optional<int>> threads;
extern const Option<std::optional<int>> memory;
extern const Option<int> seed;
extern const Option<std::string> device;
extern const Option<int> min_cell;
extern const Option<bool> overwrite;
extern const Option<bool> dry_run;
extern const Option<ProgressStyle> progress;

extern OptionGroup cluster_group;
extern const Option<std::optional<Shard>> shard;
extern const Option<std::optional<Scheduler>> submit;
extern const Option<std::optional<int>> shards;
extern const Option<Names> scheduler_options;
extern const Option<bool> scripts_only;

extern OptionGroup other_group;
extern const Option<bool> check;
extern const Option<std::string> checked_device;
extern const Option<double> check_seconds;
extern const Option<ReferenceFormat> reference_format;

}  // namespace interloci::option
