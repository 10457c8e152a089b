#pragma once

#include <QString>

#include "core/edit/ColorSource.h"

namespace chromalife {

/// Settings store the numbers.
enum class PaletteName { Bright, Pastel, ColorBlindSafe, AnyColor, Own };

/// Of a palette other than Own. Those of AnyColor are the bright ones.
std::vector<Color> colorsOf(PaletteName palette);

/// A palette that the user made or loaded.
struct OwnPalette {
    static constexpr std::size_t mostColors = 1024;

    QString name;
    std::vector<Color> colors; ///< Without black.
    QString path;              ///< Where it is kept; empty until it is.

    bool operator==(const OwnPalette&) const = default;
};

} // namespace chromalife
