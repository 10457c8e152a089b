#pragma once

#include "core/engine/hashlife/BaseCase.h"
#include "core/engine/transitions/NewbornColors.h"
#include "core/engine/transitions/StateTraits.h"
#include "core/engine/transitions/Transition.h"

namespace chromalife::hashlife {

/// For the rules of range 1 that have more states: leaves of 8 by 8 cells at one byte each. A step costs too much for
/// larger leaves, which repeat less often.
class StateBaseCase final : public BaseCase {
public:
    StateBaseCase(Store& store, const Rule& rule);

    int level() const override { return stateLeafLevel + 1; }
    void advance(const Quad& leaves, int generations, bool isOddStep, LeafDraft& result) override;
    Id center(const Quad& leaves) override;
    Quad quadrantsOf(const Tile& tile) override;
    Tile tileOf(const Quad& quadrants) override;

private:
    static constexpr int stateLeafLevel = 3;
    static constexpr int leafSide = 1 << stateLeafLevel;
    static constexpr int blockSide = 2 * leafSide;
    static constexpr int centerIndex = leafSide / 2 * (blockSide + 1);
    static constexpr std::size_t blockRoom = blockSide * blockSide + states::patchSlack;

    /// Cells in rows. Without `colors`, they all have the one `color`.
    struct Area {
        states::State* cells;
        Color* colors;
        Color color;
        std::ptrdiff_t stride;

        Area from(std::ptrdiff_t index) const {
            return {cells + index, colors ? colors + index : nullptr, color, stride};
        }
        Area quadrant(int index, int side) const { return from(index / 2 * side * stride + index % 2 * side); }
    };

    Area loadBlock(const Quad& leaves);
    void load(Id square, int side, const Area& area) const;
    void loadLeaf(Id leaf, const Area& area) const;
    Quad storeQuadrants(const Area& area, int side);
    Id storeLeaf(const Area& area);
    void copyLeaf(const Area& area, LeafDraft& leaf) const;

    Store& m_store;
    states::StateTraits m_traits;
    std::unique_ptr<states::Transition> m_transition;
    states::NewbornColors m_newbornColors;
    LeafDraft m_draft;

    /// Four leaves side by side, in one generation and the next.
    alignas(64) std::array<std::array<states::State, blockRoom>, 2> m_blocks{};
    std::array<Color, blockRoom> m_blockColors;
    std::array<states::State, std::size_t{Tile::size} * Tile::size> m_tile{};
    std::array<Color, std::size_t{Tile::size} * Tile::size> m_tileColors;
};

} // namespace chromalife::hashlife
