#include "core/io/samples/sample_sheet.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <unordered_map>

#include "core/base/text.h"
#include "core/io/stream/limits.h"
#include "core/io/stream/reading.h"
#include "core/io/text/table_reader.h"
#include "core/io/text/text_file.h"

namespace interloci {
namespace {

bool is_unknown(std::string_view cell) {
    const auto code = parse_number(cell);
    return code == 0 || code == -9 || is_named(cell, {"", "na", "n/a", "nan", "u", "unknown"});
}

std::string parent_in(std::string_view cell) {
    return is_unknown(cell) ? "" : std::string(cell);
}

void add_absent_trait(SampleSheet& sheet, const std::string& name, Problem problem) {
    sheet.traits.push_back({name, TraitKind::Quantitative,
                            std::vector<double>(sheet.samples.size(), std::nan("")),
                            Message::tr("The genotype files give it no usable values."), problem.file});
    sheet.trait_problems.insert_or_assign(name, std::move(problem));
}

}  // namespace

SampleSheetBuilder::SampleSheetBuilder(std::filesystem::path path, std::vector<TraitColumn> traits)
    : path_(std::move(path)), columns_(std::move(traits)) {
    require_within(trait_limit, columns_.size(), path_);
}

void SampleSheetBuilder::add(const PedigreeCells& cells, std::span<const std::string_view> traits,
                             std::size_t line) {
    if (cells.id.empty()) {
        throw InputError(path_, line, Message::tr("The sample has no ID."),
                         Message::tr("Give every sample an ID."));
    }
    require_within(sample_limit, lines_.size() + 1, path_, line);
    const std::optional<Sex> sex = parse_sex(cells.sex);
    if (!sex) {
        odd_sex_lines_.push_back(line);
    }
    Sample sample{.family_id = std::string(cells.family_id.empty() ? "0" : cells.family_id),
                  .id = std::string(cells.id),
                  .sex = sex.value_or(Sex::Unknown),
                  .father_id = parent_in(cells.father),
                  .mother_id = parent_in(cells.mother),
                  .source_id = std::string(cells.source_id == "0" ? "" : cells.source_id)};
    sample.is_founder = sample.father_id.empty() && sample.mother_id.empty();
    sheet_.samples.push_back(std::move(sample));
    lines_.push_back(line);
    trait_cells_.insert(trait_cells_.end(), traits.begin(), traits.end());
}

void SampleSheetBuilder::add_pedigree(std::span<const std::string_view> cells, std::size_t line) {
    std::array<std::string_view, pedigree_width> own;
    std::copy_n(cells.begin(), std::min(cells.size(), own.size()), own.begin());
    add({own[0], own[1], own[2], own[3], own[4]}, std::span(own).last(1), line);
}

void SampleSheetBuilder::require_no_duplicates() const {
    std::unordered_map<std::string, std::size_t> first_lines;
    for (std::size_t place = 0; place < lines_.size(); ++place) {
        const Sample& sample = sheet_.samples[place];
        const auto [first, is_new] = first_lines.try_emplace(
            sample.family_id + '\t' + sample.id + '\t' + sample.source_id, lines_[place]);
        if (is_new) {
            continue;
        }
        const Message cause =
            first->second == lines_[place]
                ? Message::tr("The sample %1 of family %2 is a duplicate of an earlier one.")
                : Message::tr("The sample %1 of family %2 is a duplicate of the one on line %3.");
        throw InputError(
            path_, lines_[place], cause.arg(excerpt(sample.id), excerpt(sample.family_id), first->second),
            Message::tr(
                "Give one of them another ID. Do not delete it: the genotypes have a place for each."));
    }
}

std::vector<TraitCell> SampleSheetBuilder::cells_of(std::size_t column) const {
    std::vector<TraitCell> cells;
    cells.reserve(lines_.size());
    for (std::size_t row = 0; row < lines_.size(); ++row) {
        cells.push_back({trait_cells_[row * columns_.size() + column], lines_[row]});
    }
    return cells;
}

SampleSheet SampleSheetBuilder::finish(const Reading& reading, char likely_decimal_mark) {
    if (lines_.empty()) {
        throw InputError(path_, Message::tr("The file lists no sample."),
                         Message::tr("Check that this is the right file, or copy it again."));
    }
    require_no_duplicates();
    if (!odd_sex_lines_.empty()) {
        reading.warn(Message::tr("%1 has %n samples whose sex is not 1, 2 or 0, and counts as unknown; the "
                                 "first is on line %2.",
                                 "%1 has %n sample whose sex is not 1, 2 or 0, and counts as unknown; the "
                                 "first is on line %2.",
                                 odd_sex_lines_.size())
                         .arg(path_.filename().string(), odd_sex_lines_.front()));
    }
    for (std::size_t column = 0; column < columns_.size(); ++column) {
        try {
            sheet_.traits.push_back(code_trait(columns_[column], cells_of(column),
                                               {path_, likely_decimal_mark, reading.table_options()}));
        } catch (const AmbiguousValues& error) {
            add_absent_trait(sheet_, columns_[column].name, error.problem());
            sheet_.ambiguous_traits.insert(columns_[column].name);
        } catch (const InputError& error) {
            Problem problem = error.problem();
            problem.remedy =
                Message::sentences({problem.remedy, Message::tr("Or give a trait file (--pheno).")});
            add_absent_trait(sheet_, columns_[column].name, std::move(problem));
        }
    }
    if (columns_.empty()) {
        add_no_trait(sheet_, path_);
    }
    return std::move(sheet_);
}

void add_no_trait(SampleSheet& sheet, const std::filesystem::path& path) {
    add_absent_trait(
        sheet, unnamed_trait,
        InputError(path, Message::tr("The file holds no trait."), Message::tr("Give a trait file (--pheno)."))
            .problem());
}

std::optional<Sex> parse_sex(std::string_view cell) {
    if (parse_number(cell) == 1 || is_named(cell, {"m", "male"})) {
        return Sex::Male;
    }
    if (parse_number(cell) == 2 || is_named(cell, {"f", "female"})) {
        return Sex::Female;
    }
    return is_unknown(cell) ? std::optional(Sex::Unknown) : std::nullopt;
}

bool names_father(std::string_view cell) {
    return is_named(cell, {"pat", "pid", "father", "fatherid", "sire"});
}

bool names_mother(std::string_view cell) {
    return is_named(cell, {"mat", "mid", "mother", "motherid", "dam"});
}

bool names_sex(std::string_view cell) {
    return is_named(cell, {"sex", "gender"});
}

}  // namespace interloci
