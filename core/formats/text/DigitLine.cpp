#include "core/formats/text/DigitLine.h"

#include "core/base/Ascii.h"

namespace chromalife {
namespace {

constexpr std::string_view fieldEnds = ",;\t";

bool isSeparator(char c) {
    return c != '0' && c != '1' && ascii::isOneOf(c, " ;\t|[]{}()\"'");
}

/// As in 1,0;0,0, where only the semicolon or a tab divides.
bool hasDecimalCommas(std::string_view line) {
    const std::size_t first = line.find_first_of("01");
    const std::string_view inside =
        line.substr(0, line.find_last_of("01")).substr(first == std::string_view::npos ? 0 : first);
    const std::size_t divider = inside.find_first_of(";\t");
    return divider != std::string_view::npos && inside.substr(0, divider).find(',') < divider - 1;
}

std::optional<bool> cellOf(std::string_view field) {
    if (field.size() == 1) {
        return field == "0" || field == "1" ? std::optional{field == "1"} : std::nullopt;
    }
    // Numerical programs write 1.0 and 1.000e+00, and spreadsheets TRUE.
    std::string word = ascii::lowered(field.substr(0, 40));
    std::ranges::replace(word, ',', '.');
    const bool isFraction = word.size() == field.size() && ascii::isOneOf(word[1], ".e");
    const double number = isFraction ? ascii::toNumber<double>(word).value_or(-1) : -1;
    if (number == 1 || word == "true") {
        return true;
    }
    return number == 0 || word == "false" ? std::optional{false} : std::nullopt;
}

} // namespace

DigitLine::DigitLine(std::string_view line, std::int64_t lineNumber, bool hasEmptyCells)
    : text(line), number(lineNumber) {
    if (hasEmptyCells) {
        for (std::size_t start = 0; start <= line.size();) {
            const std::size_t end = std::min(line.find_first_of(fieldEnds, start), line.size());
            const std::string_view field = ascii::trimmed(line.substr(start, end - start));
            addField(field.empty() ? "0" : field);
            start = end + 1;
        }
        return;
    }
    const auto divides = [keepsCommas = hasDecimalCommas(line)](char c) {
        return c == ',' ? !keepsCommas : isSeparator(c);
    };
    for (const auto* start = std::ranges::find_if_not(line, divides); start != line.end();) {
        const auto* end = std::find_if(start, line.end(), divides);
        addField({start, end});
        start = std::find_if_not(end, line.end(), divides);
    }
    if (fieldCount == 1 && std::ranges::all_of(strayField, [](char c) { return c == '0' || c == '1'; })) {
        for (const char c : strayField) {
            cells.push_back(c == '1');
        }
        strayField = {};
    }
}

void DigitLine::addField(std::string_view field) {
    constexpr std::size_t mostNumbers = 4;
    if (const std::optional<bool> cell = cellOf(field)) {
        cells.push_back(*cell);
    } else if (strayField.empty()) {
        strayField = field;
    }
    if (isNumbers && (numbers.size() < mostNumbers || field.size() > 1 || !ascii::isDigit(field[0]))) {
        const auto value = ascii::toNumber<std::int64_t>(field);
        isNumbers = value.has_value();
        if (value && numbers.size() < mostNumbers) {
            numbers.push_back(*value);
        }
    }
    ++fieldCount;
}

} // namespace chromalife
