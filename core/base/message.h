#pragma once

#include <concepts>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

/// Tells lupdate that the class is a translation context (see translations/CMakeLists.txt).
#define INTERLOCI_TRANSLATION_CONTEXT(name)

namespace interloci {

/// Text for the user, kept as an English template and its arguments so that it can be translated when it is
/// shown. Studies, logs and JSON events hold english().
///
///     Message::tr("There is no trait named '%1'.").arg(name)
///     Message::tr("%n SNPs fail %1.", "%n SNP fails %1.", count).arg(filter)
///
/// Write whole sentences, since other languages order their parts differently. lupdate collects the
/// templates, so they must be string literals, and a count must be the third argument.
class Message {
    INTERLOCI_TRANSLATION_CONTEXT(Message)

public:
    enum class Kind {
        Verbatim,  ///< `text` is shown as it is: a name, a path, or text saved by an earlier release.
        Number,    ///< `text` has commas between thousands, which a language may replace.
        Template,  ///< `text` is translated. %1 to %9 stand for the arguments, and %n for the count.
        List,      ///< The arguments, with `text` between them.
    };

    Kind kind = Kind::Verbatim;
    std::string text;
    std::string singular;         ///< The English template for a count of 1.
    std::optional<double> count;  ///< Chooses among a language's plural forms.
    std::vector<Message> arguments;

    Message() = default;

    static Message tr(const char* english);
    static Message tr(const char* plural, const char* singular, double count);
    static Message verbatim(std::string_view text);
    /// "2,985,346", or "1.6e+16" where the digits would not help.
    static Message number(double count);
    /// The parts that are not empty, with `separator` between them.
    static Message list(std::vector<Message> parts, std::string_view separator = ", ");
    static Message sentences(std::vector<Message> parts);

    /// Fills %1, %2 and so on. A value is a Message, text that stays as it is, or a number, which is printed
    /// in its shortest form with no grouping.
    template <class... Values>
    Message arg(const Values&... values) const {
        Message filled = *this;
        (filled.add(values), ...);
        return filled;
    }

    bool empty() const { return kind == Kind::List ? arguments.empty() : text.empty(); }
    std::string english() const;

    /// The text in some language. `wording` gives that language's form of one Template or Number, and is
    /// called for the arguments too.
    std::string rendered(const std::function<std::string(const Message&)>& wording) const;

    /// The English template for this count.
    const std::string& english_template() const { return count == 1 ? singular : text; }

    bool operator==(const Message&) const = default;

    /// For packing.h.
    static auto fields(auto& self) {
        return std::tie(self.kind, self.text, self.singular, self.count, self.arguments);
    }

private:
    void add(const Message& value);
    void add(std::string_view value);
    void add(const std::string& value) { add(std::string_view(value)); }
    void add(const char* value) { add(std::string_view(value)); }
    void add(double value);
    void add(std::integral auto value) { add(std::to_string(value)); }
    void add(char value) { add(std::string_view(&value, 1)); }
};

/// "12 s", "5 min", "3.2 h", "4 days", "11 years".
Message readable_duration(double seconds);

}  // namespace interloci
