#include "core/stats/mixed_covariance.h"

#include <algorithm>
#include <array>
#include <numeric>

#include "core/base/cpu_clones.h"

// Sums are taken in one order on every CPU, so that results do not depend on the instruction set.
namespace interloci {
namespace {

using ProductRow = ColumnProducts::Row;
using ProductMatrix = std::array<ProductRow, ColumnProducts::most_columns>;

[[gnu::always_inline]] inline void add_row(ProductRow& sum, double factor, const ProductRow& row) {
    ProductRow result;
#pragma GCC unroll 12
    for (std::size_t lane = 0; lane < row.size(); ++lane) {
        result[lane] = sum[lane] + factor * row[lane];
    }
    sum = result;
}

/// Adds the basis rows of one cell's samples, times the cell's values, to the columns' coordinates.
INTERLOCI_AVX2_CLONES
void add_cell(const float* rows, std::span<const Index> members, const ProductRow& values,
              std::span<double> sums, std::span<ProductRow> coordinates) {
    using Doubles [[gnu::vector_size(32), gnu::aligned(8), gnu::may_alias]] = double;
    using Floats [[gnu::vector_size(32), gnu::aligned(4), gnu::may_alias]] = float;
    constexpr std::size_t at_once = 4;
    const std::size_t width = sums.size();
    std::ranges::fill(sums, 0);
    for (; members.size() >= at_once; members = members.subspan(at_once)) {
        const std::array four{rows + members[0] * width, rows + members[1] * width, rows + members[2] * width,
                              rows + members[3] * width};
        for (std::size_t place = 0; place < width; place += 8) {
            // Adding four in single precision loses no more than storing them did.
            const Floats part = (*reinterpret_cast<const Floats*>(four[0] + place) +
                                 *reinterpret_cast<const Floats*>(four[1] + place)) +
                                (*reinterpret_cast<const Floats*>(four[2] + place) +
                                 *reinterpret_cast<const Floats*>(four[3] + place));
            *reinterpret_cast<Doubles*>(&sums[place]) += Doubles{part[0], part[1], part[2], part[3]};
            *reinterpret_cast<Doubles*>(&sums[place + 4]) += Doubles{part[4], part[5], part[6], part[7]};
        }
    }
    for (const Index member : members) {
        for (std::size_t place = 0; place < width; place += 4) {
            const float* part = rows + member * width + place;
            *reinterpret_cast<Doubles*>(&sums[place]) += Doubles{part[0], part[1], part[2], part[3]};
        }
    }
    const ProductRow own = values;
    for (std::size_t place = 0; place < width; ++place) {
        add_row(coordinates[place], sums[place], own);
    }
}

INTERLOCI_AVX2_CLONES
ProductMatrix products_among(std::span<const ProductRow> coordinates, std::size_t columns) {
    ProductMatrix products{};
    for (const ProductRow& row : coordinates) {
        for (std::size_t column = 0; column < columns; ++column) {
            add_row(products[column], row[column], row);
        }
    }
    return products;
}

INTERLOCI_AVX2_CLONES
void whiten_coordinates(const BandMatrix& factor, std::span<ProductRow> coordinates) {
    solve_lower(factor, coordinates);
}

/// The model's samples, sorted by cell.
struct CellMembers {
    CellMembers(const SampleCells& cells, std::span<const Index> samples)
        : starts(cells.count + 2), sorted(samples.size()) {
        const auto cell_of = [&](Index sample) {
            return std::min<std::size_t>(cells.numbers[sample], cells.count);
        };
        for (const Index sample : samples) {
            ++starts[cell_of(sample) + 1];
        }
        largest = std::ranges::max_element(starts) - starts.begin() - 1;
        std::partial_sum(starts.begin(), starts.end(), starts.begin());
        std::vector<std::size_t> next = starts;
        for (Index place = 0; place < samples.size(); ++place) {
            sorted[next[cell_of(samples[place])]++] = place;
        }
    }

    std::span<const Index> of(std::size_t cell) const {
        return std::span(sorted).subspan(starts[cell], starts[cell + 1] - starts[cell]);
    }

    std::vector<std::size_t> starts;
    std::vector<Index> sorted;
    std::size_t largest = 0;
};

}  // namespace

MixedProducts MixedCovariance::products(const SampleCells& cells, const CellColumns& columns) const {
    const CellMembers members(cells, samples);
    std::vector<ProductRow> coordinates(fixed_columns + factor.size());
    std::vector<double> sums(coordinates.size());
    ProductMatrix whole{};
    for (std::size_t cell = 0; cell <= cells.count; ++cell) {
        // The intercept is a fixed effect, so a constant may be taken off. That spares the largest cell.
        ProductRow values = columns.by_cell[cell];
        add_row(values, -1, columns.by_cell[members.largest]);
        if (members.of(cell).empty() || values == ProductRow{}) {
            continue;
        }
        add_cell(rows.data(), members.of(cell), values, sums, coordinates);
        double weight = 0;
        for (const Index member : members.of(cell)) {
            weight += weights[member];
        }
        for (std::size_t column = 0; column < columns.count; ++column) {
            add_row(whole[column], weight * values[column], values);
        }
    }
    const std::span in_basis = std::span(coordinates).subspan(fixed_columns);
    const ProductMatrix of_fixed = products_among(std::span(coordinates).first(fixed_columns), columns.count);
    const ProductMatrix of_basis = products_among(in_basis, columns.count);
    whiten_coordinates(factor, in_basis);
    MixedProducts result{.plain = {columns.count, whole},
                         .mixed = {columns.count, products_among(in_basis, columns.count)}};
    for (std::size_t column = 0; column < columns.count; ++column) {
        result.lengths[column] = whole[column][column];
        add_row(result.plain.products[column], -1, of_fixed[column]);
        add_row(result.mixed.products[column], rest_factor, result.plain.products[column]);
        add_row(result.mixed.products[column], -rest_factor, of_basis[column]);
    }
    return result;
}

double variance_ratio(MixedProducts products, std::size_t first_tested) {
    products.plain.orthogonalise(products.lengths, products.mixed);
    double sum = 0;
    double tested = 0;
    for (std::size_t column = first_tested; column < products.plain.size; ++column) {
        if (products.plain.information(column) > 0) {
            sum += products.mixed.information(column) / products.plain.information(column);
            ++tested;
        }
    }
    return tested > 0 && sum > 0 ? sum / tested : 1;
}

}  // namespace interloci
