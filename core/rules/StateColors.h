#pragma once

#include "core/board/Cell.h"

namespace chromalife {

/// Runs from state 1 to a rule's last state.
struct ColorGradient {
    Color first;
    Color last;
};

constexpr ColorGradient redToYellow{{255, 0, 0}, {255, 255, 0}};

/// `state` is not 0.
Color gradientColor(ColorGradient gradient, CellState state, int stateCount);

} // namespace chromalife
