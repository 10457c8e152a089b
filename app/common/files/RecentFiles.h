#pragma once

#include "app/common/files/FilePath.h"

#include <QStringList>

// Kept in the settings alone, so that two running programs share one list.
namespace chromalife {

/// The latest first, for FilePath::fromStored().
QStringList recentFiles();
void rememberFile(const FilePath& path);
void forgetRecentFiles();

/// Where a file dialog should start.
QString recentFolder();

} // namespace chromalife
