#pragma once

#include <QHash>

#include "app/library/LibraryItem.h"
#include "core/base/Job.h"

// Slow work on the user's files, for any thread.
namespace chromalife {

/// By path.
using KnownFiles = QHash<QString, LibraryItem>;

/// The patterns in these folders and below, each folder's by name. A known file is read again only if it has changed.
std::vector<LibraryItem> itemsIn(const QStringList& folders, const KnownFiles& known, const Job& job);

/// With the kind and the period that a short run shows.
LibraryItem classified(LibraryItem item, const Job& job);

} // namespace chromalife
