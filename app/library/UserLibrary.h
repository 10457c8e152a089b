#pragma once

#include <QStringList>

#include "core/base/Error.h"
#include "core/base/Job.h"
#include "core/formats/Pattern.h"

// Where the user's own patterns are: ordinary files, in a folder of the program's and in any that the user adds.
namespace chromalife {

/// The folder that patterns are saved to. It may not exist yet.
QString ownLibraryFolder();

QStringList addedLibraryFolders();
void setAddedLibraryFolders(const QStringList& folders);

/// Writes a new file, named after the pattern, and never over another.
Result<void> saveToLibrary(const Pattern& pattern, const Job& job = {});

} // namespace chromalife
