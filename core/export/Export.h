#pragma once

#include "core/export/Layout.h"
#include "core/formats/Pattern.h"

#include <iosfwd>
#include <string_view>

namespace chromalife {

/// In lower case, without the dot.
std::string_view extensionOf(ExportFormat format);
std::optional<ExportFormat> exportFormatOf(std::string_view fileName);

namespace limits {
constexpr std::int64_t exportSide = 65'535;
constexpr std::int64_t exportPixels = 1 << 26;
/// For an SVG: viewers draw every shape, and keep coordinates as floats.
constexpr std::int64_t svgCells = 2'000'000;
} // namespace limits

enum class ExceededLimit { Pixels, SvgCells };

/// The limit that an export would go beyond, if any.
std::optional<ExceededLimit> limitExceededBy(const Film& film, const ExportOptions& options);

/// PNG and SVG show the first frame. Fails with PictureTooLarge if it would exceed a limit. For a video, see Video.h.
Result<void> writeExport(std::ostream& stream, const Film& film, const ExportOptions& options,
                         const Description& description = {}, const Job& job = {});

} // namespace chromalife
