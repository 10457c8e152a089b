#pragma once

#include "core/edit/picture/PictureBoard.h"

namespace chromalife {

/// What a picture's file tells of whether each pixel may be a cell.
enum class PictureOrigin {
    Board,   ///< We saved it from one.
    Unknown, ///< A format that keeps every pixel as it is.
    Artwork, ///< A photo's or a drawing's format.
};

/// A cell for each pixel, and black is dead: how a board that was saved as a picture comes back.
PictureOptions exactPictureOptions(const Bitmap& bitmap);

/// The color of nearly all of the picture's border, if there is one.
std::optional<Color> borderColor(const Bitmap& bitmap);

/// Exact for what looks like a board, solid for a logo on a plain or transparent background, and dithered for a photo.
PictureOptions suggestedPictureOptions(const Bitmap& bitmap, PictureOrigin origin);

} // namespace chromalife
