#pragma once

#include "core/edit/ColorSource.h"

#include <array>

namespace chromalife {

/// Settings store the numbers.
enum class PaletteName { Bright, Pastel, ColorBlindSafe, AnyColor };

using PaletteColors = std::array<Color, 10>;

/// The swatches. Those of AnyColor are the bright ones.
PaletteColors colorsOf(PaletteName palette);

/// What random and rainbow colors are drawn from.
ColorSource colorSourceOf(PaletteName palette);

} // namespace chromalife
