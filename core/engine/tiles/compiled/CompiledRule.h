#pragma once

#include "core/engine/tiles/WorkTile.h"
#include "core/engine/tiles/compiled/InstructionSet.h"
#include "core/rules/Rule.h"

namespace chromalife::tiles {

/// A rule as machine code, which keeps a whole window of a tile in registers.
class CompiledRule {
public:
    /// Null on InstructionSet::Other, and where the system refuses to run generated code.
    static std::unique_ptr<const CompiledRule> of(const Rule& rule, InstructionSet instructions);

    /// Does for one tile what a CellKernel does. There must be at least one row.
    Footprint step(const AwakeTile& awake, Phase phase) const {
        WorkTile& tile = *awake.tile;
        return (tile.inside ? m_atEdge : m_inland)(tile.cells[phase], tile.around[west]->cells[phase],
                                                   tile.around[east]->cells[phase], tile.cells[phase ^ 1], awake.rows,
                                                   tile.inside);
    }

private:
    using Function = Footprint (*)(const BitPlane& own, const BitPlane& west, const BitPlane& east, BitPlane& next,
                                   RowSet rows, const BitPlane* inside);

    std::shared_ptr<const void> m_code;
    Function m_inland = nullptr;
    Function m_atEdge = nullptr;
};

} // namespace chromalife::tiles
