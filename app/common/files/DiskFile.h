#pragma once

#include "core/formats/Formats.h"

#include <QString>

namespace chromalife {

/// Changes when the file does; empty if there is no such file.
QString fileStamp(const QString& path);

/// One spelling for all the ways to name a file.
QString canonicalPath(const QString& path);

/// The file's name without its folder, fit to be shown.
QString shownName(const QString& path);

/// For a file dialog, such as "Macrocell (*.mc *.mc.gz)".
QString fileFilter(const QString& name, std::span<const FormatInfo> infos);

} // namespace chromalife
