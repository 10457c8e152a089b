#pragma once

#include "core/formats/Pattern.h"
#include "core/history/Timeline.h"

#include <map>

namespace chromalife {

/// Tells a project's branches apart, from 1 up. A branch without a name is shown by it.
enum class BranchNumber : int {};

/// A named timeline. Its bookmarks are its own, since a generation has other cells on another branch.
struct Branch {
    using Bookmarks = std::map<Generation, std::string>; ///< With their names, in UTF-8.

    BranchNumber number{1};
    std::string name;
    Timeline timeline;
    Bookmarks bookmarks;

    bool hasEditsAfter(Generation generation) const { return timeline.lastEdit()->generation > generation; }
    bool hasBookmarksAfter(Generation generation) const { return bookmarks.upper_bound(generation) != bookmarks.end(); }

    bool operator==(const Branch&) const = default;
};

/// Everything that a user made in one document. An immutable value, which undo, "modified", the autosave and the
/// project file all hold. Copies share their parts.
class Project {
public:
    Project() : Project(Pattern{}) {}
    explicit Project(const Pattern& pattern);
    /// Empty unless there is a branch, the numbers differ and are from 1 to 10^9, and `current` is among them.
    static std::optional<Project> of(std::vector<Branch> branches, BranchNumber current);

    /// In order of number; never empty.
    std::span<const Branch> branches() const { return *m_branches; }
    /// Null if there is none.
    const Branch* find(BranchNumber number) const;
    /// The current one.
    const Branch& branch() const { return *find(m_current); }
    const Timeline& timeline() const { return branch().timeline; }
    const Labels& labels() const { return *m_labels; }
    const Description& description() const { return *m_description; }
    /// Each rule that any branch runs, once. The rules hold their tables.
    std::vector<Rule> rules() const;
    /// Whether it is one starting board, with no later edit, other branch or bookmark.
    bool isOneBoard() const;
    /// The current branch's start, with the labels and the description.
    Pattern startingPattern() const;

    /// Starts a new future on the current branch. If the old one has later edits or bookmarks, that branch stays as it
    /// is, and the new future becomes the current branch.
    [[nodiscard]] Project withEdit(Generation generation, const Change& change) const;
    /// Adds the edits and bookmarks that `source` has after `generation` to the current branch, unless it has them.
    [[nodiscard]] Project withEditsCarriedOver(BranchNumber source, Generation generation) const;

    /// Replaces the branch of that number, or adds it.
    [[nodiscard]] Project withBranch(Branch added) const;
    /// The only branch stays. In place of the current one, the one before it becomes current, or else the next.
    [[nodiscard]] Project withoutBranch(BranchNumber number) const;
    [[nodiscard]] Project switchedTo(BranchNumber number) const;
    // These two change the current branch in place.
    [[nodiscard]] Project withTimeline(Timeline changed) const;
    [[nodiscard]] Project withBookmarks(Branch::Bookmarks bookmarks) const;

    [[nodiscard]] Project withLabels(Labels changed) const;
    [[nodiscard]] Project withDescription(Description changed) const;

    bool operator==(const Project& other) const;

private:
    std::shared_ptr<const std::vector<Branch>> m_branches;
    BranchNumber m_current{1};
    std::shared_ptr<const Labels> m_labels;
    std::shared_ptr<const Description> m_description;
};

} // namespace chromalife
