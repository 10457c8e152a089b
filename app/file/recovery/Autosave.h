#pragma once

#include <QDateTime>

#include "app/common/files/FilePath.h"
#include "app/document/Document.h"
#include "core/project/file/ProjectFile.h"

// A folder that holds one document as it was: a project file, and `document.json`, which says whose it is.
// docs/saving.md describes it. These functions may run on any thread.
namespace chromalife {

struct Autosave {
    SavedProject content;
    QString title;
    FilePath path;
    FileState fileState;
    /// Only the boards were found, and each has become a branch.
    bool isSalvaged = false;
};

/// What can be told without reading the boards.
struct AutosaveSummary {
    QString title; ///< Empty if the index is damaged or gone.
    QDateTime written;
    bool isFromNewerVersion = false;
};

/// A crash at any moment leaves a whole autosave, the old one or the new.
Result<void> writeAutosave(const QString& folder, const Autosave& autosave, const Job& job = {});
/// Of any version, and with or without its index.
Result<Autosave> readAutosave(const QString& folder, const Job& job = {});
/// Empty if the folder holds no work.
std::optional<AutosaveSummary> summarizeAutosave(const QString& folder);
void removeAutosave(const QString& folder);

} // namespace chromalife
