#pragma once

#include "core/analysis/cells/Cycle.h"
#include "core/base/Job.h"
#include "core/rules/World.h"

#include <optional>
#include <vector>

namespace chromalife::analysis {

/// The still lifes, oscillators and spaceships that cells are now, even if they are about to collide. Those that keep
/// together count as one. Empty if there is anything else, or if it is canceled.
std::optional<std::vector<Cycle>> presentObjects(const Cells& cells, Stepper& stepper, const Job& job);

/// The cells of a world on the open plane, at other times.
class TimeShifter {
public:
    TimeShifter(const World& world, const Job& job);

    bool isMadeOfObjects() const { return m_groups.has_value(); }
    /// Each object as it would be by itself. Other cells are run, so they can only go forward. Empty if canceled.
    std::optional<Board> after(Steps steps, const Job& job) const;

private:
    struct Group {
        Motion motion;
        Board cells;
    };

    World m_world;
    std::optional<std::vector<Group>> m_groups;
};

/// Empty if it is canceled or out of reach.
std::optional<Board> boardAfterRun(const World& world, Steps steps, const Job& job);

} // namespace chromalife::analysis
