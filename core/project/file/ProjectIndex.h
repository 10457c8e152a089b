#pragma once

#include "core/project/file/EntryReader.h"
#include "core/project/file/EntryWriter.h"
#include "core/project/file/ProjectFile.h"

// The JSON index of a project file.
namespace chromalife {

/// Adds the boards and tables that it names to `entries`.
Result<std::string> projectIndexText(const SavedProject& saved, EntryWriter& entries, const Job& job);

Result<SavedProject> readProjectIndex(std::string_view text, EntryReader& entries);

} // namespace chromalife
