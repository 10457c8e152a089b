#pragma once

#include <QDateTime>

#include "app/document/Document.h"
#include "core/base/Error.h"
#include "core/base/Job.h"

// A folder that holds one document as it was: `document.json`, and a macrocell file for each board that this names.
// docs/time.md describes the format. These functions may run on any thread.
namespace chromalife {

struct Autosave {
    DocumentState state;
    Bookmarks bookmarks;
    QString title;
    QString path;
    FileState fileState;

    static Autosave of(const Document& document);
};

/// What can be told without reading the boards.
struct AutosaveSummary {
    QString title; ///< Empty if the index is damaged.
    QDateTime written;
    bool isFromNewerVersion = false;
};

/// Writes only the boards that the folder lacks, and the index last, so a crash at any moment leaves a whole autosave.
Result<void> writeAutosave(const QString& folder, const Autosave& autosave, const Job& job = {});
Result<Autosave> readAutosave(const QString& folder, const Job& job = {});
/// Empty if no autosave was ever finished there.
std::optional<AutosaveSummary> summarizeAutosave(const QString& folder);
void removeAutosave(const QString& folder);

} // namespace chromalife
