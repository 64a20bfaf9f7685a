#include "core/io/formats/sample_file.h"

#include <algorithm>
#include <iterator>

#include "core/base/text.h"
#include "core/io/plink/fam_file.h"
#include "core/io/samples/sample_table.h"
#include "core/io/stream/reading.h"
#include "core/io/text/table_reader.h"
#include "core/io/text/text_file.h"

namespace interloci {
namespace {

constexpr std::size_t absent = ~std::size_t{0};
constexpr int most_titles = 10;

struct Layout {
    std::size_t family = absent;
    std::size_t id = absent;
    std::size_t father = absent;
    std::size_t mother = absent;
    std::size_t sex = absent;
    std::size_t source = absent;
    std::vector<std::size_t> trait_places{};
    std::vector<TraitColumn> traits{};
    std::vector<std::string> covariates{};
    std::size_t width = 0;
    bool id_is_family = false;  ///< With no column for the family.
};

template <class Test>
std::size_t column_of(const TableRow& row, const Test& test) {
    const auto found = std::ranges::find_if(row.cells, test);
    return found == row.cells.end() ? absent : found - row.cells.begin();
}

std::size_t oxford_column(const TableRow& row, std::string_view name) {
    return column_of(row, [&](std::string_view cell) { return is_named(cell, {name}); });
}

bool has_oxford_ids(const TableRow& row) {
    return oxford_column(row, "id1") != absent && oxford_column(row, "id2") != absent;
}

/// A sample may be called id1, but not in a file that goes on to say how much of it is missing.
bool is_header(const TableRow& row) {
    return has_oxford_ids(row) ||
           (is_named(row.cell(0), {"id1"}) && oxford_column(row, "missing") != absent) ||
           (column_of(row, names_sample_id) != absent && oxford_column(row, "id1") == absent);
}

/// The line under a .sample's header: 0 for an ID, D or C for a covariate, and B or P for a trait.
bool is_type_line(const TableRow& row) {
    const auto zeros = std::ranges::count(row.cells, 0.0, parse_number);
    return zeros > 0 && zeros + std::ranges::count_if(row.cells,
                                                      [](std::string_view cell) {
                                                          return is_named(cell, {"", "d", "c", "b", "p"});
                                                      }) ==
                            std::ssize(row.cells);
}

int fit_as_samples(const TableRow& row) {
    return row.cells.size() > 1 ? 1 + (is_header(row) || is_type_line(row) ? 1 : 0) : 0;
}

Layout layout_of(const TableRow& header, const TableRow* types) {
    const bool has_both = has_oxford_ids(header);
    Layout layout{.family = has_both ? oxford_column(header, "id1") : column_of(header, names_family_id),
                  .id = has_both ? oxford_column(header, "id2")
                                 : std::min(oxford_column(header, "id1"), column_of(header, names_sample_id)),
                  .father = column_of(header, names_father),
                  .mother = column_of(header, names_mother),
                  .sex = column_of(header, names_sex),
                  .source = oxford_column(header, "sid"),
                  .width = header.cells.size(),
                  .id_is_family = types != nullptr};
    // By the specification the first column is the ID, whatever its name. Older files have two IDs.
    if (types != nullptr && !has_both && (layout.id == absent || parse_number(types->cell(layout.id)) != 0)) {
        const bool has_two = parse_number(types->cell(1)) == 0 &&
                             !is_named(header.cell(1), {"missing", "sex", "father", "mother"});
        layout.family = has_two ? 0 : absent;
        layout.id = has_two ? 1 : 0;
    }
    const auto known = {layout.family, layout.id, layout.father, layout.mother, layout.sex};
    for (std::size_t column = 0; column < layout.width; ++column) {
        const std::string_view type = types != nullptr ? types->cell(column) : "P";
        if (std::ranges::count(known, column) > 0 || !is_named(type, {"d", "c", "b", "p"}) ||
            is_named(header.cell(column), {"", "missing", "sid"})) {
            continue;
        }
        std::string name(header.cell(column));
        std::ranges::replace(name, ',', ';');
        if (is_named(type, {"b", "p"})) {
            layout.trait_places.push_back(column);
            layout.traits.push_back(
                {std::move(name), is_named(type, {"b"}), types != nullptr && is_named(type, {"p"})});
        } else {
            layout.covariates.push_back(std::move(name));
        }
    }
    return layout;
}

/// Enough to hold the header and the row after it.
std::vector<TableRow> opening_sample_rows(TableReader& reader) {
    std::vector<TableRow> rows;
    int titles = 0;
    for (TableRow row; titles <= most_titles && reader.next(row);) {
        rows.push_back(row);
        titles += row.is_comment ? 0 : 1;
    }
    return rows;
}

/// Leaves the rows of samples. Nothing for a file with no header.
std::optional<Layout> take_header(std::vector<TableRow>& rows, const std::filesystem::path& path) {
    int titles = 0;
    for (auto row = rows.begin(); row != rows.end() && titles < most_titles; ++row) {
        const auto next = row + 1;
        // A title may have a word like "sample" in it, but no row of samples follows it.
        const bool has_types = next != rows.end() && is_type_line(*next);
        const bool is_above_types = has_types && next->cell(0) == "0" && !parse_number(row->cell(0)) &&
                                    next->cells.size() == row->cells.size();
        if (is_above_types ||
            (is_header(*row) &&
             (next == rows.end() || (!is_header(*next) && next->cells.size() <= row->cells.size())))) {
            if (!has_types && next != rows.end() && has_oxford_ids(*row) && next->cell(0) == "0" &&
                next->cell(1) == "0") {
                throw InputError(path, next->line,
                                 Message::tr("The row of column types holds an unknown type."),
                                 Message::tr("Give each column 0, D, C, B or P."));
            }
            Layout layout = layout_of(*row, has_types ? &*next : nullptr);
            rows.erase(rows.begin(), next + (has_types ? 1 : 0));
            return layout;
        }
        titles += row->is_comment ? 0 : 1;
    }
    return std::nullopt;
}

/// `traits` is room for the traits' cells.
void add_row(const TableRow& row, const Layout& layout, std::vector<std::string_view>& traits,
             SampleSheetBuilder& builder) {
    traits.clear();
    for (const std::size_t column : layout.trait_places) {
        traits.push_back(row.cell(column));
    }
    const std::size_t family = layout.family == absent && layout.id_is_family ? layout.id : layout.family;
    builder.add({row.cell(family), row.cell(layout.id), row.cell(layout.father), row.cell(layout.mother),
                 row.cell(layout.sex), row.cell(layout.source)},
                traits, row.line);
}

}  // namespace

SampleSheet read_sample_file(const std::filesystem::path& path, const Reading& reading) {
    TableReader reader(path, fit_as_samples, reading.decoding());
    std::vector<TableRow> rows = opening_sample_rows(reader);
    std::optional<Layout> layout = take_header(rows, path);
    if (!layout) {
        std::ranges::move(reader.remaining_rows(), std::back_inserter(rows));
        std::erase_if(rows, [](const TableRow& row) { return row.is_comment; });
        const std::size_t width = rows.empty() ? 0 : rows.back().cells.size();
        if (width == 0 || width > 2) {
            return read_fam(path, reading);
        }
        layout = {.family = 0, .id = width - 1, .width = width};
    }
    SampleSheetBuilder builder(path, layout->traits);
    builder.expect(reader.line_count());
    std::vector<std::string_view> traits;
    const auto take = [&](const TableRow& row) {
        if (row.is_comment) {
            return;
        }
        if (row.cells.size() > layout->width || row.written_width < layout->width) {
            throw InputError(path, row.line,
                             Message::tr("The row has %n columns, and %1 are expected.",
                                         "The row has %n column, and %1 are expected.", row.cells.size())
                                 .arg(layout->width),
                             Message::tr("Look for a missing value, or for an ID with a space in it."));
        }
        add_row(row, *layout, traits, builder);
    };
    std::ranges::for_each(rows, take);
    for (TableRow row; reader.next(row);) {
        take(row);
    }
    if (!layout->covariates.empty()) {
        reading.note(
            Message::tr("%1 has %n covariates, such as %2. None is adjusted for unless --covar gives it.",
                        "%1 has %n covariate, such as %2. None is adjusted for unless --covar gives it.",
                        layout->covariates.size())
                .arg(path.filename().string(), excerpt(layout->covariates.front())));
    }
    return builder.finish(reading, reader.likely_decimal_mark());
}

}  // namespace interloci
