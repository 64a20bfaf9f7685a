#include "core/io/wtccc/long_file.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/text.h"
#include "core/io/formats/allele_calls.h"
#include "core/io/formats/probability.h"
#include "core/io/formats/row_faults.h"
#include "core/io/samples/sample_table.h"
#include "core/io/text/table_reader.h"
#include "core/io/text/text_file.h"

namespace interloci {
namespace {

using Fields = std::span<const std::string_view>;

struct HeldLine {
    std::size_t number;
    std::vector<std::string> fields;

    std::vector<std::string_view> views() const { return {fields.begin(), fields.end()}; }
};

class LongFile {
public:
    LongFile(const std::filesystem::path& path, double min_score, CallGrid& grid, Reading& reading)
        : lines_(path, &reading), min_score_(min_score), grid_(grid), reading_(reading) {}

    void read(const std::optional<LongColumns>& given, LongTally& tally) {
        std::vector<std::string_view> fields;
        // The opening lines show the columns, and whether high or low scores are good.
        constexpr std::size_t lines_held = 20'000;
        std::vector<HeldLine> opening;
        while (opening.size() < lines_held && lines_.next_fields(fields)) {
            opening.push_back({lines_.line(), {fields.begin(), fields.end()}});
        }
        require_snps(opening.size(), lines_.path());
        choose_columns(given, opening);
        is_low_good_ = scores_are_low(opening);
        for (const HeldLine& line : opening) {
            add(line.views(), line.number);
        }
        while (lines_.next_fields(fields) && !reading_.stops_after(lines_.position())) {
            add(fields, lines_.line());
        }
        check_and_count(given.has_value(), tally);
    }

private:
    [[noreturn]] void reject(std::size_t line, Message cause, Message remedy) const {
        const bool is_cut = line == lines_.line() && lines_.line_is_open();
        throw InputError(lines_.path(), line, std::move(cause),
                         is_cut ? Message::tr("The file seems to have been cut short: copy it again.")
                                : std::move(remedy));
    }

    /// Drops a header.
    void choose_columns(const std::optional<LongColumns>& given, std::vector<HeldLine>& opening) {
        const auto is_heading = [](std::string_view field) {
            return names_sample_id(field) || is_named(field, {"call", "genotype", "allele1", "score"});
        };
        if (opening.size() > 1 && std::ranges::any_of(opening.front().fields, is_heading) &&
            !detect_long_columns(opening.front().views())) {
            opening.erase(opening.begin());
        }
        const std::vector<std::string_view> fields = opening.front().views();
        const std::optional<LongColumns> chosen = given ? given : detect_long_columns(fields);
        if (!chosen) {
            reject(opening.front().number,
                   Message::tr("The line is not a SNP, a sample, a call such as CT, and a score."),
                   Message::tr("Write each call as its two alleles. Other columns can be named, as with "
                               "--columns snp,sample,skip,call,score."));
        }
        columns_ = *chosen;
        if (!given && grid_.has_sample(fields[columns_.snp]) && !grid_.has_sample(fields[columns_.sample])) {
            std::swap(columns_.snp, columns_.sample);
        }
    }

    /// The likeliest of three calls cannot have a probability under a third, so most such scores mean that
    /// they measure uncertainty.
    bool scores_are_low(std::span<const HeldLine> opening) const {
        long low_less_high = 0;
        for (const HeldLine& line : opening) {
            if (columns_.score && line.fields.size() == columns_.width &&
                !is_no_call(line.fields[columns_.call][0])) {
                const auto score = parse_number(line.fields[*columns_.score]);
                low_less_high += score ? (*score < 1.0 / 3 ? 1 : -1) : 0;
            }
        }
        return low_less_high > 0;
    }

    bool passes_score(std::string_view cell, std::size_t line) const {
        const std::optional<double> score = parse_probability(cell);
        if (!score) {
            reject(line, Message::tr("The score %1 is not a number from 0 to 1.").arg(excerpt(cell)),
                   Message::tr("Mend the line, or name the columns with --columns."));
        }
        constexpr double rounding = 1e-12;
        const bool is_number = cell[0] <= '9';  // NA reads as 0, which must not pass for the best score.
        return is_low_good_ ? is_number && 1 - *score + rounding >= min_score_ : *score >= min_score_;
    }

    void add(Fields fields, std::size_t line) {
        if (fields.size() != columns_.width) {
            reject(line,
                   Message::tr("The line has %n columns, and %1 are expected: %2.",
                               "The line has %n column, and %1 are expected: %2.", fields.size())
                       .arg(columns_.width, spell_long_columns(columns_)),
                   Message::tr("Mend the line, or name the columns with --columns."));
        }
        const std::string_view first = fields[columns_.call];
        const std::string_view last = fields[columns_.second_allele.value_or(columns_.call)];
        const bool has_size = columns_.second_allele
                                  ? first.size() + last.size() == 2
                                  : first.size() == 2 || (first.size() == 3 && first[1] == '/');
        const bool is_called = !is_no_call(first.front());
        if (!has_size || !is_allele_letter(first.front()) || !is_allele_letter(last.back()) ||
            (is_called == is_no_call(last.back()) && first != "NA")) {
            reject(line, Message::tr("The call %1 is not two alleles.").arg(excerpt(first)),
                   Message::tr("Write a call as two of A, C, G and T, or NN for none."));
        }
        const bool is_kept = !columns_.score || passes_score(fields[*columns_.score], line);
        const Index sample = grid_.sample(fields[columns_.sample]);
        const Index snp = grid_.snp(fields[columns_.snp]);
        grid_.mark_typed(sample);
        if (!grid_.claim(snp)) {
            return;
        }
        ++used_lines_;
        calls_ += is_called ? 1 : 0;
        below_score_ += is_called && !is_kept ? 1 : 0;
        if (is_called && is_kept) {
            set(snp, sample,
                call_of_alleles(first.substr(0, 1), last.substr(last.size() - 1), grid_.fileset(), snp));
        }
    }

    void set(Index snp, Index sample, std::uint8_t call) {
        GenotypeMatrix& calls = grid_.fileset().calls;
        const std::uint8_t earlier = calls.call(snp, sample);
        const bool conflicts = earlier != missing_call && earlier != call;
        conflicting_ += conflicts ? 1 : 0;
        calls.row(snp)[sample / GenotypeMatrix::calls_per_word] ^=
            GenotypeMatrix::Word{static_cast<unsigned>(earlier ^ (conflicts ? missing_call : call))}
            << (2 * (sample % GenotypeMatrix::calls_per_word));
    }

    void check_and_count(bool columns_are_given, LongTally& tally) const {
        const std::uint64_t absent =
            reading_.is_partial() ? 0 : grid_.full_size() - std::min(used_lines_, grid_.full_size());
        if (absent > 0 && lines_.line_is_open()) {
            reject(lines_.line(),
                   Message::tr("The file ends with %n calls still to come.",
                               "The file ends with %n call still to come.", absent),
                   {});
        }
        if (calls_ > 0 && below_score_ == calls_) {
            throw InputError(
                lines_.path(), Message::tr("No call has a score of %1 or better.").arg(min_score_),
                Message::tr(
                    "Lower --min-score, or check with --columns that the score's column is the right one."));
        }
        if (absent > 0 && tally.absent == 0) {
            tally.first_with_absent = lines_.path();
        }
        if (!columns_are_given && columns_ != LongColumns{}) {
            tally.unusual_columns = columns_;
        }
        tally.calls += calls_;
        tally.below_score += below_score_;
        tally.absent += absent;
        tally.conflicting += conflicting_;
        tally.scored_files += columns_.score ? 1 : 0;
        tally.low_is_good_files += is_low_good_ ? 1 : 0;
    }

    LineReader lines_;
    double min_score_;
    CallGrid& grid_;
    Reading& reading_;
    LongColumns columns_;
    bool is_low_good_ = false;
    std::uint64_t used_lines_ = 0;
    std::uint64_t calls_ = 0;
    std::uint64_t below_score_ = 0;
    std::uint64_t conflicting_ = 0;
};

}  // namespace

void LongTally::report(double min_score, const Reading& reading) const {
    if (unusual_columns) {
        reading.note(Message::tr("The columns are read as %1. --columns corrects that.")
                         .arg(spell_long_columns(*unusual_columns)));
    }
    if (low_is_good_files > 0) {
        reading.warn(Message::tr("In %n files most scores are near 0, so a low score is taken to be good, "
                                 "and calls scoring up to %1 are kept.",
                                 "In %n file most scores are near 0, so a low score is taken to be good, and "
                                 "calls scoring up to %1 are kept.",
                                 low_is_good_files)
                         .arg(fmt::format("{:.4g}", 1 - min_score)));
    }
    if (scored_files > 0 && !reading.is_partial()) {
        const Message text = Message::tr("The score makes %1 of %n calls missing.",
                                         "The score makes %1 of %n call missing.", calls)
                                 .arg(Message::number(below_score));
        if (5 * below_score > calls) {
            reading.warn(Message::sentences({text, Message::tr("Check --min-score.")}));
        } else {
            reading.note(text);
        }
    }
    if (absent > 0) {
        reading.warn(
            Message::tr(
                "Took %n calls with no line as missing. Unless lines were filtered out, %1 is cut short.",
                "Took %n call with no line as missing. Unless lines were filtered out, %1 is cut short.",
                absent)
                .arg(first_with_absent.filename().string()));
    }
    if (conflicting > 0) {
        reading.warn(Message::tr("Took %n calls as missing because two lines disagree.",
                                 "Took %n call as missing because two lines disagree.", conflicting));
    }
}

void read_long_file(const std::filesystem::path& path, std::optional<LongColumns> columns, double min_score,
                    CallGrid& grid, LongTally& tally, Reading& reading) {
    LongFile(path, min_score, grid, reading).read(columns, tally);
}

}  // namespace interloci
