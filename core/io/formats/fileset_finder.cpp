#include "core/io/formats/fileset_finder.h"

#include <fmt/core.h>
#include <glob.h>

#include <algorithm>

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/io/formats/file_names.h"
#include "core/io/formats/genotype_formats.h"
#include "core/io/wtccc/wtccc_files.h"

namespace interloci {
namespace {

namespace fs = std::filesystem;
using Files = std::vector<fs::path>;
using Formats = std::span<const GenotypeFormat>;
using Endings = std::span<const std::string_view>;

bool is_there(const fs::path& path) {
    std::error_code ignored;
    return fs::exists(path, ignored);
}

bool is_folder(const fs::path& path) {
    std::error_code ignored;
    return fs::is_directory(path, ignored);
}

std::string stem_of(const fs::path& calls, const GenotypeFormat& format) {
    if (auto stem = stem_before(calls, format.calls)) {
        return *stem;
    }
    fs::path stem = without_compression(calls.native());
    const bool ends_in_chromosome = chromosome_in_name(stem.extension().string()).has_value();
    return ends_in_chromosome ? stem : stem.replace_extension();
}

std::string name_of(const fs::path& calls, const GenotypeFormat& format) {
    return fs::path(stem_of(calls, format)).filename();
}

/// Equal for names that differ only in their chromosome; nothing for a name that has none.
std::optional<std::string> name_without_chromosome(const fs::path& calls, const GenotypeFormat& format) {
    const auto named = chromosome_in_name(name_of(calls, format));
    return named ? std::optional(named->before + named->after) : std::nullopt;
}

/// The chromosomes of a study may share one file of samples, whose name then lacks the chromosome.
fs::path samples_of(const fs::path& calls, const GenotypeFormat& format) {
    const std::string stem = stem_of(calls, format);
    std::vector<std::string> stems{stem};
    if (const auto named = chromosome_in_name(name_of(calls, format))) {
        stems.push_back(calls.parent_path() / (named->before + named->after));
        stems.push_back(calls.parent_path() / named->before);
    }
    for (const std::string& candidate : stems) {
        if (const auto found = file_with_ending(candidate, format.samples)) {
            return *found;
        }
    }
    return stem + std::string(format.samples.front());
}

FilesetPaths with_companions(const fs::path& calls, const GenotypeFormat& format) {
    FilesetPaths paths{calls};
    if (!format.snps.empty()) {
        const std::string stem = stem_of(calls, format);
        paths.snps = file_with_ending(stem, format.snps).value_or(stem + std::string(format.snps.front()));
    }
    if (!format.samples.empty()) {
        paths.samples = samples_of(calls, format);
    }
    return paths;
}

/// The stem of any file of a fileset, or of a prefix typed with its dot.
std::optional<std::string> fileset_stem(const fs::path& path, const GenotypeFormat& format) {
    for (const Endings endings : {Endings(format.calls), Endings(format.snps), Endings(format.samples)}) {
        if (auto stem = stem_before(path, endings)) {
            return stem;
        }
    }
    const std::string& text = path.native();
    return text.ends_with('.') ? std::optional(text.substr(0, text.size() - 1)) : std::nullopt;
}

/// The file of calls that `path` is, or belongs with, or is the prefix of.
std::optional<fs::path> calls_at(const fs::path& path, const GenotypeFormat& format) {
    if (stem_before(path, format.calls) && is_there(path) && !is_folder(path)) {
        return path;
    }
    const auto stem = fileset_stem(path, format);
    const auto by_prefix = file_with_ending(path, format.calls);
    return by_prefix || !stem ? by_prefix : file_with_ending(*stem, format.calls);
}

FoundInput found_in(const Files& files, const GenotypeFormat& format) {
    FoundInput found{&format, {}, name_of(files.front(), format)};
    for (const fs::path& file : files) {
        found.parts.push_back(with_companions(file, format));
    }
    if (files.size() > 1) {
        const std::string shared = name_without_chromosome(files.front(), format).value_or(found.name);
        const std::size_t start = shared.find_first_not_of("._- ");
        found.name = start == shared.npos ? fs::absolute(files.front()).parent_path().filename().string()
                                          : shared.substr(start);
    }
    return found;
}

/// The files that have the format's ending. Where one has a compressed copy beside it, only one is kept.
Files of_format(Files files, const GenotypeFormat& format) {
    std::erase_if(files, [&](const fs::path& file) {
        const auto stem = stem_before(file, format.calls);
        return !stem || is_folder(file) || file_with_ending(*stem, format.calls).value_or(file) != file;
    });
    return files;
}

Files matches_of(const std::string& pattern) {
    glob_t matches{};
    glob(pattern.c_str(), GLOB_NOESCAPE, nullptr, &matches);
    Files files(matches.gl_pathv, matches.gl_pathv + matches.gl_pathc);
    globfree(&matches);
    sort_naturally(files);
    return files;
}

FoundInput find_by_pattern(const fs::path& pattern, Formats formats) {
    const Files files = matches_of(pattern);
    for (const std::string_view suffix : {"", ".*"}) {
        for (const GenotypeFormat& format : formats) {
            const Files own = of_format(matches_of(pattern.native() + std::string(suffix)), format);
            if (!own.empty()) {
                return found_in(own, format);
            }
        }
    }
    if (files.empty()) {
        throw InputError(pattern, Message::tr("No genotype file matches the pattern."),
                         Message::tr("Check its name and its folder."));
    }
    return found_in(files, formats.size() == 1 ? formats.front() : format_by_content(files.front()));
}

/// The filesets whose names are `prefix` followed by a chromosome.
std::optional<FoundInput> find_split(const fs::path& prefix, Formats formats) {
    const std::string wanted = prefix.filename();
    for (const GenotypeFormat& format : formats) {
        Files files = of_format(files_in(prefix.parent_path()), format);
        std::erase_if(files, [&](const fs::path& file) {
            const std::string name = name_of(file, format);
            const auto named = chromosome_in_name(name);
            return !named || !named->after.empty() || !name.starts_with(wanted) ||
                   wanted.size() < named->before.size() ||
                   wanted.size() + named->chromosome.size() > name.size();
        });
        if (files.size() > 1) {
            return found_in(files, format);
        }
    }
    return std::nullopt;
}

FoundInput find_in_folder(const fs::path& folder, Formats formats) {
    const Files all = files_in(folder);
    std::optional<FoundInput> found;
    std::vector<std::string> studies;
    for (const GenotypeFormat& format : formats) {
        const Files files = of_format(all, format);
        for (const fs::path& file : files) {
            const std::string study =
                name_without_chromosome(file, format).value_or(name_of(file, format) + '/');
            if (std::ranges::count(studies, study) == 0 && !studies.empty()) {
                const fs::path& other = found ? found->parts.front().calls : files.front();
                throw InputError(
                    folder,
                    Message::tr("The folder holds more than one study, such as %1 and %2.")
                        .arg(other.filename().string(), file.filename().string()),
                    Message::tr("Name one file, or give a pattern in quotes with * for the chromosome."));
            }
            studies.push_back(study);
        }
        if (!found && !files.empty()) {
            found = found_in(files, format);
        }
    }
    if (!found) {
        throw InputError(folder,
                         Message::tr("This is a folder, and no file in it has the ending of such genotypes."),
                         Message::tr("Name the file itself."));
    }
    return *found;
}

FoundInput wtccc_at(const fs::path& path) {
    const fs::path place = !is_folder(path) && is_wtccc_file(path) && is_there(path)
                               ? (path.has_parent_path() ? path.parent_path() : ".")
                               : path;
    const fs::path whole = fs::absolute(place).lexically_normal();
    const std::string name = (whole.has_filename() ? whole : whole.parent_path()).filename();
    return {&wtccc_format(), {{place}}, is_folder(place) ? name : name_of(place, wtccc_format())};
}

}  // namespace

FoundInput find_input(const fs::path& path, const GenotypeFormat* named) {
    if (named == &wtccc_format() ||
        (named == nullptr &&
         (is_folder(path) ? holds_wtccc_files(path) : is_wtccc_file(path) && is_there(path)))) {
        return wtccc_at(path);
    }
    const Formats formats = named != nullptr ? Formats(named, 1) : genotype_formats();
    const bool is_file = is_there(path) && !is_folder(path);
    if (is_file && named != nullptr && !named->is_named_by_prefix()) {
        return found_in({path}, *named);
    }
    for (const GenotypeFormat& format : formats) {
        // A file that exists is no prefix, unless an option says so: d.vcf is not d.vcf.bed.
        const bool may_be = !is_file || named != nullptr || fileset_stem(path, format);
        if (const auto calls = may_be ? calls_at(path, format) : std::nullopt) {
            return found_in({*calls}, format);
        }
    }
    if (is_folder(path)) {
        return find_in_folder(path, formats);
    }
    if (!is_file && path.native().find('*') != std::string::npos) {
        return find_by_pattern(path, formats);
    }
    if (auto split = is_file ? std::nullopt : find_split(path, formats)) {
        return *split;
    }
    for (const GenotypeFormat& format : formats) {
        if (!format.calls.empty() && (named != nullptr || fileset_stem(path, format))) {
            const bool is_prefix = format.is_named_by_prefix() || named == nullptr;
            return found_in({is_prefix ? fileset_at(path, format).calls : path}, format);
        }
    }
    if (!is_file) {
        throw InputError(path, Message::tr("The file does not exist, and no fileset has it for a prefix."),
                         Message::tr("Check its name and its folder."));
    }
    return found_in({path}, format_by_content(path));
}

FilesetPaths fileset_at(const fs::path& path, const GenotypeFormat& format) {
    const fs::path usual = stem_before(path, format.calls) ? path.native()
                                                           : fileset_stem(path, format).value_or(path) +
                                                                 std::string(format.calls.front());
    return with_companions(calls_at(path, format).value_or(usual), format);
}

std::size_t other_chromosomes(const FilesetPaths& paths, const GenotypeFormat& format) {
    const auto shared = name_without_chromosome(paths.calls, format);
    if (!shared || !chromosome_in_name(name_of(paths.calls, format))->is_labelled) {
        return 0;
    }
    return std::ranges::count_if(of_format(files_in(paths.calls.parent_path()), format),
                                 [&](const fs::path& file) {
                                     return file.filename() != paths.calls.filename() &&
                                            name_without_chromosome(file, format) == shared;
                                 });
}

}  // namespace interloci
