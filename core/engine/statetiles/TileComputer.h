#pragma once

#include "core/engine/statetiles/GridWrapping.h"
#include "core/engine/statetiles/StateField.h"
#include "core/engine/statetiles/StateTally.h"
#include "core/engine/transitions/NewbornColors.h"
#include "core/engine/transitions/Transition.h"
#include "core/rules/World.h"

namespace chromalife::states {

/// What all tiles share in one step.
struct StepContext {
    StateField& field;
    const Grid& grid;
    const GridWrapping& wrapping;
    Phase phase;
    bool isOddStep;
};

/// Computes the next generation of one tile at a time, in buffers of its own. Each thread has one.
class TileComputer {
public:
    TileComputer(const Rule& rule, std::unique_ptr<Transition> transition);

    /// Does the tile's work. Adds its changes to `tally`, unless that is null. If it throws, nothing has changed.
    void compute(StateTile& tile, const StepContext& step, StateTally* tally);

private:
    /// Cells of a tile, and the index in the buffers at which they are seen.
    struct Source {
        const StateTile* tile;
        Rect cells;
        std::ptrdiff_t index;
    };

    Patch gatherStates(const StateTile& tile, const Rect& box, const StepContext& step);
    const Color* gatherColors(const Patch& patch, Color common);
    void clearBeside(const Patch& patch, const Rect& box, const Rect& inGrid) const;
    Rect storeColors(StateTile& tile, const Patch& patch, const Rect& box, StateField& field);

    Rule m_rule;
    int m_range;
    std::unique_ptr<Transition> m_transition;
    std::optional<NewbornColors> m_newbornColors;

    std::vector<GridWrapping::View> m_views;
    std::vector<Source> m_sources;
    std::vector<State> m_cells;
    std::vector<State> m_next;
    std::vector<Color> m_colors;
};

} // namespace chromalife::states
