#pragma once

#include "core/base/Random.h"
#include "core/board/Board.h"
#include "core/edit/ColorSource.h"
#include "core/edit/Hues.h"

#include <optional>

// Each gives the same cells, in the same states, in other colors; or nothing if they are beyond the edit limit.
namespace chromalife {

/// Works at any size.
Board inColor(const Board& cells, Color color);

/// The same seed gives a place the same color.
std::optional<Board> inRandomColors(const Board& cells, Seed seed, const ColorSource& colors = {});

/// The hue changes evenly along the way from one cell to the other, and goes on beyond them.
struct HueRamp {
    Point from;
    Point to;
    int fromHue = 0;
    int toHue = hueCount * 5 / 6;
};

std::optional<Board> inRainbow(const Board& cells, const HueRamp& ramp, const ColorSource& colors = {});

/// From `first` to `last`, along the longer side of the cells' box.
std::optional<Board> inGradient(const Board& cells, Color first, Color last);

/// Each connected object in a color of its own.
std::optional<Board> inObjectColors(const Board& cells, const ColorSource& colors = {});

} // namespace chromalife
