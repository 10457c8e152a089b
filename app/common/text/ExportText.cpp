#include "app/common/text/ExportText.h"

#include "app/common/text/ErrorText.h"
#include "app/common/text/Numbers.h"
#include "app/common/video/Ffmpeg.h"
#include "core/formats/Limits.h"

#include <QCoreApplication>

namespace chromalife {
namespace {

class ExportText {
    Q_DECLARE_TR_FUNCTIONS(ExportText)
};

} // namespace

std::optional<QString> formatProblemText(const ExportOptions& options) {
    if (isVideo(options.format) && ffmpegProgram().isEmpty()) {
        return ExportText::tr(
            "Video needs the ffmpeg program. On Debian and Ubuntu, install it with “sudo apt install ffmpeg”.");
    }
    if (options.format == ExportFormat::Mp4 && options.isTransparent) {
        return ExportText::tr("An MP4 cannot be transparent. Choose WebM or GIF, or another background.");
    }
    return std::nullopt;
}

std::optional<QString> excessText(const Film& film, const ExportOptions& options) {
    const std::optional<ExceededLimit> excess = limitExceededBy(film, options);
    if (!excess) {
        return std::nullopt;
    }
    if (*excess == ExceededLimit::SvgCells) {
        return ExportText::tr("An SVG can have up to %1 live cells, and be as many cells wide and high. Choose PNG or "
                              "a smaller area.")
            .arg(localized(limits::svgCells));
    }
    const Rect area = areaOf(film, options);
    return ExportText::tr("At this cell size, %1 × %2 cells go beyond the limit of %3 pixels in all and %4 on a side. "
                          "Choose a smaller cell size or area.")
        .arg(localized(area.width()), localized(area.height()), localized(limits::exportPixels),
             localized(limits::exportSide));
}

std::optional<QString> blankText(const Film& film) {
    if (!film.isBlank()) {
        return std::nullopt;
    }
    return film.window().isEmpty() ? ExportText::tr("The board is empty, so the picture is blank.")
                                   : ExportText::tr("No cell lies in this area, so the picture is blank.");
}

QString exportErrorText(const Error& error, const QString& fileName) {
    if (error.kind != ErrorKind::TooLargeForFormat) {
        return errorText(error, fileName);
    }
    return ExportText::tr(
               "%1: The file would be larger than the limit of %2 MB. Choose fewer frames or a smaller size.")
        .arg(printable(fileName), localized(limits::fileBytes >> 20));
}

} // namespace chromalife
