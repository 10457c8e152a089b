#pragma once

#include "app/common/files/FilePath.h"
#include "core/formats/Formats.h"

// These functions may run on any thread. For a file that may be a project, see DocumentFile.h.
namespace chromalife {

/// Unless `options` say how, rule tables are found by tablesFor(path).
Result<Reading> loadPattern(const FilePath& path, ReadOptions options = {}, const Job& job = {});

/// The type that savePattern would write under this name, or why it would refuse to.
Result<FileType> typeToSave(const FilePath& path);

/// The extension decides the format, and a further ".gz" compresses it. A failure leaves the file as it was.
Result<void> savePattern(const FilePath& path, const Pattern& pattern, const Job& job = {});
Result<void> savePatternAs(FileType type, const FilePath& path, const Pattern& pattern, const Job& job = {});

} // namespace chromalife
