#include "core/history/Timeline.h"

#include <algorithm>
#include <iterator>

namespace chromalife {
namespace {

EditPtr startingEdit(const World& start) {
    return std::make_shared<const Edit>(
        Edit{{start.generation, Change::toWorld(start)}, start.rule, start.grid, start.mutation});
}

/// `pinned` is not before the last edit, unless that is the start.
void appendEdit(std::vector<EditPtr>& edits, PinnedChange pinned) {
    if (const Edit& start = *edits.front(); pinned.generation <= start.generation) {
        edits.front() = startingEdit(pinned.change.appliedTo(start.withBoard(start.change.drawn)));
        return;
    }
    while (edits.back()->generation == pinned.generation) {
        std::optional<Change> joined = edits.back()->change.followedBy(pinned.change);
        if (!joined) {
            break;
        }
        pinned.change = std::move(*joined);
        edits.pop_back();
    }
    Change& change = pinned.change;
    const World after = Change{change.rule, change.grid, change.mutation}.appliedTo(edits.back()->withBoard({}));
    if (change.replacesBoard) {
        change.drawn = validated(after.withBoard(change.drawn)).board;
    }
    Edit edit{std::move(pinned), after.rule, after.grid, after.mutation};
    edits.push_back(std::make_shared<const Edit>(std::move(edit)));
}

std::vector<PinnedChange> changesOf(std::span<const EditPtr> edits) {
    std::vector<PinnedChange> changes;
    changes.reserve(edits.size());
    for (const EditPtr& edit : edits) {
        changes.push_back({edit->generation, edit->change});
    }
    return changes;
}

} // namespace

std::optional<World> Edit::knownWorld() const {
    return change.replacesBoard ? std::optional{withBoard(change.drawn)} : std::nullopt;
}

Timeline::Timeline(const World& start) : Timeline(Edits{startingEdit(start)}) {}

std::size_t Timeline::indexAt(Generation generation) const {
    const auto after = std::ranges::upper_bound(*m_edits, generation, {}, &Edit::generation);
    return after == m_edits->begin() ? 0 : static_cast<std::size_t>(after - m_edits->begin()) - 1;
}

std::optional<Generation> Timeline::nextEditAfter(Generation generation) const {
    const auto after = std::ranges::upper_bound(*m_edits, generation, {}, &Edit::generation);
    return after == m_edits->end() ? std::nullopt : std::optional{(*after)->generation};
}

World Timeline::worldWith(Board cells, Generation generation) const {
    World world = editAt(generation)->withBoard(std::move(cells));
    world.generation = generation;
    return world;
}

std::span<const EditPtr> Timeline::editsAt(Generation generation) const {
    return std::ranges::equal_range(*m_edits, generation, {}, &Edit::generation);
}

Timeline Timeline::withEdit(Generation generation, const Change& change) const {
    return firstEdits(indexAt(generation) + 1).withEditsAdded({{generation, change}});
}

Timeline Timeline::withEdit(const World& edited) const {
    return withEdit(edited.generation, Change::toWorld(edited));
}

Timeline Timeline::withEditsAdded(std::vector<PinnedChange> changes) const {
    if (changes.empty()) {
        return *this;
    }
    if (!std::ranges::is_sorted(changes, {}, &PinnedChange::generation)) {
        std::ranges::stable_sort(changes, {}, &PinnedChange::generation);
    }
    // The later edits get a new past, and so must be new edits.
    const std::span<const EditPtr> kept = edits().first(indexAt(changes.front().generation) + 1);
    std::vector<PinnedChange> merged;
    std::ranges::merge(changesOf(edits().subspan(kept.size())), changes, std::back_inserter(merged), {},
                       &PinnedChange::generation, &PinnedChange::generation);
    Edits result{kept.begin(), kept.end()};
    for (PinnedChange& pinned : merged) {
        appendEdit(result, std::move(pinned));
    }
    return Timeline{std::move(result)};
}

Timeline Timeline::firstEdits(std::size_t count) const {
    if (count >= edits().size()) {
        return *this;
    }
    const std::span<const EditPtr> kept = edits().first(std::max<std::size_t>(count, 1));
    return Timeline{Edits{kept.begin(), kept.end()}};
}

Timeline Timeline::withoutEdit(std::size_t index) const {
    return firstEdits(index).withEditsAdded(changesOf(edits().subspan(index + 1)));
}

Timeline Timeline::withEditMoved(std::size_t index, Generation generation) const {
    const Edit& edit = *edits()[index];
    return edit.generation == generation ? *this : withoutEdit(index).withEditsAdded({{generation, edit.change}});
}

bool Timeline::operator==(const Timeline& other) const {
    return edits().size() == other.edits().size() && commonEditCount(*this, other) == edits().size();
}

std::size_t commonEditCount(const Timeline& a, const Timeline& b) {
    if (a.lastEdit() == b.lastEdit()) {
        return a.edits().size();
    }
    const auto isAlike = [](const EditPtr& ours, const EditPtr& theirs) {
        return ours == theirs || (ours->generation == theirs->generation && ours->change == theirs->change);
    };
    return static_cast<std::size_t>(std::ranges::mismatch(a.edits(), b.edits(), isAlike).in1 - a.edits().begin());
}

std::optional<Generation> forkOf(const Timeline& a, const Timeline& b) {
    const std::size_t common = commonEditCount(a, b);
    std::optional<Generation> fork;
    for (const std::span<const EditPtr> edits : {a.edits(), b.edits()}) {
        if (common < edits.size()) {
            fork = std::min(fork.value_or(Generation::last()), edits[common]->generation);
        }
    }
    return fork;
}

} // namespace chromalife
