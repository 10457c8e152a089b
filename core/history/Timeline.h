#pragma once

#include "core/history/Change.h"

#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace chromalife {

/// A change that is made once the run has reached a generation.
struct PinnedChange {
    Generation generation;
    Change change;

    bool operator==(const PinnedChange&) const = default;
};

/// A change in its place on a timeline, with the rule, grid and mutation that hold from there on.
struct Edit : PinnedChange {
    Rule rule;
    Grid grid;
    Mutation mutation;

    /// The world at the edit's generation, given its cells.
    World withBoard(Board cells) const { return {std::move(cells), rule, grid, mutation, generation}; }
    /// The world that it leaves, if that takes no replay.
    std::optional<World> knownWorld() const;
};

/// Timelines share an edit only if they share all before it too. So it decides every generation up to the next edit,
/// and caches are keyed by its address.
using EditPtr = std::shared_ptr<const Edit>;

/// A starting world and the edits made along the way. An immutable value; a copy costs a pointer.
class Timeline {
public:
    Timeline() : Timeline(World{}) {}
    explicit Timeline(const World& start);

    /// In order of generation. The first is the start, and is alone at its generation. Edits at one generation are
    /// joined wherever one change can do both.
    std::span<const EditPtr> edits() const { return *m_edits; }
    World start() const { return m_edits->front()->withBoard(m_edits->front()->change.drawn); }
    Generation firstGeneration() const { return m_edits->front()->generation; }
    const EditPtr& lastEdit() const { return m_edits->back(); }
    /// The edit that `generation` follows from: the last one at or before it, or else the start.
    const EditPtr& editAt(Generation generation) const { return (*m_edits)[indexAt(generation)]; }
    std::size_t indexAt(Generation generation) const;
    /// Those at exactly this generation.
    std::span<const EditPtr> editsAt(Generation generation) const;
    std::optional<Generation> nextEditAfter(Generation generation) const;
    /// The world at `generation`, given its cells.
    World worldWith(Board cells, Generation generation) const;

    /// Drops the edits after `generation`, which is not before the start, and adds this one.
    [[nodiscard]] Timeline withEdit(Generation generation, const Change& change) const;
    /// Likewise for an edit that leaves this very world.
    [[nodiscard]] Timeline withEdit(const World& edited) const;
    /// Adds each after the edits at its generation, and keeps the later ones. Changes before the start are made to
    /// the start. In order of generation, they take linear time.
    [[nodiscard]] Timeline withEditsAdded(std::vector<PinnedChange> changes) const;
    /// The start counts as one, and always stays.
    [[nodiscard]] Timeline firstEdits(std::size_t count) const;
    /// `index` is into edits(), and above 0.
    [[nodiscard]] Timeline withoutEdit(std::size_t index) const;
    [[nodiscard]] Timeline withEditMoved(std::size_t index, Generation generation) const;

    /// True for equal edits, shared or not.
    bool operator==(const Timeline& other) const;

private:
    using Edits = std::vector<EditPtr>;

    explicit Timeline(Edits edits) : m_edits(std::make_shared<const Edits>(std::move(edits))) {}

    std::shared_ptr<const Edits> m_edits;
};

/// How many edits, the start included, two timelines begin with alike.
std::size_t commonEditCount(const Timeline& a, const Timeline& b);

/// The first generation at which two timelines part; empty if they are equal.
std::optional<Generation> forkOf(const Timeline& a, const Timeline& b);

} // namespace chromalife
