#pragma once

#include "core/formats/Limits.h"

#include <string_view>

// What the reader and the writer of project files agree on.
namespace chromalife::project_layout {

constexpr int version = 1;

constexpr std::string_view mimeEntry = "mimetype";
constexpr std::string_view mimeType = "application/x-chromalife-project";
constexpr std::string_view indexEntry = "chromalife.json";
constexpr std::string_view thumbnailEntry = "thumbnail.png";

constexpr std::size_t mostEntries = 250'000 / limits::shrink;
constexpr Bytes mostUnpackedBytes = 2 * limits::fileBytes;
constexpr Bytes mostIndexBytes = megabytes(32) / limits::shrink;
/// Of all branches together, where an edit that they share counts for each.
constexpr std::size_t mostEdits = (1 << 24) / limits::shrink;
/// The memory of all boards together.
constexpr Bytes mostBoardBytes = 4 * limits::treeBytes;

} // namespace chromalife::project_layout
