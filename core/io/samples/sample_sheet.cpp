#include "core/io/samples/sample_sheet.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <functional>
#include <tuple>
#include <utility>

#include "core/base/huge_pages.h"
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

bool names_parent(std::string_view cell) {
    return !cell.empty() && cell != "0" && !is_unknown(cell);
}

/// PLINK joins a sample's two IDs with an underscore. That can be undone where the first only fills its
/// place.
bool has_filler_family(std::string_view name) {
    const std::size_t half = name.size() / 2;
    return name.size() > 2 &&
           (name.starts_with("0_") || (name[half] == '_' && name.substr(0, half) == name.substr(half + 1)));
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

void SampleSheetBuilder::expect(std::size_t samples) {
    samples = std::min<std::size_t>(samples, sample_limit.most);
    reserve_in_huge_pages(sheet_.samples, samples);
    lines_.reserve(samples);
    trait_starts_.reserve(samples + 1);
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
    Sample& sample = sheet_.samples.emplace_back();
    sample.family_id.append(cells.family_id.empty() ? "0" : cells.family_id);
    sample.id.append(cells.id);
    sample.sex = sex.value_or(Sex::Unknown);
    if (names_parent(cells.father)) {
        sample.father_id = cells.father;
    }
    if (names_parent(cells.mother)) {
        sample.mother_id = cells.mother;
    }
    if (!cells.source_id.empty() && cells.source_id != "0") {
        sample.source_id = cells.source_id;
    }
    sample.is_founder = sample.father_id.empty() && sample.mother_id.empty();
    lines_.push_back(line);
    for (const std::string_view cell : traits) {
        trait_starts_.push_back(trait_text_.append(cell).size());
    }
}

void SampleSheetBuilder::add_pedigree(std::span<const std::string_view> cells, std::size_t line) {
    std::array<std::string_view, pedigree_width> own;
    std::copy_n(cells.begin(), std::min(cells.size(), own.size()), own.begin());
    add({own[0], own[1], own[2], own[3], own[4]}, std::span(own).last(1), line);
}

void SampleSheetBuilder::require_no_duplicates() const {
    // Open addressing: a map would allocate for each of a biobank's samples.
    constexpr Index vacant = ~Index{0};
    std::vector<Index> slots(std::bit_ceil(2 * lines_.size()), vacant);
    const auto ids_of = [&](std::size_t place) {
        const Sample& sample = sheet_.samples[place];
        return std::tie(sample.id, sample.family_id, sample.source_id);
    };
    // Comparing these spares a look at most earlier samples, which are no longer in the cache.
    std::vector<std::uint32_t> hashes(lines_.size());
    std::ranges::transform(sheet_.samples, hashes.begin(), [](const Sample& sample) {
        const std::hash<std::string> hash;
        return static_cast<std::uint32_t>(hash(sample.id) + 2 * hash(sample.family_id) +
                                          (sample.source_id.empty() ? 0 : 5 * hash(sample.source_id)));
    });
    for (Index place = 0; place < lines_.size(); ++place) {
        std::size_t slot = hashes[place] & (slots.size() - 1);
        while (slots[slot] != vacant &&
               (hashes[slots[slot]] != hashes[place] || ids_of(slots[slot]) != ids_of(place))) {
            slot = (slot + 1) & (slots.size() - 1);
        }
        const Index first = std::exchange(slots[slot], place);
        if (first == vacant) {
            continue;
        }
        const Sample& sample = sheet_.samples[place];
        const Message cause =
            lines_[first] == lines_[place]
                ? Message::tr("The sample %1 of family %2 is a duplicate of an earlier one.")
                : Message::tr("The sample %1 of family %2 is a duplicate of the one on line %3.");
        throw InputError(
            path_, lines_[place], cause.arg(excerpt(sample.id), excerpt(sample.family_id), lines_[first]),
            Message::tr(
                "Give one of them another ID. Do not delete it: the genotypes have a place for each."));
    }
}

std::vector<TraitCell> SampleSheetBuilder::cells_of(std::size_t column) const {
    std::vector<TraitCell> cells;
    cells.reserve(lines_.size());
    for (std::size_t row = 0; row < lines_.size(); ++row) {
        const std::size_t* start = &trait_starts_[row * columns_.size() + column];
        cells.push_back({std::string_view(trait_text_).substr(start[0], start[1] - start[0]), lines_[row]});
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

SampleSheet sheet_of_names(std::span<const std::string> names, bool may_be_joined,
                           const std::filesystem::path& path, std::size_t line, const Reading& reading) {
    const bool has_families = may_be_joined && std::ranges::all_of(names, has_filler_family);
    SampleSheetBuilder builder(path, {});
    builder.expect(names.size());
    for (const std::string_view name : names) {
        const std::size_t mark = name.starts_with("0_") ? 1 : name.size() / 2;
        builder.add(has_families ? PedigreeCells{name.substr(0, mark), name.substr(mark + 1)}
                                 : PedigreeCells{name, name},
                    {}, line);
    }
    return builder.finish(reading);
}

void add_no_trait(SampleSheet& sheet, const std::filesystem::path& path) {
    add_absent_trait(
        sheet, unnamed_trait,
        InputError(path, Message::tr("The file holds no trait."), Message::tr("Give a trait file (--pheno)."))
            .problem());
}

std::optional<Sex> parse_sex(std::string_view cell) {
    const std::optional<double> code = parse_number(cell);
    if (code == 1 || (code != 2 && is_named(cell, {"m", "male"}))) {
        return Sex::Male;
    }
    if (code == 2 || is_named(cell, {"f", "female"})) {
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
