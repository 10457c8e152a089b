#pragma once

#include "core/engine/tiles/compiled/TernaryCircuit.h"

namespace chromalife::tiles {

/// The vector instructions that step one window of a tile: as many whole rows as a vector has words.
struct VectorProgram {
    /// The planes that a program reads.
    enum class Source { Own, West, East, Next, Inside };

    enum class Kind {
        // The same in each word. They stay in registers of their own.
        FirstColumn,
        LastColumn,
        AllColumns,

        Load,    ///< The window of `source`, moved down by `detail` rows.
        Ternary, ///< `detail` is the GateTable. In a register, the result takes the place of the first input.
        Binary,  ///< `detail` is the BinaryGate.
        // Of each word, by `detail` bits.
        ShiftLeft,
        ShiftRight,
        RotateLeft,

        // Only once registers are assigned.
        Copy,
        Spill,  ///< To the place number `detail` on the stack.
        Reload, ///< From there.
    };

    /// At first the index of the instruction that computes it, and later a register.
    using Value = int;
    static constexpr Value none = -1;

    struct Instruction {
        auto operator<=>(const Instruction&) const = default;

        Kind kind;
        std::array<Value, 3> inputs{none, none, none};
        int detail = 0;
        Source source = Source::Own;
        Value output = none;
    };

    struct Options {
        bool hasTernaryGates;
        /// Whether the cells outside Source::Inside stay as they are.
        bool isAtEdge;
    };

    static VectorProgram of(const TernaryCircuit& circuit, Options options);

    /// The same on the registers below `count`. A constant is in the register `count` plus the number of its Kind.
    VectorProgram inRegisters(int count) const;

    std::vector<Instruction> instructions;
    /// The window's next generation, and what Source::Next holds there so far.
    Value result = none;
    Value old = none;
    int spillPlaces = 0;
};

} // namespace chromalife::tiles
