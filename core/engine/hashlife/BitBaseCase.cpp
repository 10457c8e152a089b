#include "core/engine/hashlife/BitBaseCase.h"

namespace chromalife::hashlife {
namespace {

using tiles::Word;

constexpr int centerLeafOffset = leafSize / 2;

/// For each set of directions, how far the first three are from the center, in a block's reading order.
constexpr auto firstThreeOffsets = [] {
    std::array<std::array<std::int8_t, 3>, tiles::allSides + 1> table{};
    for (tiles::Sides sides = 0; sides < table.size(); ++sides) {
        for (tiles::Sides rest = sides; std::int8_t& entry : table[sides]) {
            const Point offset = tiles::offsetOf(rest == 0 ? tiles::here : std::countr_zero(rest));
            entry = static_cast<std::int8_t>(offset.y * Tile::size + offset.x);
            rest &= rest - 1;
        }
    }
    return table;
}();

/// `place` counts in reading order, and `parents` is a set of directions.
Color newborn(const Block& block, int place, tiles::Sides parents) {
    ColorBlend blend;
    for (; parents != 0; parents &= parents - 1) {
        blend.add(block.colorAt(place + firstThreeOffsets[parents][0]));
    }
    return blend.mean();
}

/// The same for exactly three parents, in less than half the instructions.
Color newbornOfThree(const Block& block, int place, tiles::Sides parents) {
    std::uint32_t all = 0;
    std::uint32_t green = 0;
#pragma GCC unroll 3
    for (const std::int8_t offset : firstThreeOffsets[parents]) {
        const std::uint32_t rgb = block.colorAt(place + offset).rgb();
        all += rgb;
        green += rgb & 0xff00;
    }
    const std::uint32_t redAndBlue = all - green;
    const auto mean = [](std::uint32_t sum) { return (sum + 1) / 3; };
    return Color::fromRgb(mean(redAndBlue >> 16) << 16 | mean(green >> 8) << 8 | mean(redAndBlue & 0xffff)).keptAlive();
}

/// Colors the cells that are born at least `margin` from the rim. Whether a row has births, and how many, cannot be
/// predicted, so neither loop branches on that.
template <Color Newborn(const Block&, int, tiles::Sides)>
void colorBirths(Block& block, const Tile::Rows& before, const Tile::Rows& now, int margin, tiles::Sides parents) {
    const Word columns = bitSpan(margin, Tile::size - 2 * margin);
    Tile::Rows births;
    std::array<int, Tile::size> rows;
    std::size_t rowCount = 0;
#pragma GCC unroll 2
    for (int y = margin; y < Tile::size - margin; ++y) {
        const Word born = now[y] & ~before[y] & columns;
        births[rowCount] = born;
        rows[rowCount] = y;
        rowCount += static_cast<std::size_t>(born != 0);
    }
    for (std::size_t index = 0; index < rowCount;) {
        const Word born = births[index];
        const int x = std::countr_zero(born);
        const int y = rows[index];
        const Word rest = born & (born - 1);
        births[index] = rest;
        index += static_cast<std::size_t>(rest == 0);

        const auto three = [&](int row) { return static_cast<tiles::Sides>(before[row] >> (x - 1) & 7); };
        const tiles::Sides alive = three(y - 1) | three(y) << 3 | three(y + 1) << 6;
        const int place = y * Tile::size + x;
        block.setColor(place, Newborn(block, place, alive & parents));
    }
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
    const auto color = m_step.circuit.hasAlwaysThreeParents ? colorBirths<newbornOfThree> : colorBirths<newborn>;
    std::array<Tile::Rows, 2> rows;
    m_block.copyRows(rows[0]);
    for (int done = 0; done < generations; ++done) {
        m_step.run(m_block, 1);
        Tile::Rows& now = rows[1 - done % 2];
        m_block.copyRows(now);
        color(m_block, rows[done % 2], now, leafSize / 2 - generations + 1 + done, m_step.circuit.parents);
    }
}

} // namespace chromalife::hashlife
