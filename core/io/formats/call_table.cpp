// A table with a header of SNP names and a row of 0, 1 and 2 for each sample. BitEpi's form is
// transposed: a row for each SNP, under a header of the samples' classes.
#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/base/shell_words.h"
#include "core/base/text.h"
#include "core/io/formats/call_rows.h"
#include "core/io/formats/readers.h"
#include "core/io/formats/row_faults.h"
#include "core/io/samples/sample_table.h"
#include "core/io/snps/variant_ids.h"
#include "core/io/text/table_reader.h"
#include "core/io/text/text_file.h"
#include "core/io/text/written_number.h"

namespace interloci {
namespace {

bool names_class(std::string_view cell) {
    return is_named(cell,
                    {"class", "target", "response", "status", "pheno", "phenotype", "trait", "outcome"});
}

/// The names that breeders' programs give the column of samples. GAPIT's is taxa.
bool names_line(std::string_view cell) {
    return is_named(cell, {"taxa", "taxon", "line", "lineid", "accession", "accessionid", "strain", "variety",
                           "genotype", "gid", "animal", "animalid"});
}

/// What parse_call gives for −1, which is a missing call among 0, 1 and 2, and a homozygote among −1, 0
/// and 1.
constexpr std::uint8_t minus_one = missing_call + 1;

std::optional<std::uint8_t> parse_call(std::string_view cell) {
    if (cell.size() == 1 && cell[0] >= '0' && cell[0] <= '2') {
        return cell[0] - '0';
    }
    const auto number = parse_written_number(cell, cell.find(',') == cell.npos ? '.' : ',');
    if (number == 0 || number == 1 || number == 2) {
        return static_cast<std::uint8_t>(*number);
    }
    if (number == -1) {
        return minus_one;
    }
    if (number == -9 || (!number && is_named(cell, {"", "?", "n", "nn", "nc", "na", "n/a", "nan"}))) {
        return missing_call;
    }
    return std::nullopt;
}

/// A row of dashes, as under a header.
bool is_rule(const TableRow& row) {
    return std::ranges::all_of(row.cells, [](std::string_view cell) { return is_named(cell, {""}); });
}

/// Judged by the first cells alone, since a row may have millions.
bool holds_values(const TableRow& row) {
    constexpr std::size_t most_tried = 100;
    const auto cells = std::span(row.cells).first(std::min(row.cells.size(), most_tried));
    const auto values = std::ranges::count_if(cells, [](std::string_view cell) {
        return !cell.empty() && (parse_call(cell) || is_written_number(cell));
    });
    const auto words = std::ssize(cells) - values - std::ranges::count(cells, "");
    return !row.is_comment && !is_rule(row) && row.cells.size() > 1 && values >= words &&
           !names_class(row.cells.front()) && !names_class(row.cells.back());
}

int fit_as_calls(const TableRow& row) {
    return holds_values(row) ? 1 + (parse_call(row.cells[row.cells.size() / 2]) ? 1 : 0) : 0;
}

/// The table names no alleles, so the one that it counts is B.
Variant variant_named(std::string_view id) {
    return {std::string(id), "0", 0, "B", "A"};
}

class CallTable {
public:
    CallTable(const std::filesystem::path& path, const GenotypeRequest& request, Reading& reading)
        : path_(path), request_(request), reading_(reading), reader_(path, fit_as_calls, reading.decoding()) {
        // A title that holds a number can look like values, but it is narrower than what follows.
        TableRow after;
        for (bool has_row = reader_.next(row_); has_row; row_ = after) {
            has_row = reader_.next(after);
            const bool has_only_id = header_.cells.size() > 1 && row_.written_width == header_.cells.size() &&
                                     row_.cells.size() == 1 && !row_.is_comment && !is_rule(row_) &&
                                     (names_sample_id(header_.cell(0)) || names_line(header_.cell(0)));
            if ((holds_values(row_) || has_only_id) &&
                (!has_row || row_.written_width >= after.cells.size())) {
                ahead_ = has_row ? std::optional(after) : std::nullopt;
                return;
            }
            if (!is_rule(row_) && (!row_.is_comment || row_.cells.size() >= header_.cells.size())) {
                header_ = row_;
            }
        }
        throw InputError(
            path,
            Message::tr("The file is in no genotype format that Interloci knows: no row holds 0, 1 and 2."),
            Message::tr("Check that this is the right file, and that it has its usual ending."));
    }

    RawFileset read() {
        const bool is_by_snp =
            is_named(row_.cell(0), {"varsam"}) || (header_.cells.empty() && names_snp_id(row_.cell(0)));
        RawFileset fileset = is_by_snp ? read_by_snp() : read_by_sample();
        if (minus_one_line_ != 0) {
            interpret_minus_one(fileset.calls);
        }
        return fileset;
    }

private:
    struct Columns {
        std::optional<std::size_t> family{};
        std::optional<std::size_t> id{};
        std::optional<std::size_t> father{};
        std::optional<std::size_t> mother{};
        std::optional<std::size_t> sex{};
        std::vector<std::size_t> traits{};
        std::vector<std::size_t> snps{};
        bool uses_id_option = false;
    };

    bool next_row(std::size_t width) {
        do {
            if (ahead_) {
                row_ = *std::exchange(ahead_, std::nullopt);
            } else if (!reader_.next(row_)) {
                return false;
            }
        } while (row_.is_comment || is_rule(row_));
        require_width(width);
        reading_.advance(2 * width);
        return true;
    }

    void require_width(std::size_t width) const {
        if (row_.cells.size() > width || row_.written_width < width) {
            throw InputError(
                path_, row_.line,
                Message::tr("The row has %n columns, and the header has %1.",
                            "The row has %n column, and the header has %1.", row_.cells.size())
                    .arg(width),
                Message::tr("Write NA for a missing call. If the file was cut short, copy it again."));
        }
    }

    /// Where the request names another code for a missing call, −1 is stored as 2 until the table is read.
    std::uint8_t call_in(std::size_t column, std::string_view snp) {
        const std::string& code = request_.missing_code;
        const auto call =
            !code.empty() && row_.cell(column) == code ? missing_call : parse_call(row_.cell(column));
        if (call == minus_one) {
            minus_one_line_ = minus_one_line_ == 0 ? row_.line : minus_one_line_;
            return code.empty() ? missing_call : 2;
        }
        if (call) {
            has_two_ |= *call == 2;
            return *call;
        }
        throw InputError(
            path_, row_.line,
            Message::tr("%1 has the value %2, which is not a genotype.")
                .arg(excerpt(snp), excerpt(row_.cell(column))),
            Message::tr("Code each SNP as 0, 1, 2 or NA, or name another code for a missing call with "
                        "--missing-genotype. Move any other column to a trait or covariate file."));
    }

    void interpret_minus_one(GenotypeMatrix& calls) const {
        const bool is_missing = request_.missing_code.empty();
        if (is_missing != has_two_) {
            throw InputError(path_, minus_one_line_,
                             Message::tr("The call -1 could be missing, or a homozygote."),
                             Message::tr("If it is missing, give --missing-genotype=-1. If all calls are "
                                         "coded -1, 0 and 1, give --missing-genotype NA."));
        }
        for (std::size_t snp = 0; !is_missing && snp < calls.snp_count(); ++snp) {
            for (std::size_t sample = 0; sample < calls.sample_count(); ++sample) {
                if (const std::uint8_t call = calls.call(snp, sample); call != missing_call) {
                    calls.set_call(snp, sample, (call + 1) % 3);
                }
            }
        }
    }

    std::size_t likelier_id_column(std::optional<std::size_t> earlier, std::size_t later) const {
        if (!earlier || is_named(header_.cell(*earlier), {"", "unnamed:0"}) ||
            is_named(header_.cell(later), {"iid"})) {
            return later;
        }
        if (is_named(header_.cell(*earlier), {"iid"})) {
            return *earlier;
        }
        const std::string one(header_.cell(*earlier));
        const std::string other(header_.cell(later));
        throw InputError(
            path_, header_.line,
            Message::tr("Two columns may hold the sample IDs: %1 and %2.").arg(excerpt(one), excerpt(other)),
            Message::tr("Give --id-column %1 or --id-column %2.")
                .arg(shell_words({one}), shell_words({other})));
    }

    Columns sort_columns() {
        // R leaves out the name of its column of row names.
        const bool has_row_names =
            !parse_call(row_.cell(0)) || (row_.cell(0) == "1" && ahead_ && ahead_->cell(0) == "2");
        if (header_.cells.size() + 1 == row_.cells.size() && has_row_names) {
            header_.cells.insert(header_.cells.begin(), "");
        }
        const std::vector<std::string> names(header_.cells.begin(), header_.cells.end());
        const std::vector<std::string> traits = expand_column_ranges(request_.trait_names, names);
        const std::string& id_name = reading_.table_options().id_column;
        Columns columns;
        columns.uses_id_option = !id_name.empty() && std::ranges::count(names, id_name) > 0;
        for (std::size_t column = 0; column < header_.cells.size(); ++column) {
            const std::string_view name = header_.cells[column];
            if (columns.uses_id_option && name == id_name) {
                columns.id = column;
            } else if (names_class(name) || std::ranges::count(traits, name) > 0) {
                columns.traits.push_back(column);
            } else if (!columns.family && names_family_id(name)) {
                columns.family = column;
            } else if (names_sample_id(name) ||
                       (column == 0 && (is_named(name, {"", "unnamed:0"}) || names_line(name)))) {
                columns.id = columns.uses_id_option ? columns.id : likelier_id_column(columns.id, column);
            } else if (names_sex(name)) {
                columns.sex = column;
            } else if (is_named(name, {"pat", "father", "mat", "mother"})) {
                (names_father(name) ? columns.father : columns.mother) = column;
            } else {
                columns.snps.push_back(column);
            }
        }
        if (columns.traits.empty() && !columns.id) {
            throw InputError(path_, header_.cells.empty() ? row_.line : header_.line,
                             Message::tr("No header names a column of traits or of sample IDs."),
                             Message::tr("Give the table a header in which the samples are called IID or the "
                                         "trait Class, or name the trait's column with --pheno-name."));
        }
        return columns;
    }

    RawFileset read_by_sample() {
        const Columns columns = sort_columns();
        require_snps(columns.snps.size(), path_);
        RawFileset fileset;
        for (const std::size_t column : columns.snps) {
            fileset.variants.push_back(variant_named(header_.cells[column]));
        }
        std::vector<TraitColumn> traits;
        for (const std::size_t column : columns.traits) {
            const std::string_view name = header_.cells[column];
            traits.push_back({std::string(name), is_named(name, {"class", "target", "response"})});
            traits.back().has_plink_codes = false;
        }
        SampleSheetBuilder samples(path_, traits);
        SampleRows rows(columns.snps.size(), path_, reading_);
        std::vector<std::uint8_t> calls(columns.snps.size());
        std::vector<std::string_view> values(traits.size());
        std::size_t count = 0;
        require_width(header_.cells.size());
        do {
            std::ranges::transform(columns.snps, calls.begin(), [&](std::size_t column) {
                return call_in(column, header_.cells[column]);
            });
            std::ranges::transform(columns.traits, values.begin(),
                                   [&](std::size_t column) { return row_.cell(column); });
            const std::string id = columns.id ? std::string(row_.cell(*columns.id)) : numbered_id(count++);
            const auto cell = [&](std::optional<std::size_t> column) {
                return column ? row_.cell(*column) : "";
            };
            samples.add({columns.family ? cell(columns.family) : id, id, cell(columns.father),
                         cell(columns.mother), cell(columns.sex)},
                        values, row_.line);
            rows.append(calls);
        } while (next_row(header_.cells.size()));
        fileset.sheet = samples.finish(reading_, reader_.likely_decimal_mark());
        fileset.sheet.uses_id_option = columns.uses_id_option;
        fileset.calls = rows.finish();
        return fileset;
    }

    RawFileset read_by_snp() {
        const std::size_t width = row_.cells.size();
        SampleSheetBuilder samples(path_, {{"Class", true}});
        for (std::size_t column = 1; column < width; ++column) {
            const std::string id = numbered_id(column - 1);
            samples.add({id, id}, std::span(row_.cells).subspan(column, 1), row_.line);
        }
        RawFileset fileset{.sheet = samples.finish(reading_)};
        std::vector<std::uint8_t> calls(width - 1);
        while (next_row(width)) {
            fileset.variants.push_back(variant_named(row_.cell(0)));
            for (std::size_t column = 1; column < width; ++column) {
                calls[column - 1] = call_in(column, row_.cell(0));
            }
            append_snp(fileset.calls, calls, path_, reading_);
        }
        require_snps(fileset.variants.size(), path_);
        return fileset;
    }

    static std::string numbered_id(std::size_t sample) { return fmt::format("S{}", sample + 1); }

    const std::filesystem::path& path_;
    const GenotypeRequest& request_;
    Reading& reading_;
    TableReader reader_;
    TableRow header_;
    TableRow row_;
    std::optional<TableRow> ahead_;
    std::size_t minus_one_line_ = 0;  ///< The first with that value; 0 for none.
    bool has_two_ = false;
};

}  // namespace

RawFileset read_call_table(const FilesetPaths& paths, const GenotypeRequest& request, Reading& reading) {
    return CallTable(paths.calls, request, reading).read();
}

}  // namespace interloci
