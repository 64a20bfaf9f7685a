#include "core/io/formats/fileset_finder.h"

#include <fmt/core.h>
#include <glob.h>

#include <algorithm>

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/io/formats/file_names.h"
#include "core/io/formats/format_names.h"
#include "core/io/wtccc/wtccc_files.h"

namespace interloci {
namespace {

namespace fs = std::filesystem;
using Files = std::vector<fs::path>;
using Formats = std::span<const FormatNames>;
using Endings = std::span<const std::string_view>;

bool is_there(const fs::path& path) {
    std::error_code ignored;
    return fs::exists(path, ignored);
}

bool is_folder(const fs::path& path) {
    std::error_code ignored;
    return fs::is_directory(path, ignored);
}

std::string stem_of(const fs::path& calls, const FormatNames& names) {
    if (auto stem = stem_before(calls, names.calls)) {
        return *stem;
    }
    fs::path stem = without_compression(calls.native());
    const bool ends_in_chromosome = chromosome_in_name(stem.extension().string()).has_value();
    return ends_in_chromosome ? stem : stem.replace_extension();
}

std::string name_of(const fs::path& calls, const FormatNames& names) {
    return fs::path(stem_of(calls, names)).filename();
}

/// Equal for names that differ only in their chromosome; nothing for a name that has none.
std::optional<std::string> name_less_chromosome(const fs::path& calls, const FormatNames& names) {
    const auto named = chromosome_in_name(name_of(calls, names));
    return named ? std::optional(named->before + named->after) : std::nullopt;
}

/// The chromosomes of a study may share one file of samples, whose name then lacks the chromosome.
fs::path samples_of(const fs::path& calls, const FormatNames& names) {
    const std::string stem = stem_of(calls, names);
    std::vector<std::string> stems{stem};
    if (const auto named = chromosome_in_name(name_of(calls, names))) {
        stems.push_back(calls.parent_path() / (named->before + named->after));
        stems.push_back(calls.parent_path() / named->before);
    }
    for (const std::string& candidate : stems) {
        if (const auto found = file_with_ending(candidate, names.samples)) {
            return *found;
        }
    }
    return stem + std::string(names.samples.front());
}

FilesetPaths with_companions(const fs::path& calls, const FormatNames& names) {
    FilesetPaths paths{calls};
    if (!names.snps.empty()) {
        const std::string stem = stem_of(calls, names);
        paths.snps = file_with_ending(stem, names.snps).value_or(stem + std::string(names.snps.front()));
    }
    if (!names.samples.empty()) {
        paths.samples = samples_of(calls, names);
    }
    return paths;
}

/// The stem of any file of a fileset, or of a prefix typed with its dot.
std::optional<std::string> fileset_stem(const fs::path& path, const FormatNames& names) {
    for (const Endings endings : {Endings(names.calls), Endings(names.snps), Endings(names.samples)}) {
        if (auto stem = stem_before(path, endings)) {
            return stem;
        }
    }
    const std::string& text = path.native();
    return text.ends_with('.') ? std::optional(text.substr(0, text.size() - 1)) : std::nullopt;
}

/// The file of calls that `path` is, or belongs with, or is the prefix of.
std::optional<fs::path> calls_at(const fs::path& path, const FormatNames& names) {
    if (stem_before(path, names.calls) && is_there(path) && !is_folder(path)) {
        return path;
    }
    const auto stem = fileset_stem(path, names);
    const auto by_prefix = file_with_ending(path, names.calls);
    return by_prefix || !stem ? by_prefix : file_with_ending(*stem, names.calls);
}

FoundInput found_in(const Files& files, const FormatNames& names) {
    FoundInput found{names.format, {}, name_of(files.front(), names)};
    for (const fs::path& file : files) {
        found.parts.push_back(with_companions(file, names));
    }
    if (files.size() > 1) {
        const std::string shared = name_less_chromosome(files.front(), names).value_or(found.name);
        const std::size_t start = shared.find_first_not_of("._- ");
        found.name = start == shared.npos ? fs::absolute(files.front()).parent_path().filename().string()
                                          : shared.substr(start);
    }
    return found;
}

/// Those of the format, with one for each stem where a file lies beside its compressed copy.
Files of_format(Files files, const FormatNames& names) {
    std::erase_if(files, [&](const fs::path& file) {
        const auto stem = stem_before(file, names.calls);
        return !stem || is_folder(file) || file_with_ending(*stem, names.calls).value_or(file) != file;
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
        for (const FormatNames& names : formats) {
            const Files own = of_format(matches_of(pattern.native() + std::string(suffix)), names);
            if (!own.empty()) {
                return found_in(own, names);
            }
        }
    }
    if (files.empty()) {
        throw InputError(pattern, Message::tr("No genotype file matches the pattern."),
                         Message::tr("Check its name and its folder."));
    }
    return found_in(files,
                    formats.size() == 1 ? formats.front() : names_of(format_by_content(files.front())));
}

/// Filesets named as `prefix` is, and then a chromosome.
std::optional<FoundInput> find_split(const fs::path& prefix, Formats formats) {
    const std::string wanted = prefix.filename();
    for (const FormatNames& names : formats) {
        Files files = of_format(files_in(prefix.parent_path()), names);
        std::erase_if(files, [&](const fs::path& file) {
            const std::string name = name_of(file, names);
            const auto named = chromosome_in_name(name);
            return !named || !named->after.empty() || !name.starts_with(wanted) ||
                   wanted.size() < named->before.size() ||
                   wanted.size() + named->chromosome.size() > name.size();
        });
        if (files.size() > 1) {
            return found_in(files, names);
        }
    }
    return std::nullopt;
}

FoundInput find_in_folder(const fs::path& folder, Formats formats) {
    const Files all = files_in(folder);
    std::optional<FoundInput> found;
    std::vector<std::string> studies;
    for (const FormatNames& names : formats) {
        const Files files = of_format(all, names);
        for (const fs::path& file : files) {
            const std::string study = name_less_chromosome(file, names).value_or(name_of(file, names) + '/');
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
            found = found_in(files, names);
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
    return {GenotypeFormat::Wtccc,
            {{place}},
            is_folder(place) ? name : name_of(place, names_of(GenotypeFormat::Wtccc))};
}

}  // namespace

FoundInput find_input(const fs::path& path, std::optional<GenotypeFormat> format) {
    if (format == GenotypeFormat::Wtccc ||
        (!format && (is_folder(path) ? holds_wtccc_files(path) : is_wtccc_file(path) && is_there(path)))) {
        return wtccc_at(path);
    }
    const Formats formats = format ? Formats(&names_of(*format), 1) : genotype_formats();
    const bool is_file = is_there(path) && !is_folder(path);
    if (is_file && format && formats.front().snps.empty() && *format != GenotypeFormat::Tped) {
        return found_in({path}, formats.front());
    }
    for (const FormatNames& names : formats) {
        // A file that exists is no prefix, unless an option says so: d.vcf is not d.vcf.bed.
        const bool may_be = !is_file || format || fileset_stem(path, names);
        if (const auto calls = may_be ? calls_at(path, names) : std::nullopt) {
            return found_in({*calls}, names);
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
    for (const FormatNames& names : formats) {
        if (!names.calls.empty() && (format || fileset_stem(path, names))) {
            const bool is_prefix = !names.snps.empty() || names.format == GenotypeFormat::Tped || !format;
            return found_in({is_prefix ? fileset_at(path, names.format).calls : path}, names);
        }
    }
    if (!is_file) {
        throw InputError(path, Message::tr("The file does not exist, and no fileset has it for a prefix."),
                         Message::tr("Check its name and its folder."));
    }
    return found_in({path}, names_of(format_by_content(path)));
}

FilesetPaths fileset_at(const fs::path& path, GenotypeFormat format) {
    const FormatNames& names = names_of(format);
    const fs::path usual = stem_before(path, names.calls)
                               ? path.native()
                               : fileset_stem(path, names).value_or(path) + std::string(names.calls.front());
    return with_companions(calls_at(path, names).value_or(usual), names);
}

std::size_t other_chromosomes(const FilesetPaths& paths, GenotypeFormat format) {
    const FormatNames& names = names_of(format);
    const auto shared = name_less_chromosome(paths.calls, names);
    if (!shared || !chromosome_in_name(name_of(paths.calls, names))->is_labelled) {
        return 0;
    }
    return std::ranges::count_if(
        of_format(files_in(paths.calls.parent_path()), names), [&](const fs::path& file) {
            return file.filename() != paths.calls.filename() && name_less_chromosome(file, names) == shared;
        });
}

}  // namespace interloci
