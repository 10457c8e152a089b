#pragma once

#include "core/export/Export.h"

#include <QString>

// Videos are encoded by the ffmpeg program.
namespace chromalife {

/// Empty if it is not installed.
QString ffmpegProgram();

/// Like writeExport(), for an MP4 or a WebM. What ffmpeg says of a failure is the detail of a CannotWrite.
Result<void> writeVideo(std::ostream& out, const Film& film, const ExportOptions& options, const Job& job = {});

/// Writes a picture, a GIF or a video.
Result<void> writeAnyExport(std::ostream& out, const Film& film, const ExportOptions& options,
                            const Description& description, const Job& job = {});

} // namespace chromalife
