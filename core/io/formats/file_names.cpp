#include "core/io/formats/file_names.h"

#include <algorithm>
#include <array>
#include <cstring>

#include "core/base/text.h"
#include "core/io/snps/variant_cells.h"

namespace interloci {
namespace {

namespace fs = std::filesystem;

constexpr std::array<std::string_view, 6> compressions{"", ".gz", ".bgz", ".zst", ".bz2", ".xz"};
constexpr std::string_view punctuation = "._- ";
constexpr std::string_view decimal_digits = "0123456789";

/// The chromosome from `start` on, if a word or a number ends with it. `label` is where what names it begins.
std::optional<NamedChromosome> chromosome_at(std::string_view name, std::size_t label, std::size_t start) {
    const std::string_view rest = name.substr(start);
    const bool is_labelled = start - label > 1;
    const std::size_t number_size = rest.find_first_not_of(decimal_digits);
    const std::string_view word =
        rest.substr(0, is_labelled && number_size != 0 ? number_size : rest.find_first_of(punctuation));
    if (word.size() > 2 || !is_usual_chromosome(word)) {
        return std::nullopt;
    }
    const std::string_view before = name.substr(0, label);
    const auto number = parse_integer(word);
    return NamedChromosome{number ? std::to_string(*number) : to_upper(word),
                           std::string(before.substr(0, before.find_last_not_of(punctuation) + 1)),
                           std::string(rest.substr(word.size())), is_labelled};
}

}  // namespace

std::string to_upper(std::string_view text) {
    std::string upper(text);
    for (char& letter : upper) {
        letter = letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
    }
    return upper;
}

std::string_view without_compression(std::string_view name) {
    const std::string lower = to_lower(name);
    for (const std::string_view ending : std::span(compressions).subspan(1)) {
        if (lower.ends_with(ending)) {
            return name.substr(0, name.size() - ending.size());
        }
    }
    return name;
}

std::optional<std::string> stem_before(const fs::path& file, std::span<const std::string_view> endings) {
    const std::string_view name = without_compression(file.native());
    const std::string lower = to_lower(name);
    for (const std::string_view ending : endings) {
        if (lower.ends_with(ending)) {
            return std::string(name.substr(0, name.size() - ending.size()));
        }
    }
    return std::nullopt;
}

std::optional<fs::path> file_with_ending(const std::string& stem, std::span<const std::string_view> endings) {
    for (const std::string_view ending : endings) {
        for (const std::string_view compression : compressions) {
            // Files that have been through Windows may have their endings in capitals.
            const std::string usual = std::string(ending).append(compression);
            for (const std::string& spelling : {usual, to_upper(usual)}) {
                if (std::error_code ignored; fs::exists(stem + spelling, ignored)) {
                    return stem + spelling;
                }
            }
        }
    }
    return std::nullopt;
}

std::optional<NamedChromosome> chromosome_in_name(std::string_view name) {
    const std::string lower = to_lower(name);
    for (std::size_t label = lower.find("chr"); label != lower.npos; label = lower.find("chr", label + 1)) {
        const std::size_t start = lower.find_first_not_of(punctuation, label + std::strlen("chr"));
        if (auto found = start == lower.npos ? std::nullopt : chromosome_at(name, label, start)) {
            return found;
        }
    }
    for (std::size_t start = name.size(); start-- > 0;) {
        if (start == 0 || punctuation.find(name[start - 1]) != punctuation.npos) {
            if (auto found = chromosome_at(name, start, start + (lower[start] == 'c' ? 1 : 0))) {
                return found;
            }
        }
    }
    return std::nullopt;
}

void sort_naturally(std::vector<fs::path>& files) {
    std::ranges::sort(files, [](const fs::path& first, const fs::path& second) {
        return strverscmp(first.c_str(), second.c_str()) < 0;
    });
}

std::vector<fs::path> files_in(const fs::path& folder) {
    std::vector<fs::path> files;
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder.empty() ? "." : folder, ignored)) {
        if (!entry.path().filename().native().starts_with('.')) {
            files.push_back(folder / entry.path().filename());
        }
    }
    sort_naturally(files);
    return files;
}

}  // namespace interloci
