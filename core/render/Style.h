#pragma once

#include "core/board/Cell.h"

#include <algorithm>
#include <array>
#include <optional>

namespace chromalife {

class Board;
class Rule;

/// 0xffRRGGBB, as in QImage::Format_RGB32.
using Pixel = std::uint32_t;

constexpr Pixel pixelOf(Color color) {
    return 0xff000000 | color.rgb();
}

/// `weight` is the share of `over`, from 0 to 256.
constexpr Pixel mixed(Pixel under, Pixel over, std::uint32_t weight) {
    const auto part = [&](Pixel mask) {
        return ((under & mask) * (256 - weight) + (over & mask) * weight) >> 8 & mask;
    };
    return 0xff000000 | part(0xff00ff) | part(0x00ff00);
}

enum class Look {
    Dark,
    Paper, ///< Black on white.
};

/// How the states of a rule are told apart. By default every cell shows in its own color.
struct StateColors {
    std::array<Color, 256> fixed{}; ///< By state; black where a cell shows in its own color.
    int dyingStates = 0;            ///< So many states from 2 on show their own color ever fainter.

    constexpr bool hasOwnColor(CellState state) const { return !fixed[numberOf(state)].isAlive(); }

    /// How much of its color a cell shows over the background, from 0 to 256.
    constexpr std::uint32_t strength(CellState state) const {
        const int age = numberOf(state) - 2;
        return age < 0 || age >= dyingStates ? 256 : 132 - 84 * age / std::max(1, dyingStates - 1);
    }

    bool operator==(const StateColors&) const = default;
};

/// The colors that a board is drawn in.
struct Style {
    Look look = Look::Dark;
    bool hasGridLines = false;
    double gridFromScale = 4; ///< With fewer pixels for a cell, the lines are left out.
    StateColors states;
    std::optional<Color> backdrop; ///< In place of the look's background, within and beyond the grid.

    /// With the state colors for this board. One that is all white is drawn in the rule's usual colors.
    [[nodiscard]] Style showing(const Rule& rule, const Board& board) const;

    constexpr bool isPaper() const { return look == Look::Paper; }
    constexpr Color background() const { return backdrop.value_or(isPaper() ? Color::white() : Color{14, 16, 21}); }
    /// Beyond the edge of a bounded grid.
    constexpr Color outside() const { return backdrop.value_or(isPaper() ? Color{214, 217, 222} : Color{43, 46, 54}); }
    constexpr Color gridLine() const { return lineColor(isPaper() ? Color{228, 230, 234} : Color{29, 32, 40}, 20); }
    /// Every tenth line.
    constexpr Color majorGridLine() const {
        return lineColor(isPaper() ? Color{186, 190, 199} : Color{53, 58, 72}, 56);
    }
    /// For selections and guides.
    constexpr Color accent() const { return isPaper() ? Color{0, 102, 214} : Color{90, 176, 255}; }
    constexpr Color labelPlate() const { return isPaper() ? Color{255, 248, 214} : Color{52, 58, 74}; }
    constexpr Color labelText() const { return isPaper() ? Color{24, 26, 32} : Color::white(); }

    /// How a cell outside state 0 shows.
    constexpr Color ink(Cell cell) const {
        const CellState state = cell.state();
        const Color full = ink(states.hasOwnColor(state) ? cell.color() : states.fixed[numberOf(state)]);
        return Color::fromRgb(mixed(pixelOf(background()), pixelOf(full), states.strength(state)));
    }

    /// How a color shows: as it is, unless it would be lost in the background.
    constexpr Color ink(Color cell) const {
        // In pairs, since a list would keep loops over this from becoming vectors.
        const int stronger = std::max(cell.red(), cell.green());
        const int weaker = std::min(cell.red(), cell.green());
        const int strongest = std::max(stronger, cell.blue());
        if (!isPaper()) {
            constexpr int dimmest = 84;
            return Color::fromRgb(cell.rgb() + 0x010101 * std::max(0, dimmest - strongest));
        }
        // Light colors turn as dark as they were light, and keep their hue.
        const int excess = std::max(0, strongest + std::min(weaker, cell.blue()) - 255);
        const auto darker = [&](int channel) { return (channel - excess) * 7 / 8; };
        return {darker(cell.red()), darker(cell.green()), darker(cell.blue())};
    }

    bool operator==(const Style&) const = default;

private:
    constexpr Color lineColor(Color usual, std::uint32_t weight) const {
        const Pixel contrast = pixelOf(isPaper() ? Color{} : Color::white());
        return backdrop ? Color::fromRgb(mixed(pixelOf(*backdrop), contrast, weight)) : usual;
    }
};

} // namespace chromalife
