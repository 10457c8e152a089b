#pragma once

#include <array>
#include <cstdint>

namespace chromalife::tiles {

/// Any function of three bits a, b and c: its result for them is bit 4a + 2b + c.
using GateTable = std::uint8_t;

/// The functions that just give a, b and c. Any other table is the same expression of these.
constexpr GateTable gateA = 0xf0;
constexpr GateTable gateB = 0xcc;
constexpr GateTable gateC = 0xaa;
constexpr std::array<GateTable, 3> gateInputs{gateA, gateB, gateC};
constexpr GateTable gateAlways = 0xff;

/// Applies `table` to each bit of the words.
template <typename Bits>
constexpr Bits applyGate(GateTable table, const Bits& a, const Bits& b, const Bits& c) {
    Bits result{};
    for (int entry = 0; entry < 8; ++entry) {
        if ((table >> entry & 1) != 0) {
            result |= ((entry & 4) != 0 ? a : ~a) & ((entry & 2) != 0 ? b : ~b) & ((entry & 1) != 0 ? c : ~c);
        }
    }
    return result;
}

/// AndNot is `~left & right`.
enum class BinaryGate { And, Or, Xor, AndNot };

/// The shortest way to compute a table with two-input gates, for processors that have no others.
struct Formula {
    /// 0 for the three inputs and for `gateAlways`, which have no parts.
    int gateCount = 0;
    BinaryGate gate = BinaryGate::And;
    GateTable left = 0;
    GateTable right = 0;
};

const Formula& formulaOf(GateTable table);

} // namespace chromalife::tiles
