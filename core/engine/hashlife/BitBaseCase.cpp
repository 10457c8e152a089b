#include "core/engine/hashlife/BitBaseCase.h"

namespace chromalife::hashlife {
namespace {

using tiles::Plane;
using tiles::Word;

constexpr int centerLeafOffset = leafSize / 2;

/// `parents` is a set of directions.
Color newborn(const Block& block, int x, int y, tiles::Sides parents) {
    static constexpr std::array<int, tiles::directionCount> dx{-1, 0, 1, -1, 0, 1, -1, 0, 1};
    static constexpr std::array<int, tiles::directionCount> dy{-1, -1, -1, 0, 0, 0, 1, 1, 1};
    ColorBlend blend;
    for (; parents != 0; parents &= parents - 1) {
        const int direction = std::countr_zero(parents);
        blend.add(block.colorAt(x + dx[direction], y + dy[direction]));
    }
    return blend.mean();
}

} // namespace

BitBaseCase::BitBaseCase(Store& store, const Rule& rule) : m_store(store), m_step(rule.stepAt(Generation{0})) {
    if (rule.alternates()) {
        m_oddStep.emplace(rule.stepAt(Generation{1}));
    }
}

void BitBaseCase::advance(const Quad& leaves, int generations, bool isOddStep, LeafDraft& result) {
    m_block.load(m_store, leaves);
    if (m_oddStep) {
        for (int done = 0; done < generations; ++done) {
            (isOddStep == (done % 2 == 0) ? *m_oddStep : m_step).run(m_block, 1);
        }
    } else if (m_block.isOneColor()) {
        m_step.run(m_block, generations);
    } else {
        advanceInColor(generations);
    }
    m_block.copyLeaf(centerLeafOffset, centerLeafOffset, result);
}

Id BitBaseCase::center(const Quad& leaves) {
    m_block.load(m_store, leaves);
    m_block.copyLeaf(centerLeafOffset, centerLeafOffset, m_draft);
    return m_store.intern(m_draft);
}

Quad BitBaseCase::quadrantsOf(const Tile& tile) {
    m_block.load(tile);
    Quad quad{};
    for (int index = 0; index < 4; ++index) {
        m_block.copyLeaf(index % 2 * leafSize, index / 2 * leafSize, m_draft);
        quad[index] = m_store.intern(m_draft);
    }
    return quad;
}

Tile BitBaseCase::tileOf(const Quad& quadrants) {
    m_block.load(m_store, quadrants);
    return m_block.tile();
}

void BitBaseCase::advanceInColor(int generations) {
    // Only cells that can still reach the center need colors. Those of the dead are never read, so one plane will do.
    for (int margin = leafSize / 2 - generations + 1; margin <= leafSize / 2; ++margin) {
        const Plane before = m_block.cells();
        m_step.run(m_block, 1);
        const Word columns = bitSpan(margin, Tile::size - 2 * margin);
        for (int y = margin; y < Tile::size - margin; ++y) {
            for (Word born = m_block.cells().row(y) & ~before.row(y) & columns; born != 0; born &= born - 1) {
                const int x = std::countr_zero(born);
                const auto three = [&](int row) { return static_cast<tiles::Sides>(before.row(row) >> (x - 1) & 7); };
                const tiles::Sides alive = three(y - 1) | three(y) << 3 | three(y + 1) << 6;
                m_block.setColor(x, y, newborn(m_block, x, y, alive & m_step.circuit.parents));
            }
        }
    }
}

} // namespace chromalife::hashlife
