#include "core/export/Export.h"

#include "core/base/Ascii.h"
#include "core/export/FramePainter.h"
#include "core/export/Writers.h"
#include "core/formats/pictures/Png.h"

namespace chromalife {
namespace {

void exportPng(Output& out, const Film& film, const ExportOptions& options) {
    ExportLayout layout = layoutOf(film, options);
    FramePainter painter{layout.camera, frameStyleOf(options), options.isTransparent, std::move(layout.labels)};
    const Picture& picture = painter.paintStraight(film.keptFrames().front());
    writePng(out, picture.pixels, picture.size.width, picture.size.height,
             options.isTransparent ? Alpha::Kept : Alpha::Dropped);
}

} // namespace

std::string_view extensionOf(ExportFormat format) {
    constexpr std::array<std::string_view, 5> extensions{"png", "svg", "gif", "mp4", "webm"};
    return extensions[static_cast<std::size_t>(format)];
}

std::optional<ExportFormat> exportFormatOf(std::string_view fileName) {
    for (const ExportFormat format :
         {ExportFormat::Png, ExportFormat::Svg, ExportFormat::Gif, ExportFormat::Mp4, ExportFormat::WebM}) {
        if (ascii::lowered(fileName).ends_with('.' + std::string{extensionOf(format)})) {
            return format;
        }
    }
    return std::nullopt;
}

std::optional<ExceededLimit> limitExceededBy(const Film& film, const ExportOptions& options) {
    const Rect area = areaOf(film, options);
    const Coordinate longerSide = std::max(area.width(), area.height());
    if (const std::optional<int> cell = options.cellPixels) {
        if (longerSide > limits::exportSide / *cell ||
            area.width() * area.height() * *cell * *cell > limits::exportPixels) {
            return ExceededLimit::Pixels;
        }
    }
    if (options.format == ExportFormat::Svg &&
        (longerSide > limits::svgCells || film.keptFrames().front().cells.population() > limits::svgCells)) {
        return ExceededLimit::SvgCells;
    }
    return std::nullopt;
}

Result<void> writeExport(std::ostream& stream, const Film& film, const ExportOptions& options,
                         const Description& description, const Job& job) {
    if (limitExceededBy(film, options)) {
        return failure(ErrorKind::PictureTooLarge);
    }
    Output out{stream, std::nullopt, job};
    switch (options.format) {
    case ExportFormat::Png: exportPng(out, film, options); break;
    case ExportFormat::Svg: exportSvg(out, film, options, description); break;
    case ExportFormat::Gif: exportGif(out, film, options); break;
    case ExportFormat::Mp4:
    case ExportFormat::WebM: return failure(ErrorKind::UnknownFormat);
    }
    return out.finish();
}

} // namespace chromalife
