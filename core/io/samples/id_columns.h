#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <span>
#include <string_view>

#include "core/io/samples/sample_index.h"
#include "core/io/text/table_reader.h"

// Which columns of a table hold the samples' IDs.
namespace interloci {

/// How far along a row IDs are looked for.
inline constexpr std::size_t id_columns_tried = 64;

/// Whether a header cell names the column of sample IDs, or that of family IDs.
bool names_sample_id(std::string_view cell);
bool names_family_id(std::string_view cell);
/// Also true of names such as "line" and "strain", which may as well head a covariate.
bool may_name_sample_id(std::string_view cell);

/// One way to read the IDs of a row.
struct IdReading {
    std::optional<std::size_t> family_column;
    std::size_t id_column = 0;
    bool ignores_family = false;
    IdSpelling spelling = IdSpelling::Exact;

    std::optional<Index> find(const TableRow& row, const SampleIndex& index) const;
};

/// Compares ways to read the IDs of some rows. Numbers can pass for IDs, so several may fit; the functions
/// that check for that throw InputError, naming --id-column.
class IdColumns {
public:
    IdColumns(std::span<const TableRow> rows, const SampleIndex& index, const std::filesystem::path& path)
        : rows_(rows), index_(index), path_(path) {}

    std::size_t samples_found(const IdReading& reading) const;

    /// Among the layouts, the first and strictest reading that finds the most samples.
    IdReading best_reading(std::initializer_list<IdReading> layouts) const;

    /// Whether the column numbers the rows from 0 or 1.
    bool counts_rows(std::size_t column) const;

    /// Under a header: `reading`, or the column that holds the IDs if that of `reading` plainly does not.
    IdReading check_other_columns(const IdReading& reading, const TableRow& header) const;

    /// With no header, the first two columns may be FID and IID, or IID and something else.
    /// `has_values` tells that more must follow the IDs.
    IdReading check_first_columns(const IdReading& reading, bool has_values) const;

private:
    bool holds_ids(std::size_t column) const;
    /// Row numbers still ascend after rows were deleted. After sorting, only the bare name ID suggests them.
    bool may_number_rows(std::size_t column, std::string_view name) const;
    bool has_repeats(std::size_t column) const;
    bool differ(const IdReading& one, const IdReading& other) const;
    [[noreturn]] void refuse_first_columns() const;

    std::span<const TableRow> rows_;
    const SampleIndex& index_;
    const std::filesystem::path& path_;
};

}  // namespace interloci
