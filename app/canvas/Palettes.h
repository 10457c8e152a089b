#pragma once

#include "app/canvas/EditorOptions.h"

#include <array>

namespace chromalife {

using PaletteColors = std::array<Color, 10>;

PaletteColors colorsOf(Palette palette);

} // namespace chromalife
