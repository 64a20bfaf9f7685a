#include "core/io/plink/fam_file.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <iterator>
#include <map>
#include <utility>

#include "core/io/samples/sample_table.h"
#include "core/io/snps/plink_rows.h"
#include "core/io/stream/reading.h"

namespace interloci {
namespace {

enum Column : std::size_t { FamilyId, SampleId, Father, Mother, SexCode, TraitValue };

const std::array<FixedColumn, 6> fam_columns{{
    {Message::tr("family ID"), names_family_id},
    {Message::tr("sample ID"), names_sample_id},
    {Message::tr("father"), names_father},
    {Message::tr("mother"), names_mother},
    {Message::tr("sex"), names_sex},
    {Message::tr("trait"),
     [](std::string_view cell) { return is_named(cell, {"pheno", "phenotype", "trait", "status"}); }},
}};

int fit_as_fam(const TableRow& row) {
    if (row.cells.size() <= SexCode) {
        return 0;
    }
    // Columns lined up with several tabs would seem to have empty cells between them.
    const bool is_whole = row.cells.size() >= fam_columns.size() &&
                          std::count(row.cells.begin(), row.cells.begin() + fam_columns.size(), "") == 0;
    return 1 + (parse_sex(row.cell(SexCode)) ? 1 : 0) + (is_whole ? 1 : 0);
}

void append_trait(const Dataset& dataset, std::size_t sample, std::string& row) {
    if (dataset.traits.empty() || std::isnan(dataset.traits.front().values[sample])) {
        row += "-9";
    } else if (const Trait& trait = dataset.traits.front(); trait.kind == TraitKind::CaseControl) {
        row += trait.values[sample] == 1 ? '2' : '1';
    } else {
        fmt::format_to(std::back_inserter(row), "{}", trait.values[sample]);
    }
}

}  // namespace

SampleSheet read_fam(const std::filesystem::path& path, const Reading& reading) {
    TableReader reader(path, fit_as_fam, reading.decoding());
    SampleSheetBuilder builder(path, {{unnamed_trait}});
    builder.expect(reader.line_count());
    std::size_t width = 0;
    for_each_data_row(reader, path, fam_columns, [&](const TableRow& row) {
        if (row.cells.size() <= (reader.keeps_empty_cells() ? SexCode : TraitValue)) {
            throw_wrong_columns(path, row, fam_columns);
        }
        builder.add_pedigree(row.cells, row.line);
        width = std::max(width, row.cells.size());
    });
    SampleSheet sheet = builder.finish(reading, reader.likely_decimal_mark());
    if (width > fam_columns.size()) {
        Message& coding = sheet.traits.front().coding;
        coding =
            Message::sentences({coding, Message::tr("It is the sixth of the .fam's %1 columns.").arg(width)});
    }
    return sheet;
}

void write_fam(const Dataset& dataset, AtomicFile& file) {
    // A .fam has no column for the SID, so where only that tells samples apart it joins their ID.
    std::map<std::pair<std::string_view, std::string_view>, int> namesakes;
    const bool has_sources =
        std::ranges::any_of(dataset.samples, [](const Sample& sample) { return !sample.source_id.empty(); });
    for (const Sample& sample : std::span(dataset.samples).first(has_sources ? dataset.samples.size() : 0)) {
        ++namesakes[{sample.family_id, sample.id}];
    }
    std::string row;
    for (std::size_t place = 0; place < dataset.samples.size(); ++place) {
        const Sample& sample = dataset.samples[place];
        // PLINK knows a non-founder by a named parent alone.
        const bool needs_parent = !sample.is_founder && sample.father_id.empty() && sample.mother_id.empty();
        row.clear();
        append_plink_cell(sample.family_id, row);
        append_plink_cell(sample.id, row += ' ');
        if (!sample.source_id.empty() && namesakes[{sample.family_id, sample.id}] > 1) {
            append_plink_cell(sample.source_id, row += '_');
        }
        append_plink_cell(needs_parent ? std::string_view("father") : sample.father_id, row += ' ');
        append_plink_cell(sample.mother_id, row += ' ');
        row += sample.sex == Sex::Male ? " 1 " : (sample.sex == Sex::Female ? " 2 " : " 0 ");
        append_trait(dataset, place, row);
        file.write(row += '\n');
    }
}

}  // namespace interloci
