#pragma once

#include "core/engine/tiles/Directions.h"
#include "core/rules/Rule.h"

#include <vector>

namespace chromalife::tiles {

/// A two-state rule as a list of gates that compute the next generation of a whole tile with bitwise operations. The
/// gates are the nodes of the rule's reduced binary decision diagram, from its leaves to its root.
struct RuleCircuit {
    /// What the planes are that `Gate::input` numbers.
    enum class Inputs {
        Conway, ///< No gates; the kernel has this rule built in.
        Count,  ///< 0 to 3 are the bits of the number of live cells in the three by three block; 4 is its center.
        Cells,  ///< The nine cells, by direction.
    };

    /// The index of a plane that gates read or write. The first two are constant: all 0, and all 1.
    using Signal = std::uint8_t;
    static constexpr Signal never = 0;
    static constexpr Signal always = 1;
    /// No reduced diagram of nine inputs has more nodes.
    static constexpr int maxSignals = 143;

    /// Each bit of `output` becomes that of `ifSet` where the input has a 1, and that of `ifClear` elsewhere.
    struct Gate {
        std::uint8_t input;
        Signal ifClear;
        Signal ifSet;
        Signal output;
    };

    explicit RuleCircuit(Rule source);

    Rule rule;
    Inputs inputs = Inputs::Conway;
    std::vector<Gate> gates;
    Signal result = never; ///< The plane that holds the next generation after the last gate.
    /// The neighbors whose colors a newborn blends.
    Sides parents = allSides & ~sideOf(here);
    /// Whether all eight neighbors count and every birth has exactly three live ones, which allows a faster blend.
    bool hasAlwaysThreeParents = true;
};

} // namespace chromalife::tiles
