#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/stats/p_value.h"

namespace interloci {

/// The names of the test of marginal epistasis and of the test of genes, among the methods.
inline constexpr std::string_view marginal_ranker = "marginal";
inline constexpr std::string_view gene_ranker = "genes";

/// The shortlists at which power is measured, as percentages of the SNPs.
inline constexpr std::array power_shortlists{5, 10, 25, 50};

/// The SNPs in the top `percent`: at least one.
long shortlist_size(long snps, int percent);

/// What was simulated. In a summary, a part that was pooled over is empty.
struct Scenario {
    std::string model;
    std::optional<double> order{};
    std::optional<double> maf{};
    std::optional<double> heritability{};

    bool operator==(const Scenario&) const = default;
};

/// One way to rank SNPs. The last three parts are empty for a method that trains no model.
struct Ranker {
    std::string method;
    std::string metric{};
    std::optional<double> partitions{};
    std::optional<double> combination_size{};

    bool operator==(const Ranker&) const = default;
};

/// Where one ranker put the causal SNPs of one dataset.
struct DatasetRanks {
    Scenario scenario;
    long seed = 0;  ///< Given this, `simulate` writes the dataset.
    Ranker ranker;
    long snps = 0;
    std::vector<long> ranks;  ///< From 1, best first. A tie counts against the causal SNP.
    PValue p_adjusted{};      ///< Only of the two tests above: the weakest hub's, or pair of genes'.
};

/// One ranker's power in one scenario, at one size of shortlist.
struct PowerRow {
    Scenario scenario;
    Ranker ranker;
    int top_percent = 0;
    long datasets = 0;
    long detected = 0;  ///< Datasets with every causal SNP on the shortlist.
    double power = 0;
    double power_low = 0;  ///< The 95% interval of Wilson (1927).
    double power_high = 0;
    /// Means over the datasets: the share of the shortlist that is causal, the share of the causal SNPs that
    /// is on it, and their harmonic mean.
    double precision = 0;
    double recall = 0;
    double f1 = 0;
};

/// A row for each ranker and shortlist: first for each model as a whole, then by order, by MAF and by
/// heritability, and then for each scenario.
std::vector<PowerRow> summarise_power(std::span<const DatasetRanks> datasets);

}  // namespace interloci
