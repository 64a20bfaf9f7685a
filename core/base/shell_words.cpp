#include "core/base/shell_words.h"

#include <algorithm>
#include <utility>

namespace interloci {
namespace {

std::string shell_word(const std::string& word) {
    const auto is_plain = [](char letter) {
        return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') ||
               (letter >= '0' && letter <= '9') ||
               std::string_view("_-./,:%+=").find(letter) != std::string_view::npos;
    };
    if (!word.empty() && std::ranges::all_of(word, is_plain)) {
        return word;
    }
    std::string quoted = "'";
    for (const char letter : word) {
        quoted += letter == '\'' ? std::string("'\\''") : std::string(1, letter);
    }
    return quoted + "'";
}

}  // namespace

std::string shell_words(const std::vector<std::string>& words) {
    std::string line;
    for (const std::string& word : words) {
        line += (line.empty() ? "" : " ") + shell_word(word);
    }
    return line;
}

/// boost::program_options::split_unix will not do: it lets ' close a " quote, accepts a quote that is left
/// open, and drops empty words.
std::optional<std::vector<std::string>> parse_words(std::string_view text) {
    std::vector<std::string> words;
    bool is_in_word = false;
    char open_quote = 0;
    for (const char letter : text) {
        if (open_quote == 0 && (letter == ' ' || letter == '\t' || letter == '\n')) {
            is_in_word = false;
            continue;
        }
        if (!std::exchange(is_in_word, true)) {
            words.emplace_back();
        }
        if (open_quote == 0 && (letter == '\'' || letter == '"')) {
            open_quote = letter;
        } else if (letter == open_quote) {
            open_quote = 0;
        } else {
            words.back() += letter;
        }
    }
    return open_quote == 0 && !words.empty() ? std::optional(words) : std::nullopt;
}

}  // namespace interloci
