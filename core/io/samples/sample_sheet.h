#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/error.h"
#include "core/genotype/dataset.h"
#include "core/io/samples/trait_coding.h"

namespace interloci {

class Reading;

/// The samples of a genotype file in its order, and the traits that come with them.
struct SampleSheet {
    std::vector<Sample> samples;
    /// At least one, though it may have no values.
    std::vector<Trait> traits;
    /// By name, why a trait has no values. A trait file may take its place, so this is no error yet.
    std::map<std::string, Problem> trait_problems;
    /// Those among them that an option would make readable, and which therefore must not be passed over.
    std::set<std::string> ambiguous_traits{};
    bool uses_id_option = false;  ///< --id-column named a column of the file.
};

struct PedigreeCells {
    std::string_view family_id;
    std::string_view id;
    std::string_view father{};
    std::string_view mother{};
    std::string_view sex{};
    std::string_view source_id{};
};

/// The name of a trait whose file gives it none.
inline constexpr const char* unnamed_trait = "PHENO";

/// How many columns describe the sample in a .fam, a .ped and a .raw: its PedigreeCells and a trait.
inline constexpr std::size_t pedigree_width = 6;

/// Gathers a file's samples a row at a time. Everything throws InputError.
class SampleSheetBuilder {
public:
    SampleSheetBuilder(std::filesystem::path path, std::vector<TraitColumn> traits);

    /// Makes room for up to so many samples.
    void expect(std::size_t samples);

    /// With a cell for each trait.
    void add(const PedigreeCells& cells, std::span<const std::string_view> traits, std::size_t line);
    /// A row that begins as a .fam's does.
    void add_pedigree(std::span<const std::string_view> cells, std::size_t line);

    /// Refuses duplicate samples, and a file with none.
    SampleSheet finish(const Reading& reading, char likely_decimal_mark = '.');

private:
    void require_no_duplicates() const;
    std::vector<TraitCell> cells_of(std::size_t column) const;

    std::filesystem::path path_;
    std::vector<TraitColumn> columns_;
    SampleSheet sheet_;
    std::vector<std::size_t> lines_;
    std::string trait_text_;                    ///< The traits' cells, row by row.
    std::vector<std::size_t> trait_starts_{0};  ///< Of each in that text, and then its end.
    std::vector<std::size_t> odd_sex_lines_;
};

/// The samples of a file that gives each one name, which becomes both of its IDs. If `may_be_joined`, and all
/// are written as PLINK writes a sample with no family of its own (x_x or 0_x), they are split again.
SampleSheet sheet_of_names(std::span<const std::string> names, bool may_be_joined,
                           const std::filesystem::path& path, std::size_t line, const Reading& reading);

/// Gives the sheet a trait with no values, because the file at `path` holds none.
void add_no_trait(SampleSheet& sheet, const std::filesystem::path& path);

/// Nothing for a cell that is no code for a sex.
std::optional<Sex> parse_sex(std::string_view cell);

/// Whether a header cell names that column.
bool names_father(std::string_view cell);
bool names_mother(std::string_view cell);
bool names_sex(std::string_view cell);

}  // namespace interloci
