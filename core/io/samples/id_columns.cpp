#include "core/io/samples/id_columns.h"

#include <algorithm>
#include <unordered_set>
#include <utility>
#include <vector>

#include "core/base/error.h"
#include "core/base/shell_words.h"
#include "core/base/text.h"
#include "core/io/samples/sample_sheet.h"
#include "core/io/text/text_file.h"

namespace interloci {

bool names_sample_id(std::string_view cell) {
    return is_named(
        cell, {"iid", "id", "id2", "sample", "sampleid", "samplename", "individual", "individualid",
               "subject", "subjectid", "participant", "participantid", "patientid", "eid", "feid", "taxa"});
}

bool names_family_id(std::string_view cell) {
    return is_named(cell, {"fid", "id1", "fam", "famid", "family", "familyid"});
}

bool may_name_sample_id(std::string_view cell) {
    return names_sample_id(cell) ||
           is_named(cell,
                    {"taxon",    "<trait>",    "line",      "lineid", "linename", "accession", "accessionid",
                     "genotype", "genotypeid", "geno",      "gid",    "entry",    "cultivar",  "variety",
                     "strain",   "ecotype",    "ecotypeid", "animal", "animalid", "mouse",     "mouseid",
                     "plant",    "name",       "ind",       "indiv",  "patient",  "person"});
}

std::optional<Index> IdReading::find(const TableRow& row, const SampleIndex& index) const {
    const bool by_family = family_column && !ignores_family;
    return index.find(by_family ? std::optional(row.cell(*family_column)) : std::nullopt, row.cell(id_column),
                      spelling);
}

std::size_t IdColumns::samples_found(const IdReading& reading) const {
    std::vector<Index> found;
    for (const TableRow& row : rows_) {
        if (const auto sample = reading.find(row, index_); sample && !row.is_comment) {
            found.push_back(*sample);
        }
    }
    std::ranges::sort(found);
    return found.size() - std::ranges::unique(found).size();
}

IdReading IdColumns::best_reading(std::initializer_list<IdReading> layouts) const {
    // Family IDs are overlooked only where one side has placeholders for them: otherwise equal sample IDs may
    // be different people.
    std::vector<IdReading> readings;
    for (const IdReading& layout : layouts) {
        readings.push_back(layout);
        const auto has_real_family = [&](const TableRow& row) {
            return !is_filler_family(row.cell(*layout.family_column), row.cell(layout.id_column)) &&
                   index_.has_id(row.cell(layout.id_column));
        };
        if (layout.family_column &&
            (!index_.has_real_families() || std::ranges::none_of(rows_, has_real_family))) {
            readings.emplace_back(layout).ignores_family = true;
        }
    }
    IdReading best = readings.front();
    std::size_t most = 0;
    for (const IdSpelling spelling : id_spellings) {
        for (IdReading reading : readings) {
            reading.spelling = spelling;
            if (const std::size_t found = most < rows_.size() ? samples_found(reading) : 0; found > most) {
                most = found;
                best = reading;
            }
        }
    }
    return best;
}

bool IdColumns::counts_rows(std::size_t column) const {
    std::int64_t next = !rows_.empty() && rows_.front().cell(column) == "0" ? 0 : 1;
    return rows_.size() > 1 && std::ranges::all_of(rows_, [&](const TableRow& row) {
               return parse_integer(row.cell(column)) == next++;
           });
}

bool IdColumns::may_number_rows(std::size_t column, std::string_view name) const {
    constexpr std::size_t fewest_rows = 10;
    std::int64_t last = -1;
    const bool ascends = std::ranges::all_of(rows_, [&](const TableRow& row) {
        const std::int64_t before = std::exchange(last, parse_integer(row.cell(column)).value_or(-1));
        return last > before;
    });
    return rows_.size() >= fewest_rows && (ascends || is_named(name, {"id"}));
}

/// A quick test on some of the rows, which spares most columns a search in every spelling.
bool IdColumns::holds_ids(std::size_t column) const {
    constexpr std::size_t rows_tried = 200;
    for (std::size_t place = 0; place < rows_.size(); place += rows_.size() / rows_tried + 1) {
        if (index_.has_id(rows_[place].cell(column))) {
            return true;
        }
    }
    return false;
}

bool IdColumns::has_repeats(std::size_t column) const {
    std::unordered_set<std::string_view> seen;
    return !std::ranges::all_of(rows_,
                                [&](const TableRow& row) { return seen.insert(row.cell(column)).second; });
}

bool IdColumns::differ(const IdReading& one, const IdReading& other) const {
    return std::ranges::any_of(rows_, [&](const TableRow& row) {
        const auto sample = other.find(row, index_);
        return sample && sample != one.find(row, index_);
    });
}

IdReading IdColumns::check_other_columns(const IdReading& reading, const TableRow& header) const {
    const std::size_t found = samples_found(reading);
    const std::string_view own_name = header.cell(reading.id_column);
    const bool is_named_iid = is_named(own_name, {"iid"});
    const bool has_families = reading.family_column && !reading.ignores_family;
    if (found > 0 && (is_named_iid || has_families)) {
        return reading;
    }
    const bool is_counter = counts_rows(reading.id_column);
    const bool is_trusted = found > 0 && may_name_sample_id(own_name) && !is_counter &&
                            !may_number_rows(reading.id_column, own_name);
    for (std::size_t column = 0; column < std::min(header.cells.size(), id_columns_tried); ++column) {
        const std::string_view name = header.cell(column);
        // Row numbers and other numbers that match IDs by chance are no rivals to a column named for IDs.
        const bool is_weak = counts_rows(column)
                                 ? !names_sample_id(name) && may_name_sample_id(own_name) && found > 0
                                 : !may_name_sample_id(name) && (is_trusted || has_repeats(column));
        if (column == reading.id_column || names_family_id(name) || names_father(name) ||
            names_mother(name) || is_weak || !holds_ids(column)) {
            continue;
        }
        const IdReading other = best_reading({{std::nullopt, column}});
        const std::size_t other_found = samples_found(other);
        const std::size_t tenths_needed = may_name_sample_id(name) ? 5 : 9;
        if (10 * other_found < tenths_needed * found || !differ(reading, other)) {
            continue;
        }
        const bool are_words = !parse_number(rows_.front().cell(column));
        if (found == 0 && !is_named_iid && !counts_rows(column) &&
            (may_name_sample_id(name) || (is_counter && are_words))) {
            return other;
        }
        // A column with no name goes by its number.
        const auto label = [&](std::size_t place) {
            return header.cell(place).empty() ? std::to_string(place + 1) : std::string(header.cell(place));
        };
        throw InputError(
            path_, header.line,
            Message::tr("Two columns may hold the sample IDs: %1 names %2 of the genotypes, and %3 names %4.")
                .arg(excerpt(label(reading.id_column)),
                     Message::tr("%n samples", "%n sample", static_cast<double>(found)),
                     excerpt(label(column)), Message::number(static_cast<double>(other_found))),
            Message::tr("Give --id-column %1 or --id-column %2.")
                .arg(shell_words({label(column)}), shell_words({label(reading.id_column)})));
    }
    return reading;
}

void IdColumns::refuse_first_columns() const {
    throw InputError(
        path_, rows_.front().line,
        Message::tr("Both the first and the second column seem to hold sample IDs, such as %1 and %2.")
            .arg(excerpt(rows_.front().cell(0)), excerpt(rows_.front().cell(1))),
        Message::tr("Give --id-column 2 if they are the family ID and the sample ID, as in PLINK, or "
                    "--id-column 1 if the first is the sample ID."));
}

IdReading IdColumns::check_first_columns(const IdReading& reading, bool has_values) const {
    const IdReading first{std::nullopt, 0, false, reading.spelling};
    const IdReading second{std::nullopt, 1, false, reading.spelling};
    const std::size_t found = samples_found(reading);
    if (reading.family_column) {
        if (reading.ignores_family && 2 * samples_found(first) > found && differ(reading, first)) {
            refuse_first_columns();
        }
        return reading;
    }
    // The first column finds more samples than the two together. So would family IDs that are numbers, or
    // that are named after a member, in a table of which most rows are not among the genotypes.
    const auto may_be_two_ids = [&](const TableRow& row) {
        // pandas heads its row numbers with an empty cell, and an unnamed column with 0.
        if (row.cell(0).empty()) {
            return true;
        }
        return row.cells.size() >= (has_values ? 3U : 2U) &&
               (parse_integer(row.cell(0)) ? parse_integer(row.cell(1)).has_value()
                                           : index_.has_real_families() && !parse_number(row.cell(1)));
    };
    const auto names_family = [&](const TableRow& row) {
        return first.find(row, index_) && (parse_integer(row.cell(0)) || index_.has_family(row.cell(0)));
    };
    if (reading.id_column != 0 || !std::ranges::all_of(rows_, may_be_two_ids) || has_repeats(1) ||
        std::ranges::none_of(rows_, names_family)) {
        return reading;
    }
    const IdReading both{0, 1, false, reading.spelling};
    const bool fits_families = index_.has_real_families() && samples_found(both) > 0;
    if (fits_families && !differ(both, second)) {
        return both;
    }
    if (fits_families || !has_values || 2 * samples_found(second) >= found) {
        refuse_first_columns();
    }
    return reading;
}

}  // namespace interloci
