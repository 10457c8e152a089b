#pragma once

#include "core/formats/Codecs.h"

// What the formats with one pixel or character for each cell have in common.
namespace chromalife {

/// What such a file covers: a bounded axis whole, and otherwise the live cells; at least one cell.
Rect pictureArea(const World& world);

/// Fails `out` if the area is beyond the limits.
bool checkPictureSize(Output& out, const Rect& area);

/// Calls `visit` for each row of `area` from the top, for as long as `out` is good.
void forEachRow(Output& out, const Board& board, const Rect& area,
                const std::function<void(std::span<const Color>)>& visit);

/// Writes each row as a line of text.
void writeRows(Output& out, const Board& board, const Rect& area, char dead, char alive,
               std::string_view separator = {});

/// Three bytes for each color.
void appendRgb(std::string& bytes, std::span<const Color> colors);

struct Rgba {
    Color color;
    bool isOpaque = true;
};

/// Fails unless a picture of this size is within the limits.
Result<void> checkPictureSize(std::int64_t width, std::int64_t height);

/// Makes a bounded board of a picture, whose pixels `pixelAt(x, y)` gives. It asks for them in reading order.
Result<Reading> importPicture(const Source& source, int width, int height,
                              const std::function<Rgba(int, int)>& pixelAt);

} // namespace chromalife
