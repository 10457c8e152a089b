#pragma once

#include "core/base/Error.h"
#include "core/base/Job.h"
#include "core/project/ProjectState.h"
#include "core/render/Camera.h"

#include <iosfwd>

// A .chromalife file: a zip archive with a JSON index, macrocell files and a thumbnail. docs/project-file.md has the
// format. These functions may run on any thread.
namespace chromalife {

/// All that a project file holds.
struct SavedProject {
    ProjectState state;
    std::optional<View> view;

    bool operator==(const SavedProject&) const = default;
};

/// True for a damaged project too, so that it is not taken for another kind of archive.
bool isProjectFile(std::string_view content);

/// Replays nothing, since the file has the board at the cursor.
Result<SavedProject> readProject(std::string_view content, const Job& job = {});

enum class Packing {
    Small,
    Quick, ///< Compresses only a project of more than a quarter of the size limit.
};

/// Refuses what readProject would. If only the board at the cursor is too large, the cursor goes back to the start.
Result<void> writeProject(std::ostream& out, const SavedProject& saved, const Job& job = {},
                          Packing packing = Packing::Small);

} // namespace chromalife
