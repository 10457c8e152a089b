#pragma once

#include "core/export/Layout.h"

namespace chromalife {

/// Calls `visit` with the pixels of each tick of an animation, as 0xAARRGGBB with the alpha apart, until it returns
/// false. The size is that of layoutOf(), and the rate that of playbackOf().
Result<void> paintVideo(const Film& film, const ExportOptions& options, const Job& job,
                        const std::function<bool(std::span<const Pixel>)>& visit);

} // namespace chromalife
