#include "core/io/stream/text_encoding.h"

#include <fmt/core.h>
#include <iconv.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>

#include "core/base/error.h"

namespace interloci {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t start_size = 512;

struct Signature {
    std::string_view start;
    const char* kind;
    const char* remedy;
};

constexpr const char* save_as_text = "Save the sheet as CSV or as tab-separated text, and give that file.";
constexpr const char* give_text = "Check that this is the right file, and that it was saved as plain text.";

constexpr std::array signatures{
    Signature{"PK\x03\x04", "a spreadsheet workbook (.xlsx or .ods) or a zip archive", save_as_text},
    Signature{"\xD0\xCF\x11\xE0", "a spreadsheet workbook (.xls)", save_as_text},
    Signature{"\x6C\x1B", "a PLINK genotype file", give_text},
    Signature{"BCF\2", "a BCF",
              "Give its path with --vcf. Through a pipe, send VCF text (bcftools view -Ov)."},
    Signature{"%PDF-", "a PDF document", give_text},
    Signature{"{\\rtf", "a rich text document", give_text},
};

/// Converts from one encoding to code points.
class Decoder {
public:
    explicit Decoder(const char* encoding) : handle_(iconv_open("WCHAR_T", encoding)) {}
    ~Decoder() {
        if (is_open()) {
            iconv_close(handle_);
        }
    }
    Decoder(const Decoder&) = delete;
    Decoder& operator=(const Decoder&) = delete;

    /// Nothing if the bytes are not in this encoding.
    std::optional<std::u32string> decode(std::string bytes) {
        static_assert(sizeof(wchar_t) == sizeof(char32_t));
        std::u32string letters(bytes.size(), U'\0');
        char* from = bytes.data();
        char* to = reinterpret_cast<char*>(letters.data());
        std::size_t unread = bytes.size();
        std::size_t room = letters.size() * sizeof(char32_t);
        if (!is_open() || iconv(handle_, &from, &unread, &to, &room) != 0) {
            return std::nullopt;
        }
        letters.resize(letters.size() - room / sizeof(char32_t));
        return letters;
    }

private:
    bool is_open() const { return reinterpret_cast<std::intptr_t>(handle_) != -1; }

    iconv_t handle_;
};

bool is_invisible(char32_t letter) {
    return letter == 0xFEFF || letter == 0xAD || (letter >= 0x200B && letter <= 0x200F) ||
           (letter >= 0x202A && letter <= 0x202E) || (letter >= 0x2060 && letter <= 0x2069);
}

char32_t plain_form(char32_t letter) {
    if (letter == 0xA0 || (letter >= 0x2000 && letter <= 0x200A) || letter == 0x202F || letter == 0x3000 ||
        letter == 0x2028 || letter == 0x2029 || letter == '\f' || letter == '\v') {
        return ' ';
    }
    if (letter >= 0xFF0D && letter <= 0xFF19) {  // Full-width minus, point, slash and digits.
        return letter - 0xFF10 + '0';
    }
    return letter == 0x2212 || (letter >= 0x2010 && letter <= 0x2014) ? '-' : letter;
}

bool is_forbidden(char32_t letter) {
    const bool is_control = letter < ' ' || (letter >= 0x7F && letter <= 0x9F);
    return (is_control && letter != '\t' && letter != '\n') || letter > 0x10FFFF;
}

void append_utf8(std::string& text, char32_t letter) {
    constexpr std::array<char32_t, 4> first_byte{0, 0xC0, 0xE0, 0xF0};
    const int following = int{letter >= 0x80} + int{letter >= 0x800} + int{letter >= 0x10000};
    text += static_cast<char>(first_byte.at(following) | (letter >> (6 * following)));
    for (int left = following - 1; left >= 0; --left) {
        text += static_cast<char>(0x80 | ((letter >> (6 * left)) & 0x3F));
    }
}

[[noreturn]] void throw_not_text(const std::filesystem::path& path, std::string_view read_so_far,
                                 std::size_t lines_before) {
    throw InputError(path, lines_before + std::ranges::count(read_so_far, '\n') + 1,
                     Message::tr("The file holds binary data or a control character where text is expected."),
                     give_text);
}

void append_cleaned(std::string& text, const std::optional<std::u32string>& letters,
                    const std::filesystem::path& path, std::size_t lines_before) {
    if (!letters) {
        throw_not_text(path, text, lines_before);
    }
    for (std::size_t place = 0; place < letters->size(); ++place) {
        const char32_t letter = plain_form((*letters)[place]);
        if (letter == '\r') {
            text += (*letters)[place + 1] == '\n' ? "" : "\n";
        } else if (is_forbidden(letter)) {
            throw_not_text(path, text, lines_before);
        } else if (!is_invisible(letter)) {
            append_utf8(text, letter);
        }
    }
}

}  // namespace

const char* wide_encoding(std::string_view start) {
    start = start.substr(0, start_size);
    if (start.starts_with("\xFF\xFE\0\0"sv) || start.starts_with("\0\0\xFE\xFF"sv)) {
        return "UTF-32";
    }
    if (start.starts_with("\xFF\xFE") || start.starts_with("\xFE\xFF")) {
        return "UTF-16";
    }
    // With no byte order mark, UTF-16 shows in the zero half of each ASCII letter.
    std::array<std::size_t, 2> zeros{};
    for (std::size_t place = 0; place < start.size(); ++place) {
        zeros.at(place % 2) += start[place] == '\0' ? 1 : 0;
    }
    if (std::min(zeros[0], zeros[1]) > 0 || 4 * std::max(zeros[0], zeros[1]) <= start.size()) {
        return nullptr;
    }
    return zeros[0] == 0 ? "UTF-16LE" : "UTF-16BE";
}

std::string decode_wide(std::string bytes, const char* encoding, const std::filesystem::path& path) {
    std::string text;
    append_cleaned(text, Decoder(encoding).decode(std::move(bytes)), path, 0);
    return text;
}

bool is_plain_ascii(std::string_view bytes) {
    // No early exit, so that the loop is vectorised.
    unsigned char found = 0;
    for (const unsigned char byte : bytes) {
        found |= static_cast<unsigned char>((byte < ' ' || byte > '~') && byte != '\t' && byte != '\n');
    }
    return found == 0;
}

/// Line by line, since a file that was put together from several may mix the two encodings.
std::string decode_narrow(std::string_view bytes, const std::filesystem::path& path,
                          std::size_t lines_before) {
    Decoder utf8("UTF-8");
    Decoder windows("WINDOWS-1252");
    std::string text;
    text.reserve(bytes.size());
    while (!bytes.empty()) {
        const std::string_view line = bytes.substr(0, std::min(bytes.find('\n'), bytes.size() - 1) + 1);
        bytes.remove_prefix(line.size());
        if (line.ends_with("\r\n") && is_plain_ascii(line.substr(0, line.size() - 2))) {
            text.append(line, 0, line.size() - 2) += '\n';
        } else if (const auto letters = utf8.decode(std::string(line))) {
            append_cleaned(text, letters, path, lines_before);
        } else {
            append_cleaned(text, windows.decode(std::string(line)), path, lines_before);
        }
    }
    return text;
}

void refuse_other_formats(std::string_view start, const std::filesystem::path& path) {
    start = start.substr(0, start_size);
    for (const Signature& signature : signatures) {
        if (start.starts_with(signature.start)) {
            throw InputError(path, Message::tr("The file is %1, not plain text.").arg(signature.kind),
                             signature.remedy);
        }
    }
    if (const std::size_t zero = start.find('\0'); zero != start.npos && wide_encoding(start) == nullptr) {
        throw_not_text(path, start.substr(0, zero), 0);
    }
}

}  // namespace interloci
