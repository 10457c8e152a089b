#include "app/common/text/GenerationText.h"

#include <QRegularExpression>

#include <algorithm>

namespace chromalife {
namespace {

/// Stands for every number past the last generation.
constexpr Population tooLarge = Population{1} << 63;

Population valueOf(const QString& digits) {
    Population value = 0;
    for (const QChar digit : digits) {
        if (digit.isDigit()) {
            value = std::min(tooLarge, value * 10 + static_cast<unsigned>(digit.digitValue()));
        }
    }
    return value;
}

Population power(Population base, Population exponent) {
    Population value = 1;
    for (Population count = 0; count < std::min<Population>(exponent, 64); ++count) {
        value = std::min(tooLarge, value * base);
    }
    return value;
}

tl::expected<Population, GenerationProblem> parseAmount(const QString& text) {
    // Compiling the expressions would add a millisecond to the start of the command line.
    if (!text.isEmpty() && std::ranges::all_of(text, [](QChar each) { return each.isDigit(); })) {
        return valueOf(text);
    }
    const auto form = [](const QString& pattern) {
        return QRegularExpression{QRegularExpression::anchoredPattern(pattern),
                                  QRegularExpression::UseUnicodePropertiesOption};
    };
    static const QRegularExpression grouped = form(QStringLiteral(R"(\d{1,3}([,.'’_\s])(\d{2,3}\1)*\d{3})"));
    static const QRegularExpression raised = form(QStringLiteral(R"((\d+)\s*(?:\^|\*\*)\s*(\d+))"));
    static const QRegularExpression decimal = form(QStringLiteral(R"((\d+)(?:[.,](\d*?)0*)?(?:[eE]\+?(\d+))?)"));
    if (grouped.match(text).hasMatch()) {
        return valueOf(text);
    }
    if (const QRegularExpressionMatch match = raised.match(text); match.hasMatch()) {
        return power(valueOf(match.captured(1)), valueOf(match.captured(2)));
    }
    const QRegularExpressionMatch match = decimal.match(text);
    if (!match.hasMatch()) {
        return tl::unexpected{GenerationProblem::NotANumber};
    }
    const Population exponent = valueOf(match.captured(3));
    const auto decimals = static_cast<Population>(match.capturedLength(2));
    if (decimals > exponent) {
        return tl::unexpected{GenerationProblem::NotWhole};
    }
    return std::min(tooLarge, valueOf(match.captured(1) + match.captured(2)) * power(10, exponent - decimals));
}

} // namespace

tl::expected<Generation, GenerationProblem> parseGeneration(const QString& text, Generation current) {
    const QString typed = text.trimmed();
    const bool isBack = typed.startsWith(u'-') || typed.startsWith(u'−');
    const bool isRelative = isBack || typed.startsWith(u'+');
    const auto amount = parseAmount(typed.mid(isRelative ? 1 : 0).trimmed());
    if (!amount) {
        return tl::unexpected{amount.error()};
    }
    const auto from = static_cast<Population>(isRelative ? current.number() : 0);
    const Population number = isBack ? from - std::min(from, *amount) : from + *amount;
    if (number > static_cast<Population>(Generation::last().number())) {
        return tl::unexpected{GenerationProblem::TooLarge};
    }
    return Generation{static_cast<std::int64_t>(number)};
}

std::optional<Steps> parseSteps(const QString& text) {
    const QString typed = text.trimmed();
    const Population amount = parseAmount(typed.mid(typed.startsWith(u'+') ? 1 : 0)).value_or(tooLarge);
    const bool fits = amount <= static_cast<Population>(Generation::last().number());
    return fits ? std::optional{static_cast<Steps>(amount)} : std::nullopt;
}

} // namespace chromalife
