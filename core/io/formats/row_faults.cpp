#include "core/io/formats/row_faults.h"

#include <fmt/core.h>

#include "core/base/error.h"
#include "core/base/text.h"

namespace interloci {

void reject_width(const LineReader& lines, std::size_t found, std::string_view needs) {
    lines.reject(fmt::format("The line has {}, where {}.", counted(found, "column"), needs),
                 lines.line_is_open() ? "The file seems to have been cut short: copy it again."
                                      : "Mend the line, and check that the files belong together.");
}

void require_snps(std::size_t count, const std::filesystem::path& file) {
    if (count == 0) {
        throw InputError(file, Message::tr("The file holds no SNP."),
                         Message::tr("Check that this is the right file, or copy it again."));
    }
}

}  // namespace interloci
