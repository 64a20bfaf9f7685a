// A line for each SNP: perhaps its chromosome, then the array's ID, the rs ID, the position, two alleles, and
// for each sample the probabilities of two, one and no copies of the first allele.
#include <fmt/core.h>

#include <algorithm>

#include "core/base/text.h"
#include "core/io/formats/call_rows.h"
#include "core/io/formats/file_names.h"
#include "core/io/formats/probability.h"
#include "core/io/formats/readers.h"
#include "core/io/formats/row_faults.h"
#include "core/io/formats/sample_file.h"
#include "core/io/snps/variant_cells.h"
#include "core/io/text/text_file.h"

namespace interloci {
namespace {

using FieldSpan = std::span<const std::string_view>;

enum Column : std::size_t { ArrayId, RsId, Position, FirstAllele, SecondAllele, FewestLeading };
constexpr std::size_t columns_per_sample = 3;

bool is_no_id(std::string_view id) {
    return id == "." || id == "---" || id == "NA";
}

/// With five leading columns the chromosome may stand for the array's ID, begin an ID, or be in the file's
/// name.
std::string chromosome_of(FieldSpan leading, const std::string& in_file_name) {
    if (leading.size() > FewestLeading && !is_no_id(leading[0])) {
        return std::string(leading[0]);
    }
    for (const std::string_view id : leading.last(FewestLeading).first(Position)) {
        if (const std::string_view start = id.substr(0, id.find(':')); is_usual_chromosome(start)) {
            return std::string(start);
        }
    }
    return in_file_name;
}

void add_variant(FieldSpan leading, const std::string& in_file_name, const LineReader& lines,
                 RawFileset& fileset) {
    const FieldSpan own = leading.last(FewestLeading);
    const bool has_array_id = !is_no_id(own[ArrayId]) && !is_usual_chromosome(own[ArrayId]);
    const std::string_view array_id = has_array_id ? own[ArrayId] : "";
    fileset.variants.push_back({std::string(own[RsId] == "." || own[RsId] == "---" ? array_id : own[RsId]),
                                chromosome_of(leading, in_file_name),
                                position_in(own[Position], lines.path(), lines.line()),
                                std::string(own[FirstAllele]), std::string(own[SecondAllele])});
    fileset.other_ids.emplace_back(array_id);
}

std::uint8_t call_of(FieldSpan probabilities, double min_score, const LineReader& lines) {
    std::uint8_t call = missing_call;
    double best = 0;
    for (std::size_t place = 0; place < columns_per_sample; ++place) {
        const std::optional<double> probability = parse_probability(probabilities[place]);
        if (!probability) {
            lines.reject(fmt::format("{} is not a probability.", excerpt(probabilities[place])),
                         "Give three numbers from 0 to 1 for each sample.");
        }
        if (*probability >= best) {
            call = *probability > best ? 2 - place : missing_call;
            best = *probability;
        }
    }
    return best >= min_score ? call : missing_call;
}

}  // namespace

RawFileset read_gen(const FilesetPaths& paths, double min_score, Reading& reading) {
    LineReader lines(paths.calls, &reading);
    RawFileset fileset{.sheet = read_sample_file(paths.samples, reading)};
    const auto named = chromosome_in_name(paths.calls.filename().string());
    const std::string in_file_name = named && named->is_labelled ? named->chromosome : "0";
    std::vector<std::uint8_t> calls(fileset.sheet.samples.size());
    const std::size_t call_columns = columns_per_sample * calls.size();
    std::size_t leading = 0;
    for (std::vector<std::string_view> fields;
         !reading.stops_after(lines.position()) && lines.next_fields(fields);) {
        if (leading == 0) {
            leading = FewestLeading + (fields.size() == FewestLeading + 1 + call_columns ? 1 : 0);
        }
        if (fields.size() != leading + call_columns) {
            reject_width(
                lines, fields.size(),
                fmt::format("the {} in {} call for {}", counted(calls.size(), "sample"),
                            paths.samples.filename().string(), readable_count(leading + call_columns)));
        }
        add_variant(FieldSpan(fields).first(leading), in_file_name, lines, fileset);
        for (std::size_t sample = 0; sample < calls.size(); ++sample) {
            calls[sample] =
                call_of(FieldSpan(fields).subspan(leading + columns_per_sample * sample), min_score, lines);
        }
        append_snp(fileset.calls, calls, paths.calls, reading);
    }
    require_snps(fileset.variants.size(), paths.calls);
    return fileset;
}

}  // namespace interloci
