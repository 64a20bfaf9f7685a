#include "ui/wording/wording.h"

#include <QLocale>
#include <QStringList>
#include <algorithm>
#include <cmath>

#include "ui/language/core_text.h"
#include "ui/language/language.h"

namespace interloci::ui {
namespace {

/// Positions keep its commas in every language, as genome browsers write them.
QLocale number_locale() {
    return {QLocale::English, QLocale::UnitedStates};
}

QString times_ten_to(const QString& mantissa, long long exponent) {
    const QString raised = QStringLiteral("⁰¹²³⁴⁵⁶⁷⁸⁹");
    QString text = mantissa + QStringLiteral("\u00a0×\u00a010");
    for (const QChar digit : QString::number(exponent)) {
        text += digit == u'-' ? QChar(u'⁻') : raised[digit.digitValue()];
    }
    return text;
}

/// Takes the logarithm, since a P value may be too small for a double.
QString scientific(double log10_value, int digits) {
    double exponent = std::floor(log10_value);
    const double unit = std::pow(10, digits - 1);
    double mantissa = std::round(std::pow(10, log10_value - exponent) * unit) / unit;
    if (mantissa >= 10) {
        mantissa = 1;
        exponent += 1;
    }
    return times_ten_to(QString::number(mantissa, 'f', digits - 1), std::llround(exponent));
}

bool reorders_text(char16_t code) {
    return (code >= 0x202a && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
}

}  // namespace

QString plain_text(std::string_view text) {
    QString plain = QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
    for (QChar& character : plain) {
        if (character.isSpace()) {
            character = u' ';
        } else if (character.category() == QChar::Other_Control || reorders_text(character.unicode())) {
            character = QChar::ReplacementCharacter;
        }
    }
    return plain;
}

QString name_text(std::string_view name, int most) {
    std::u32string letters = plain_text(name).toStdU32String();
    if (const auto room = static_cast<std::size_t>(most); letters.size() > room) {
        const std::size_t tail = room / 3;
        letters = letters.substr(0, room - tail - 1) + U'…' + letters.substr(letters.size() - tail);
    }
    // The mark keeps a name in a right-to-left script from changing places with the name or number after it.
    const auto runs_leftwards = [](char32_t letter) {
        return QChar::direction(letter) == QChar::DirR || QChar::direction(letter) == QChar::DirAL;
    };
    if (std::ranges::any_of(letters, runs_leftwards)) {
        letters += U'\u200e';
    }
    return QString::fromStdU32String(letters);
}

QString title_text(const DataSummary& data, int most) {
    const bool is_example = !data.credit.empty();
    // An example's title is a template with no arguments, so its English finds the translation.
    return is_example ? core_text(Message::tr(data.title.c_str())) : name_text(data.title, most);
}

QString chromosome_label(std::string_view chrom) {
    if (chrom == "all") {
        return Words::tr("Whole genome");
    }
    if (chrom == second_stage_model) {
        return Words::tr("Second stage");
    }
    if (const std::string_view pool = "scaffolds-"; chrom.starts_with(pool)) {
        return Words::tr("Small scaffolds, pool %1").arg(name_text(chrom.substr(pool.size())));
    }
    return chrom == "0" ? Words::tr("Unplaced SNPs") : Words::tr("Chromosome %1").arg(name_text(chrom, 24));
}

QString locus_text(std::string_view chrom, std::int64_t position) {
    if (chrom == "0") {
        return Words::tr("unplaced");
    }
    if (position <= 0) {
        return Words::tr("chr %1").arg(name_text(chrom, 24));
    }
    return name_text(chrom, 24) + u':' + number_locale().toString(static_cast<qlonglong>(position));
}

QString locus_text(std::string_view chrom, std::int64_t position, PositionUnit unit) {
    return unit == PositionUnit::Centimorgans && chrom != "0" && position > 0
               ? name_text(chrom, 24) + u':' + QString::number(position / 1e6, 'f', 1) +
                     QStringLiteral("\u00a0cM")
               : locus_text(chrom, position);
}

QString stretch_text(const Stretch& stretch, PositionUnit unit) {
    if (stretch.end == Stretch::no_end) {
        return locus_text(stretch.chrom, 0);
    }
    const auto number = [unit](std::int64_t position) {
        return unit == PositionUnit::Centimorgans
                   ? QString::number(position / 1e6, 'f', 1)
                   : number_locale().toString(static_cast<qlonglong>(position));
    };
    return Words::tr("%1:%2–%3")
               .arg(name_text(stretch.chrom, 24), number(stretch.start), number(stretch.end)) +
           (unit == PositionUnit::Centimorgans ? QStringLiteral("\u00a0cM") : QString());
}

QString first_few(const QStringList& names, qsizetype most) {
    const QString first = names.mid(0, most).join(QStringLiteral(", "));
    return names.size() > most ? Words::tr("%1 and %2 more").arg(first, count_text(names.size() - most))
                               : first;
}

QString snp_set_text(const std::vector<std::string>& snps) {
    QStringList names;
    for (const std::string& snp : snps) {
        names << name_text(snp);
    }
    return names.join(QStringLiteral(" × "));
}

QString p_text(const PValue& p) {
    if (p.is_missing() || std::isinf(p.log()) || p.probability() >= 0.001) {
        return p.log() == 0 ? QStringLiteral("1") : number_text(p.probability(), 2);
    }
    return scientific(-p.neg_log10(), 2);
}

QString number_text(double value, int digits) {
    if (std::isnan(value)) {
        return QStringLiteral("–");
    }
    if (value < 0) {
        return u'−' + number_text(-value, digits);
    }
    if (value == 0 || std::isinf(value)) {
        return value == 0 ? QStringLiteral("0") : QStringLiteral("∞");
    }
    const double rounded = QString::number(value, 'e', digits - 1).toDouble();
    if (rounded < 1e-4 || rounded >= 1e9) {
        return scientific(std::log10(value), digits);
    }
    const int whole_digits = static_cast<int>(std::floor(std::log10(rounded))) + 1;
    return with_local_grouping(number_locale().toString(rounded, 'f', std::max(0, digits - whole_digits)));
}

QString count_text(double count) {
    return std::abs(count) < 1e12 ? with_local_grouping(number_locale().toString(std::llround(count)))
                                  : number_text(count, 2);
}

QString snp_count_text(double count) {
    return core_text(Message::tr("%n SNPs", "%n SNP", count));
}

QString percent_text(double fraction) {
    if (std::isnan(fraction)) {
        return number_text(fraction);
    }
    // Nearly all is not all.
    if (fraction >= 0.995 && fraction < 1) {
        return Words::tr(">99%");
    }
    const double percent = 100 * fraction;
    const bool is_whole = percent >= 1 && std::abs(percent - std::round(percent)) < 1e-9;
    return Words::tr("%1%").arg(is_whole ? count_text(percent) : number_text(percent, 2));
}

QString loci_text(const std::vector<std::string>& chroms, const std::vector<std::int64_t>& positions,
                  PositionUnit unit) {
    QStringList loci;
    for (std::size_t member = 0; member < chroms.size(); ++member) {
        loci << locus_text(chroms[member], positions.at(member), unit);
    }
    return std::ranges::count(chroms, "0") == std::ssize(chroms) ? QString()
                                                                 : loci.join(QStringLiteral(" × "));
}

}  // namespace interloci::ui
