#pragma once

#include "core/base/Color.h"

namespace chromalife {

/// A cell's state, from 0 to 255. A rule with two states has only these.
enum class CellState : std::uint8_t { Dead, Alive };

constexpr CellState stateNumbered(int number) {
    return static_cast<CellState>(number);
}

constexpr int numberOf(CellState state) {
    return static_cast<int>(state);
}

/// What a board holds at one place: a state and, outside state 0, a color other than black. A state that has no color
/// of its own is white.
class Cell {
public:
    constexpr Cell() = default;
    /// State 1, or state 0 for black.
    constexpr Cell(Color color) : m_bits(color.rgb()) {}
    constexpr Cell(int red, int green, int blue) : Cell(Color{red, green, blue}) {}
    constexpr explicit Cell(CellState state, Color color = Color::white())
        : m_bits(state == CellState::Dead
                     ? 0
                     : static_cast<std::uint32_t>(numberOf(state) - 1) << 24 | color.keptAlive().rgb()) {}

    static constexpr Cell fromBits(std::uint32_t bits) {
        Cell cell;
        cell.m_bits = bits;
        return cell;
    }

    /// 0xSSRRGGBB, where SS is the state less 1, so a cell of state 1 has the bits of its color. 0 for state 0.
    constexpr std::uint32_t bits() const { return m_bits; }
    constexpr bool isEmpty() const { return m_bits == 0; }
    constexpr Color color() const { return Color::fromRgb(m_bits); }
    constexpr CellState state() const { return stateNumbered(isEmpty() ? 0 : static_cast<int>(m_bits >> 24) + 1); }

    constexpr auto operator<=>(const Cell&) const = default;

private:
    std::uint32_t m_bits = 0;
};

} // namespace chromalife
