#pragma once

#include "core/base/Job.h"
#include "core/edit/picture/Bitmap.h"
#include "core/rules/World.h"

namespace chromalife {

enum class PictureStyle {
    Solid,
    Outline,  ///< The rims of shapes, and the lines where one color meets another.
    Dithered, ///< About 35% of the cells, more where the picture is light. At that density a soup lives long.
};

struct PictureOptions {
    std::optional<Color> background; ///< Transparent pixels are background too.
    int tolerance = 0;               ///< As a colorDistance().
    int width = 1;                   ///< Of the picture in cells, without the margin.
    int margin = 0;                  ///< Dead cells on each side.
    PictureStyle style = PictureStyle::Solid;

    bool operator==(const PictureOptions&) const = default;
};

/// Of the picture in cells, without the margin; at least 1.
Coordinate heightInCells(const Bitmap& bitmap, int width);

/// A bounded board whose cells have the mean color of the pixels that they cover, or at the edge of the background
/// the color least like it. Shapes that are all black or dark gray on another background become white, since they
/// would hardly show. A canceled job gets part of the board.
World boardOfPicture(const Bitmap& bitmap, const PictureOptions& options, const Job& job = {});

} // namespace chromalife
