#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "core/genotype/dataset.h"

namespace interloci {

/// A trait prepared for regression. A quantitative one is centred on its median and scaled into [−1, 1], so
/// that adding 1e7 to it or multiplying it by 1e-12 costs no precision. Cases and controls stay 1 and 0.
struct Response {
    explicit Response(const Trait& trait);

    TraitKind kind;
    std::vector<double> values;
    double origin = 0;  ///< The trait is origin + unit × value.
    double unit = 1;
};

/// The samples that share one combination of genotypes. Without covariates, every test needs only these sums.
struct Cell {
    double n = 0;
    double sum = 0;  ///< Of the response; for a case-control trait, the cases.
    double sum_of_squares = 0;

    Cell& operator+=(const Cell& other) {
        n += other.n;
        sum += other.sum;
        sum_of_squares += other.sum_of_squares;
        return *this;
    }
};

/// The 3^k cells of k SNPs. A cell's number, written in base 3, has the first SNP's call as its first digit.
using CellTable = std::vector<Cell>;

inline constexpr std::size_t most_tabulated_snps = 10;

/// The genotype table of the SNPs. Samples that lack a call at any of them are left out.
CellTable tabulate(const GenotypeMatrix& genotypes, std::span<const Index> snps, const Response& response);

/// The call of the table's SNP number `member` in a cell.
int call_in_cell(std::size_t cell, std::size_t member, std::size_t order);

Cell total_of(std::span<const Cell> cells);
int occupied_count(std::span<const Cell> cells);

}  // namespace interloci
