#pragma once

#include "core/formats/Descriptor.h"

// What the formats with one pixel or character for each cell have in common.
namespace chromalife {

/// What such a file covers: a bounded axis whole, and otherwise the live cells; at least one cell.
Rect pictureArea(const World& world);

/// Such a file opens as a bounded board of its size.
Reopening reopenedAsPicture(const World& world);

/// Fails `out` if the area is beyond the limits.
bool checkPictureSize(Output& out, const Rect& area);

/// Calls `visit` for each row of `area` from the top, for as long as `out` is good.
void forEachRow(Output& out, const Board& board, const Rect& area,
                const std::function<void(std::span<const Color>)>& visit);

/// Writes each row as a line of text.
void writeRows(Output& out, const Board& board, const Rect& area, char dead, char alive,
               std::string_view separator = {});

/// The part of `area` within the row of tiles that holds the row `top`, from there on.
Rect bandFrom(Coordinate top, const Rect& area);

} // namespace chromalife
