#include "core/io/formats/row_faults.h"

#include "core/base/error.h"

namespace interloci {

void reject_width(const LineReader& lines, const Message& cause) {
    lines.reject(cause, lines.line_is_open()
                            ? Message::tr("The file seems to have been cut short: copy it again.")
                            : Message::tr("Mend the line, and check that the files belong together."));
}

void reject_width(const LineReader& lines, std::size_t found, std::size_t expected) {
    reject_width(lines, Message::tr("The line has %n columns, where the header has %1.",
                                    "The line has %n column, where the header has %1.", found)
                            .arg(Message::number(expected)));
}

void reject_width(const LineReader& lines, std::size_t found, std::size_t expected, const Message& listed,
                  const std::filesystem::path& list) {
    reject_width(lines, Message::tr("The line has %n columns, where the %1 in %2 call for %3.",
                                    "The line has %n column, where the %1 in %2 call for %3.", found)
                            .arg(listed, list.filename().string(), Message::number(expected)));
}

void require_snps(std::size_t count, const std::filesystem::path& file) {
    if (count == 0) {
        throw InputError(file, Message::tr("The file holds no SNP."),
                         Message::tr("Check that this is the right file, or copy it again."));
    }
}

}  // namespace interloci
