#pragma once

#include "core/board/Color.h"

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace chromalife::hashlife {

/// Names a square of cells in a Store, where equal squares have equal ids. 0 is the empty square of any size.
using Id = std::uint32_t;

constexpr Id emptyId = 0;
/// Set in a leaf's id, beside its index.
constexpr Id leafFlag = Id{1} << 31;
/// Set in what stands for a result that is still being computed.
constexpr Id pendingFlag = Id{1} << 30;
constexpr Id unknownId = ~Id{0};

constexpr bool isKnown(Id id) {
    return (id & pendingFlag) == 0;
}

/// Top left, top right, bottom left, bottom right.
using Quad = std::array<Id, 4>;

/// A Quad in two words, which compilers keep in registers.
struct PackedQuad {
    PackedQuad() = default;
    PackedQuad(Id a, Id b, Id c, Id d) : top(a | std::uint64_t{b} << 32), bottom(c | std::uint64_t{d} << 32) {}
    explicit PackedQuad(const Quad& quad) : PackedQuad(quad[0], quad[1], quad[2], quad[3]) {}

    bool isEmpty() const { return (top | bottom) == 0; }
    /// 0 if there is none.
    std::uint64_t differenceFrom(const Quad& quad) const {
        const PackedQuad other{quad};
        return (top ^ other.top) | (bottom ^ other.bottom);
    }
    Quad unpacked() const {
        return {static_cast<Id>(top), static_cast<Id>(top >> 32), static_cast<Id>(bottom),
                static_cast<Id>(bottom >> 32)};
    }

    std::uint64_t top = 0;
    std::uint64_t bottom = 0;
};

/// A number of generations within one square, which may be larger than the universe.
using Span = std::uint64_t;

/// The center half of a square of this level can be known this far ahead.
constexpr Span fullSpan(int level) {
    return Span{1} << (level - 2);
}

constexpr int leafLevel = 5;
constexpr int leafSize = 1 << leafLevel;
constexpr int leafCells = leafSize * leafSize;

/// Column x is bit x. The rows lie in eight layers of four, to match those of an InterleavedPlane.
using LeafRows = std::array<std::uint32_t, leafSize>;

constexpr int leafSlotOf(int y) {
    return (y & 7) << 2 | y >> 3;
}

/// 32 by 32 cells of two states. StateBaseCase keeps 8 by 8 cells of more states in the same bytes.
struct LeafView {
    const LeafRows& rows;
    Color color;                   ///< Of all live cells, unless there are `colors`.
    std::span<const Color> colors; ///< One for each live cell in reading order, or none.
};

/// A leaf on its way into a Store.
struct LeafDraft {
    /// Where to write the colors, of which `colorCount` then count.
    Color* colorRoom() {
        colors.resize(leafCells);
        return colors.data();
    }

    alignas(64) LeafRows rows{};
    Color color; ///< Of all live cells, if `colorCount` is 0.
    std::uint32_t colorCount = 0;
    std::vector<Color> colors;

    // These two are set by Store::prepare().
    std::uint32_t hash = 0;
    bool isEmpty = true;
};

/// Four smaller squares, and what is known about the future of their center.
struct Branch {
    Quad parts;
    Id result;  ///< After the full span, unless it is pending or unknownId.
    Id partial; ///< After `partialSpan` generations, where that is not 0.
    Span partialSpan : 63;
    bool wasReused : 1; ///< Since the last collection, which therefore tries to keep it.
};

/// A square centered on (0,0).
struct Root {
    Id id = emptyId;
    int level = leafLevel + 2;
};

/// Thrown out of work that has to stop, which leaves the store sound.
struct Interrupted {};

} // namespace chromalife::hashlife
