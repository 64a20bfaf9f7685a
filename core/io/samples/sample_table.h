#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/base/message.h"
#include "core/genotype/dataset.h"
#include "core/io/text/table_reader.h"

namespace interloci {

/// A table with a row for each sample, joined to the data by ID: a trait file or a sample list.
struct SampleTable {
    std::unique_ptr<TableReader> reader;  ///< Owns the cells.
    std::optional<TableRow> header;
    /// What follows the title and the header, less comments.
    std::vector<TableRow> rows;
    /// For each row, the sample that it names.
    std::vector<std::optional<Index>> row_samples;
    std::optional<std::size_t> family_column;
    std::size_t id_column = 0;
    /// Sentences on IDs that matched only with some allowance. They quote no ID.
    std::vector<Message> warnings;

    std::size_t unmatched_rows() const;
};

/// Finds the header, if there is one, and the ID columns. Throws InputError for a file that is not text, or
/// for a row that could be any of several samples.
SampleTable read_sample_table(const std::filesystem::path& path, std::span<const Sample> samples);

/// Whether a header cell names the column of sample IDs, or that of family IDs.
bool names_sample_id(std::string_view cell);
bool names_family_id(std::string_view cell);

}  // namespace interloci
