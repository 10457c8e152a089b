#pragma once

#include "core/engine/tiles/BitPlane.h"
#include "core/engine/tiles/compiled/Gate.h"
#include "core/rules/Rule.h"

#include <vector>

namespace chromalife::tiles {

/// A two-state rule as few gates of three inputs each. Finding them takes up to a few milliseconds.
struct TernaryCircuit {
    /// The first nine are the cells of a block, by direction. The four below follow, and then the gates' outputs.
    using Signal = int;
    /// These add up to the number of live cells in the block. Each column is summed to two bits; `one` and `two` are
    /// the sum of the low bits, and `otherTwo` and `four` that of the high ones.
    static constexpr Signal one = directionCount;
    static constexpr Signal two = one + 1;
    static constexpr Signal otherTwo = one + 2;
    static constexpr Signal four = one + 3;
    static constexpr Signal firstGate = one + 4;

    struct Gate {
        GateTable table;
        std::array<Signal, 3> inputs;
    };

    static TernaryCircuit of(const Rule& rule);

    /// Which signals the result depends on.
    std::vector<bool> usedSignals() const;

    /// Each reads only earlier signals. The last one gives the result, and some others may be unused.
    std::vector<Gate> gates;
};

} // namespace chromalife::tiles
