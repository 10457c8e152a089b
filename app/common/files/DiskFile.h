#pragma once

#include "app/common/files/FilePath.h"
#include "core/formats/Formats.h"

#include <QStringList>

namespace chromalife {

bool fileExists(const FilePath& path);

/// All of the file, unless it is larger than any that we read.
Result<std::string> fileContent(const FilePath& path, const Job& job = {});

/// Changes when the file does; empty if there is no such file.
QString fileStamp(const FilePath& path);

/// One absolute spelling, without links, for all the ways to name a file, which need not exist.
FilePath canonicalPath(const FilePath& path);

/// Whether writing to one would replace the other, even if neither exists yet.
bool namesSameFile(const FilePath& path, const FilePath& other);

/// Without the extension of a pattern or a project, and a ".gz" after it. Any other ending is part of the name.
FilePath withoutExtension(const FilePath& path);
/// In place of the one that withoutExtension() takes off. `extension` has no dot.
FilePath withExtension(const FilePath& path, std::string_view extension);

/// `path`, or else the first of "name 2.rle", "name 3.rle" and so on that does not exist.
FilePath unusedPath(const FilePath& path);

/// The file's name without its folder, fit to be shown.
QString shownName(const FilePath& path);

/// For a file dialog, such as "Macrocell (*.mc *.mc.gz)".
QString fileFilter(const QString& name, std::span<const FormatInfo> infos, QStringList moreMasks = {});

} // namespace chromalife
