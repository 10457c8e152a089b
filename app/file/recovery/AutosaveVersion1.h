#pragma once

#include "app/common/files/FilePath.h"
#include "core/formats/Formats.h"
#include "core/project/file/ProjectFile.h"

#include <QString>

class QDir;
class QJsonObject;

// Autosaves of version 1 have no project file. Their index names a macrocell file for the whole board after each edit.
namespace chromalife {

constexpr auto autosaveIndexName = QLatin1String{"document.json"};

Result<SavedProject> readVersion1(const QDir& folder, const QJsonObject& index, const Job& job);

/// Version 1 took files as its own of which it read only a part, such as pictures. Save must not overwrite those.
bool isWhollyReadByVersion1(const FilePath& path, Format format, const Job& job);

/// For a folder without its index: a branch for each board that can be read, the latest being current.
Result<SavedProject> salvageVersion1(const QDir& folder, const Job& job);

} // namespace chromalife
