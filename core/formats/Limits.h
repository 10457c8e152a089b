#pragma once

#include "core/base/Error.h"
#include "core/base/Quantities.h"

// Far above real use, yet low enough that no file can take more than a few gigabytes or seconds. A writer refuses what
// its reader would.
namespace chromalife::limits {

#ifdef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
constexpr int shrink = 1024; // So that a fuzzer reaches the limits in milliseconds.
#else
constexpr int shrink = 1;
#endif

/// Of a file once it is unpacked, and of its colors.
constexpr Bytes fileBytes = megabytes(512) / shrink;
/// Tiles with live cells, in the formats that spell out every cell.
constexpr std::size_t tiles = (1 << 20) / shrink;
/// Those of them that have a state above 1.
constexpr std::size_t stateTiles = (1 << 17) / shrink;
/// Different squares of a tile's size or more in a macrocell file.
constexpr std::size_t treeSquares = 1'500'000 / shrink;
/// The memory of a board's colors.
constexpr Bytes treeBytes = megabytes(1024) / shrink;
constexpr std::size_t macrocellNodes = 1 << 25;
constexpr std::size_t archiveEntries = 50'000;
/// Width and height of an RLE file that we write; Golly reads no more.
constexpr std::int64_t rleSide = 2'000'000'000;
/// Of one board in JSON or nested lists.
constexpr std::size_t listValues = (1 << 25) / shrink;
constexpr std::int64_t commentLines = 1'000'000;
/// As many as fit in a file.
constexpr std::int64_t colorLines = fileBytes / 64;
/// These two hold for pictures and for the text formats with a character a cell.
constexpr std::int64_t pictureSide = 1'000'000 / shrink;
constexpr std::int64_t pixels = (1 << 27) / shrink;

constexpr bool fitsPicture(std::int64_t width, std::int64_t height) {
    return width <= pictureSide && height <= pictureSide && width * height <= pixels;
}

} // namespace chromalife::limits
