#include "core/io/wtccc/wtccc_files.h"

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <tuple>

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/io/formats/file_names.h"

namespace interloci {
namespace {

namespace fs = std::filesystem;
using Form = CohortFile::Form;

/// A file's name in lower case, as the words between its underscores and its last ending.
struct Name {
    std::vector<std::string> words;
    std::string ending;

    explicit Name(const fs::path& file) {
        const fs::path plain = to_lower(without_compression(file.filename().native()));
        const std::string stem = plain.stem();
        for (const std::string_view word : split(stem, '_')) {
            words.emplace_back(word);
        }
        ending = plain.extension();
    }

    bool has(std::string_view word) const { return std::ranges::count(words, word) > 0; }

    /// Empty if there is none.
    std::string word_after(std::string_view word) const {
        const auto found = std::ranges::find(words, word);
        return found == words.end() || found + 1 == words.end() ? "" : found[1];
    }
};

/// Empty for a word that is no chromosome of the consortium's.
std::string chromosome_of(std::string_view word) {
    word.remove_prefix(word.starts_with("chr") ? 3 : 0);
    const std::int64_t number = parse_integer(word).value_or(0);
    return number >= 1 && number <= 24 ? std::to_string(number) : (word == "x" ? "X" : "");
}

std::optional<CohortFile> as_calls(const fs::path& file) {
    const Name name(file);
    const std::vector<std::string>& words = name.words;
    const std::string last = chromosome_of(words.back());
    if (const std::string cohort = name.word_after("gt");
        !cohort.empty() && !last.empty() && words.size() > 3) {
        if (name.ending == ".tped" || name.ending == ".txt" || name.ending.empty()) {
            return CohortFile{file, name.ending == ".tped" ? Form::Tped : Form::Long, to_upper(cohort), last};
        }
    }
    if (words.size() >= 3 && words.back() == "chiamo" && (name.ending.empty() || name.ending == ".gen") &&
        !chromosome_of(words[words.size() - 2]).empty()) {
        return CohortFile{file, Form::Chiamo, to_upper(words[words.size() - 3]),
                          chromosome_of(words[words.size() - 2])};
    }
    if (words.size() == 2 && name.ending == ".gen" && !last.empty()) {
        return CohortFile{file, Form::Chiamo, to_upper(words[0]), last};
    }
    return std::nullopt;
}

/// COHORT_01.gen is a name that anyone may use, and so is gt_1.txt.
bool is_surely_calls(const fs::path& file) {
    const Name name(file);
    return as_calls(file) && (name.has("chiamo") || name.has("affx"));
}

std::vector<fs::path> files_within(const fs::path& folder) {
    std::vector<fs::path> files = files_in(folder);
    for (const fs::path& inner : std::vector(files)) {
        std::ranges::move(files_in(inner), std::back_inserter(files));
    }
    return files;
}

int rank_of(const std::string& chromosome) {
    constexpr int after_all = 25;
    return static_cast<int>(parse_integer(chromosome).value_or(after_all));
}

/// Of one folder's copies in several forms, the first is kept.
void drop_copies(std::vector<CohortFile>& calls) {
    std::ranges::sort(calls, {}, [](const CohortFile& file) {
        return std::tuple(rank_of(file.chromosome), file.cohort, file.form, file.path);
    });
    const auto copies = std::ranges::unique(calls, [](const CohortFile& first, const CohortFile& second) {
        const bool is_copy = first.cohort == second.cohort && first.chromosome == second.chromosome;
        if (is_copy && first.path.parent_path() != second.path.parent_path()) {
            throw InputError(
                first.path,
                Message::tr("The same cohort and chromosome are also in %1.").arg(second.path.string()),
                Message::tr("Name a folder that holds each of them once."));
        }
        return is_copy;
    });
    calls.erase(copies.begin(), copies.end());
}

}  // namespace

fs::path WtcccFiles::samples_of(const CohortFile& file) const {
    const std::string cohort = to_lower(file.cohort);
    const auto belongs = [&](const fs::path& other) {
        const Name name(other);
        if (file.form == Form::Long) {
            return name.word_after("sample") == cohort || name.word_after("samples") == cohort;
        }
        const std::string chromosome = chromosome_of(name.words.back());
        return name.has(cohort) && name.ending == (file.form == Form::Tped ? ".tfam" : ".sample") &&
               (chromosome.empty() || chromosome == file.chromosome);
    };
    const auto found = cohort.empty() ? others.end() : std::ranges::find_if(others, belongs);
    return found == others.end() ? fs::path() : *found;
}

WtcccFiles find_wtccc_files(const fs::path& folder) {
    WtcccFiles found;
    for (const fs::path& file : files_within(folder)) {
        const Name name(file);
        const std::string& first = name.words.front();
        if (std::error_code ignored; fs::is_directory(file, ignored)) {
            continue;
        }
        if (auto calls = as_calls(file)) {
            found.calls.push_back(std::move(*calls));
        } else if (to_lower(file.filename().native()).starts_with("exclusion")) {
            const bool is_of_snps = first.find("snp") != first.npos || name.has("snps");
            (is_of_snps ? found.snp_exclusions : found.sample_exclusions).push_back(file);
        } else if (first == "snps" && name.words.size() == 2 && !chromosome_of(name.words[1]).empty()) {
            found.snp_lists.push_back(file);
        } else if ((name.ending == ".map" || name.ending == ".bim") &&
                   file.parent_path() == (folder / "").parent_path()) {
            found.maps.push_back(file);
        } else {
            found.others.push_back(file);
        }
    }
    drop_copies(found.calls);
    return found;
}

bool is_wtccc_file(const fs::path& file) {
    const Name name(file);
    return is_surely_calls(file) || (name.has("affx") && (name.has("sample") || name.has("samples")));
}

bool holds_wtccc_files(const fs::path& folder) {
    return std::ranges::any_of(files_within(folder), is_surely_calls);
}

}  // namespace interloci
