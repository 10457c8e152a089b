#pragma once

#include "core/project/Project.h"

namespace chromalife {

/// What a project can have that no pattern file holds.
enum class ProjectPart { Edits, Branches, Bookmarks };

/// Empty if Project::startingPattern() is all there is to it.
std::vector<ProjectPart> partsBeyondPattern(const Project& project);

} // namespace chromalife
