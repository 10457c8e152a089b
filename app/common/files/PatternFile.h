#pragma once

#include "core/formats/Formats.h"

#include <QString>

// Both may run on any thread.
namespace chromalife {

Result<Reading> loadPattern(const QString& path, const ReadOptions& options = {}, const Job& job = {});

/// The type that savePattern would write under this name, or why it would refuse to.
Result<FileType> typeToSave(const QString& path);

/// The extension decides the format, and a further ".gz" compresses it. A failure leaves the file as it was.
Result<void> savePattern(const QString& path, const Pattern& pattern, const Job& job = {});

} // namespace chromalife
