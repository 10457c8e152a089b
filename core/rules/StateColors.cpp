#include "core/rules/StateColors.h"

#include "core/rules/Rule.h"
#include "core/rules/RuleTable.h"

#include <array>

namespace chromalife {
namespace {

// The colors that users of these rules know from Golly and LifeViewer, from state 1 on.
constexpr auto historyColors =
    std::to_array<std::uint32_t>({0x00ff00, 0x000080, 0xd8ffd8, 0xff0000, 0xffff00, 0x606060});
constexpr auto superColors = std::to_array<std::uint32_t>(
    {0x00ff00, 0x0000a0, 0xffd8ff, 0xff0000, 0xffff00, 0x606060, 0xff69b4, 0x800080, 0x00bfff,
     0x004080, 0x40e0d0, 0x008040, 0xffffff, 0xff6347, 0xfa8072, 0xdb7093, 0xffa500, 0xf5deb3,
     0x00ffff, 0xc0c0c0, 0xc0ff80, 0xffb6c1, 0x00ff7f, 0x010101, 0xff007f});
constexpr auto investigatorColors = std::to_array<std::uint32_t>(
    {0x00ec5b, 0x00c0fe, 0xfe0000, 0xfefefe, 0x4b4b4b, 0xef29fe, 0x400080, 0xfee600, 0x968000, 0x82c800,
     0x007828, 0xfe8c00, 0x8c4600, 0x0000fe, 0xc0c0c0, 0x808080, 0xfe708c, 0xae00a8, 0x00987f, 0x00493b});

} // namespace

Color gradientColor(ColorGradient gradient, CellState state, int stateCount) {
    const int steps = std::max(stateCount - 2, 1);
    const int step = numberOf(state) - 1;
    const auto mix = [&](int first, int last) {
        return (2 * (first * (steps - step) + last * step) + steps) / (2 * steps);
    };
    return {mix(gradient.first.red(), gradient.last.red()), mix(gradient.first.green(), gradient.last.green()),
            mix(gradient.first.blue(), gradient.last.blue())};
}

Color Rule::stateColor(CellState state) const {
    if (!hasState(state)) {
        return Color::white();
    }
    if (m_ruleTable) {
        return m_ruleTable->styles()[numberOf(state)].color;
    }
    if (state == CellState::Dead) {
        return Color::dead();
    }
    const int index = numberOf(state) - 1;
    switch (m_family) {
    case RuleFamily::Generations: return gradientColor(redToYellow, state, m_stateCount);
    case RuleFamily::LargerThanLife: return gradientColor({redToYellow.last, redToYellow.first}, state, m_stateCount);
    case RuleFamily::History: return Color::fromRgb(historyColors[index]);
    case RuleFamily::Super: return Color::fromRgb(superColors[index]);
    case RuleFamily::Investigator: return Color::fromRgb(investigatorColors[index]);
    case RuleFamily::LifeLike:
    case RuleFamily::Table: break;
    }
    return Color::white();
}

} // namespace chromalife
