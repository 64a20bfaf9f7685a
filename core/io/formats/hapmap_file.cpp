// The International HapMap Project's format, which TASSEL, GAPIT and rMVP use. A line has eleven columns
// about its SNP, and then each sample's call as two letters or as one IUPAC letter.
#include <algorithm>
#include <array>
#include <functional>

#include "core/base/text.h"
#include "core/io/formats/allele_calls.h"
#include "core/io/formats/call_rows.h"
#include "core/io/formats/file_names.h"
#include "core/io/formats/readers.h"
#include "core/io/formats/row_faults.h"
#include "core/io/snps/variant_cells.h"
#include "core/io/text/table_reader.h"
#include "core/io/text/text_file.h"

namespace interloci {
namespace {

enum HapMapColumn : std::size_t {
    HapMapId,
    HapMapAlleles,
    HapMapChromosome,
    HapMapPosition,
    HapMapCalls = 11
};

/// Tabs are usual, the project itself wrote spaces, and R or a spreadsheet may have left commas and quotes.
char separator_in(std::string_view header) {
    const std::size_t place = header.find_first_of("\t,;");
    return place == header.npos ? ' ' : header[place];
}

void split_cells(std::string_view line, char separator, std::vector<std::string_view>& cells) {
    if (separator == ' ') {
        split_at_blanks(line, cells);
    } else {
        cells.clear();
        const char* start = line.data();
        for (const char& letter : line) {
            if (letter == separator) {
                cells.emplace_back(start, &letter);
                start = &letter + 1;
            }
        }
        cells.emplace_back(start, line.data() + line.size());
    }
    if (line.find('"') != line.npos || (separator != ' ' && line.find(' ') != line.npos)) {
        for (std::string_view& cell : cells) {
            cell = trim(cell);
            cell = cell.size() > 1 && cell.front() == '"' && cell.back() == '"'
                       ? cell.substr(1, cell.size() - 2)
                       : cell;
        }
    }
}

bool names_hapmap_columns(LineFields cells) {
    return cells.size() > HapMapPosition && is_named(cells[HapMapAlleles], {"alleles", "allele"}) &&
           is_named(cells[HapMapChromosome], {"chrom", "chr", "chromosome"}) &&
           is_named(cells[HapMapPosition], {"pos", "position"});
}

/// Decodes the calls of one SNP. Each spelling is decoded once, since a line has only a few.
class HapMapCallDecoder {
public:
    /// For the fileset's last SNP. `listed` is its column of alleles: "A/G".
    HapMapCallDecoder(std::string_view listed, RawFileset& fileset, const LineReader& lines)
        : fileset_(fileset),
          lines_(lines),
          listed_(listed.size() == 3 && listed[1] == '/' ? to_upper(std::string{listed[0], listed[2]}) : "") {
        std::erase(listed_, 'N');
    }

    std::uint8_t operator()(std::string_view cell) {
        if (cell.empty() || cell.size() > 2) {
            return decode(cell);
        }
        const auto key =
            static_cast<std::uint16_t>(static_cast<unsigned char>(cell[0]) << 8 |
                                       (cell.size() == 2 ? static_cast<unsigned char>(cell[1]) : 0));
        Known& known = known_[key % known_.size()];
        if (known.key != key) {
            known = {key, decode(cell)};
        }
        return known.call;
    }

    /// Names an allele that is listed, and that no sample has.
    void finish() {
        Variant& variant = fileset_.variants.back();
        const std::size_t seen =
            variant.other_allele.empty() ? listed_.npos : listed_.find(variant.other_allele);
        if (variant.counted_allele.empty() && listed_.size() == 2 && seen != listed_.npos &&
            listed_[0] != listed_[1]) {
            variant.counted_allele = listed_[1 - seen];
        }
    }

private:
    struct Known {
        std::uint16_t key = 0;
        std::uint8_t call = missing_call;
    };

    bool is_listed(char letter) const { return listed_.find(letter) != listed_.npos; }

    /// One letter as two. TASSEL writes 0 for the heterozygote of an insertion or a deletion.
    std::string expanded(char letter) const {
        constexpr std::string_view heterozygotes = "RYSWKM";
        constexpr std::string_view bases = "AGCTCGATGTAC";
        if (const std::size_t place = heterozygotes.find(letter);
            place != heterozygotes.npos && !is_listed(letter)) {
            return std::string(bases.substr(2 * place, 2));
        }
        return letter == '0' && listed_.size() == 2 && is_listed('-') ? listed_ : std::string(2, letter);
    }

    std::uint8_t decode(std::string_view cell) {
        std::string letters = to_upper(cell);
        if (letters.size() == 3 && (letters[1] == '/' || letters[1] == '|')) {
            letters.erase(1, 1);
        } else if (letters.size() == 1) {
            letters = expanded(letters[0]);
        }
        // + and - are alleles to TASSEL, which then lists them, and otherwise missing, as they are to GAPIT.
        const auto is_missing = [&](char letter) {
            return std::string_view("NX0.?/+-").find(letter) != std::string_view::npos && !is_listed(letter);
        };
        // One letter B or D would be an IUPAC code for three bases.
        const auto is_allele = [&](char letter) {
            return is_listed(letter) ||
                   std::string_view(cell.size() == 1 ? "ACGT" : "ACGTBDI").find(letter) !=
                       std::string_view::npos;
        };
        if (letters.empty() || (letters.size() == 2 && std::ranges::any_of(letters, is_missing))) {
            return missing_call;
        }
        if (letters.size() != 2 || !std::ranges::all_of(letters, is_allele)) {
            lines_.reject(Message::tr("The SNP %1 has the value %2.")
                              .arg(excerpt(fileset_.variants.back().id), excerpt(cell)),
                          Message::tr("Write a call as two bases such as AG, as one IUPAC letter such as R, "
                                      "or as N if it is missing."));
        }
        const std::string_view both = letters;
        return call_of_alleles(both.substr(0, 1), both.substr(1), fileset_, fileset_.variants.size() - 1);
    }

    RawFileset& fileset_;
    const LineReader& lines_;
    std::string listed_;  ///< The two alleles; empty unless they are listed as single letters.
    std::array<Known, 127> known_{};
};

/// Leaves the header in `cells`, and returns the separator. Notes or R's own column names may come first.
char read_hapmap_header(LineReader& lines, std::vector<std::string_view>& cells) {
    constexpr int most_titles = 10;
    std::string_view line;
    for (int titles = 0; titles < most_titles && lines.next(line); titles += line.starts_with('#') ? 0 : 1) {
        const char separator = separator_in(line);
        split_cells(trim(line), separator, cells);
        if (names_hapmap_columns(cells) && cells.size() > HapMapCalls) {
            return separator;
        }
    }
    throw InputError(
        lines.path(), Message::tr("The file has no HapMap header."),
        Message::tr(
            "Begin it with the columns rs#, alleles, chrom and pos, then seven more, and then the samples."));
}

}  // namespace

bool is_hapmap_header(LineFields fields) {
    std::string line;
    for (const std::string_view field : fields.first(std::min<std::size_t>(fields.size(), HapMapCalls))) {
        line.append(field) += ' ';
    }
    std::vector<std::string_view> cells;
    split_cells(line, separator_in(line), cells);
    return names_hapmap_columns(cells);
}

RawFileset read_hapmap(const FilesetPaths& paths, const GenotypeRequest& /*request*/, Reading& reading) {
    LineReader lines(paths.calls, &reading);
    std::vector<std::string_view> cells;
    const char separator = read_hapmap_header(lines, cells);
    const std::size_t width = cells.size();
    SampleSheetBuilder samples(paths.calls, {});
    for (const std::string_view name : std::span(cells).subspan(HapMapCalls)) {
        samples.add({name, name}, {}, lines.line());
    }
    RawFileset fileset{.sheet = samples.finish(reading)};
    std::vector<std::uint8_t> calls(width - HapMapCalls);
    for (std::string_view line; !reading.stops_after(lines.position()) && lines.next(line);) {
        if (line.find_first_not_of(" \t,;") == line.npos) {
            continue;
        }
        split_cells(line, separator, cells);
        while (cells.size() > width && cells.back().empty()) {
            cells.pop_back();
        }
        // A file that was cut within its last call has the right number of columns.
        const bool is_cut = cells.size() == width && lines.line_is_open() && calls.size() > 1 &&
                            cells.back().size() < 2 &&
                            std::all_of(
                                cells.begin() + HapMapCalls, cells.end() - 1,
                                [&](std::string_view cell) { return cell.size() > cells.back().size(); });
        if (cells.size() != width || is_cut) {
            reject_width(lines, cells.size() - (is_cut ? 1 : 0), width);
        }
        fileset.variants.push_back({std::string(cells[HapMapId]), std::string(cells[HapMapChromosome]),
                                    position_in(cells[HapMapPosition], paths.calls, lines.line()), "", ""});
        HapMapCallDecoder decoder(cells[HapMapAlleles], fileset, lines);
        std::transform(cells.begin() + HapMapCalls, cells.end(), calls.begin(), std::ref(decoder));
        decoder.finish();
        append_snp(fileset.calls, calls, paths.calls, reading);
    }
    require_snps(fileset.variants.size(), paths.calls);
    count_minor_alleles(fileset);
    return fileset;
}

}  // namespace interloci
