#include "core/project/file/ProjectParts.h"

#include <algorithm>

namespace chromalife {

std::vector<ProjectPart> partsBeyondPattern(const Project& project) {
    const std::span<const Branch> branches = project.branches();
    std::vector<ProjectPart> parts;
    if (std::ranges::any_of(branches, [](const Branch& branch) { return branch.timeline.edits().size() > 1; })) {
        parts.push_back(ProjectPart::Edits);
    }
    if (branches.size() > 1 || !project.branch().name.empty()) {
        parts.push_back(ProjectPart::Branches);
    }
    if (std::ranges::any_of(branches, [](const Branch& branch) { return !branch.bookmarks.empty(); })) {
        parts.push_back(ProjectPart::Bookmarks);
    }
    return parts;
}

} // namespace chromalife
