#pragma once

#include "core/formats/Descriptor.h"

// Between a picture's pixels and a board's cells.
namespace chromalife {

/// In the text of a PNG that we wrote of a board, so that the editor opens it pixel for pixel.
constexpr std::string_view boardPictureMark = "Chromalife board";

/// The descriptor of a format that starts with a signature, and keeps only color.
FormatDescriptor pictureFormat(FormatDescriptor format);

/// Fails unless a picture of this size is within the limits.
Result<void> checkPictureSize(std::int64_t width, std::int64_t height);

/// Rows of red, green and blue bytes from the top, with alpha if there are four channels.
struct PixelBytes {
    const unsigned char* bytes = nullptr;
    int width = 0;
    int height = 0;
    int channels = 3;
};

/// Makes a bounded board of a picture.
Result<Reading> importPicture(const Source& source, const PixelBytes& pixels);

/// Calls `visit` with three bytes a pixel for each row of the world's picture, for as long as `out` is good.
void forEachRgbRow(Output& out, const World& world, const std::function<void(std::string_view)>& visit);

} // namespace chromalife
