#include "core/project/Project.h"

#include <algorithm>

namespace chromalife {
namespace {

/// It leaves room to count on.
constexpr BranchNumber highestBranchNumber{1'000'000'000};

template <typename Value>
std::shared_ptr<const Value> sharedCopy(Value value) {
    return std::make_shared<const Value>(std::move(value));
}

template <typename Value>
bool haveEqualValues(const std::shared_ptr<const Value>& a, const std::shared_ptr<const Value>& b) {
    return a == b || *a == *b;
}

} // namespace

Project::Project(const Pattern& pattern)
    : m_branches(sharedCopy(std::vector{Branch{.timeline = Timeline{pattern.world}}})),
      m_labels(sharedCopy(pattern.labels)), m_description(sharedCopy(pattern.description)) {}

std::optional<Project> Project::of(std::vector<Branch> branches, BranchNumber current) {
    std::ranges::sort(branches, {}, &Branch::number);
    if (!std::ranges::binary_search(branches, current, {}, &Branch::number) ||
        branches.front().number < BranchNumber{1} || branches.back().number > highestBranchNumber ||
        std::ranges::adjacent_find(branches, {}, &Branch::number) != branches.end()) {
        return std::nullopt;
    }
    Project project;
    project.m_branches = sharedCopy(std::move(branches));
    project.m_current = current;
    return project;
}

const Branch* Project::find(BranchNumber number) const {
    const auto found = std::ranges::lower_bound(*m_branches, number, {}, &Branch::number);
    return found != m_branches->end() && found->number == number ? &*found : nullptr;
}

std::vector<Rule> Project::rules() const {
    std::vector<Rule> found;
    for (const Branch& each : branches()) {
        for (const EditPtr& edit : each.timeline.edits()) {
            if (edit->change.rule && std::ranges::find(found, edit->rule) == found.end()) {
                found.push_back(edit->rule);
            }
        }
    }
    return found;
}

bool Project::isOneBoard() const {
    return branches().size() == 1 && timeline().edits().size() == 1 && branch().bookmarks.empty();
}

Pattern Project::startingPattern() const {
    return {timeline().start(), description(), labels()};
}

Project Project::withEdit(Generation generation, const Change& change) const {
    const Branch& old = branch();
    Timeline edited = old.timeline.withEdit(generation, change);
    if (!old.hasEditsAfter(generation) && !old.hasBookmarksAfter(generation)) {
        return withTimeline(std::move(edited));
    }
    const BranchNumber number{static_cast<int>(branches().back().number) + 1};
    return withBranch({number, {}, std::move(edited), {old.bookmarks.begin(), old.bookmarks.upper_bound(generation)}})
        .switchedTo(number);
}

Project Project::withEditsCarriedOver(BranchNumber source, Generation generation) const {
    const Branch* from = find(source);
    if (!from) {
        return *this;
    }
    Branch to = branch();
    std::vector<PinnedChange> carried;
    for (const EditPtr& edit : from->timeline.edits().subspan(from->timeline.indexAt(generation) + 1)) {
        const std::span<const EditPtr> present = to.timeline.editsAt(edit->generation);
        if (std::ranges::find(present, edit->change, &Edit::change) == present.end()) {
            carried.push_back({edit->generation, edit->change});
        }
    }
    to.timeline = to.timeline.withEditsAdded(std::move(carried));
    to.bookmarks.insert(from->bookmarks.upper_bound(generation), from->bookmarks.end());
    return withBranch(std::move(to));
}

Project Project::withBranch(Branch added) const {
    std::vector<Branch> all = *m_branches;
    const auto place = std::ranges::lower_bound(all, added.number, {}, &Branch::number);
    if (place != all.end() && place->number == added.number) {
        *place = std::move(added);
    } else {
        all.insert(place, std::move(added));
    }
    Project result = *this;
    result.m_branches = sharedCopy(std::move(all));
    return result;
}

Project Project::withoutBranch(BranchNumber number) const {
    if (branches().size() == 1 || find(number) == nullptr) {
        return *this;
    }
    std::vector<Branch> rest = *m_branches;
    const auto next = rest.erase(std::ranges::find(rest, number, &Branch::number));
    Project result = *this;
    if (number == m_current) {
        result.m_current = (next == rest.begin() ? next : next - 1)->number;
    }
    result.m_branches = sharedCopy(std::move(rest));
    return result;
}

Project Project::switchedTo(BranchNumber number) const {
    Project result = *this;
    result.m_current = find(number) != nullptr ? number : m_current;
    return result;
}

Project Project::withTimeline(Timeline changed) const {
    return withBranch({m_current, branch().name, std::move(changed), branch().bookmarks});
}

Project Project::withBookmarks(Branch::Bookmarks bookmarks) const {
    return withBranch({m_current, branch().name, timeline(), std::move(bookmarks)});
}

Project Project::withLabels(Labels changed) const {
    Project result = *this;
    result.m_labels = sharedCopy(std::move(changed));
    return result;
}

Project Project::withDescription(Description changed) const {
    Project result = *this;
    result.m_description = sharedCopy(std::move(changed));
    return result;
}

bool Project::operator==(const Project& other) const {
    return m_current == other.m_current && haveEqualValues(m_branches, other.m_branches) &&
           haveEqualValues(m_labels, other.m_labels) && haveEqualValues(m_description, other.m_description);
}

} // namespace chromalife
