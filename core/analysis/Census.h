#pragma once

#include "core/analysis/Motion.h"
#include "core/board/Combine.h"

#include <string>
#include <vector>

namespace chromalife {

/// All objects of one type.
struct CensusEntry {
    std::string apgcode; ///< Empty for a huge object, and for one with more than one state.
    std::string name;    ///< In English; empty if it has none.
    Motion motion;       ///< Of the specimen.
    Board specimen;      ///< One of them, at (0,0) and at an even generation.
    std::int64_t count = 0;
    Board cells; ///< All of them, at the generation at which the board has settled.
    /// Tells the type from any other under the same rule, like an apgcode. Empty for a huge object.
    std::string key;
};

/// The most numerous first.
using Census = std::vector<CensusEntry>;

inline Board allCellsOf(const Census& census) {
    Board cells;
    for (const CensusEntry& entry : census) {
        cells = overlaid(cells, entry.cells);
    }
    return cells;
}

} // namespace chromalife
