#include "core/rules/tables/StyleSections.h"

#include "core/base/Ascii.h"
#include "core/rules/StateColors.h"

namespace chromalife {
namespace {

constexpr std::size_t longestStateName = 200;

void paintGradient(std::vector<StateStyle>& styles, ColorGradient gradient) {
    const auto stateCount = static_cast<int>(styles.size());
    for (int state = 1; state < stateCount; ++state) {
        styles[state].color = gradientColor(gradient, stateNumbered(state), stateCount);
    }
}

void readNames(std::vector<StateStyle>& styles, const RuleSection& section) {
    for (SectionLines lines{section}; lines.advance();) {
        std::string_view line = lines.text();
        if (const auto state = ascii::takeNumber<std::size_t>(line); state && *state < styles.size()) {
            styles[*state].name = ascii::trimmed(line).substr(0, longestStateName);
        }
    }
}

void readColors(std::vector<StateStyle>& styles, const RuleSection& section) {
    for (SectionLines lines{section}; lines.advance();) {
        std::vector<int> numbers;
        std::string_view line = lines.code();
        while (const std::optional<int> number = numbers.size() < 6 ? ascii::takeNumber<int>(line) : std::nullopt) {
            numbers.push_back(*number);
            ascii::take(line, ",");
        }
        if (numbers.size() == 6) {
            paintGradient(styles, {{numbers[0], numbers[1], numbers[2]}, {numbers[3], numbers[4], numbers[5]}});
        } else if (numbers.size() >= 4 && numbers[0] >= 0 && numbers[0] < std::ssize(styles)) {
            styles[numbers[0]].color = {numbers[1], numbers[2], numbers[3]};
        }
    }
}

} // namespace

std::vector<StateStyle> readStyles(const RuleSection* names, const RuleSection* colors, int stateCount) {
    std::vector<StateStyle> styles(stateCount);
    paintGradient(styles, redToYellow);
    if (names != nullptr) {
        readNames(styles, *names);
    }
    if (colors != nullptr) {
        readColors(styles, *colors);
    }
    return styles;
}

} // namespace chromalife
