#pragma once

#include "core/edit/Selection.h"
#include "core/project/Project.h"

namespace chromalife {

/// What one gesture changes. Whatever is left empty stays as it is.
struct Revision {
    /// In place of the world at the cursor, whose generation stays. Under a new rule, unchanged cells are converted.
    std::optional<World> world;
    /// If the world or a label changes without one, the selection lands and stays; another grid ends it.
    std::optional<Selection> selection;
    std::optional<Labels> labels;
    std::optional<Description> description;
};

/// A project and the user's place in it: all that one undo step can change.
struct ProjectState {
    Project project;
    World shown; ///< The current branch's world at the cursor.
    Selection selection;

    static ProjectState of(const Pattern& pattern) { return {Project{pattern}, pattern.world, {}}; }

    /// The board as shown, with the labels and the description.
    Pattern shownPattern() const;

    /// A changed world becomes an edit at the cursor. Cells outside the grid are dropped.
    [[nodiscard]] ProjectState revised(const Revision& revision) const;
    /// `world` is on the current branch of `changed`. If it is another, the selection lands, or ends with its grid.
    [[nodiscard]] ProjectState withProject(Project changed, World world) const;
    /// A new project that starts from these cells at generation 0, under the rule, grid and mutation shown.
    [[nodiscard]] ProjectState restarted(const Board& board) const;

    bool operator==(const ProjectState&) const = default;
};

} // namespace chromalife
