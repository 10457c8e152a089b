#pragma once

#include "core/formats/Output.h"

#include <cstdint>
#include <span>

namespace chromalife {

enum class Alpha { Dropped, Kept };

/// Writes 0xAARRGGBB pixels row by row, so that the job of `out` can follow and cancel it.
void writePng(Output& out, std::span<const std::uint32_t> pixels, int width, int height, Alpha alpha = Alpha::Dropped);

/// The same in memory, for a small picture.
Result<std::string> pngBytes(std::span<const std::uint32_t> pixels, int width, int height);

} // namespace chromalife
