#pragma once

#include <QStringList>

// Kept in the settings alone, so that two running programs share one list.
namespace chromalife {

/// The latest first.
QStringList recentFiles();
void rememberFile(const QString& path);
void forgetRecentFiles();

/// Where a file dialog should start.
QString recentFolder();

} // namespace chromalife
