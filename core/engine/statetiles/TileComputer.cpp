#include "core/engine/statetiles/TileComputer.h"

#include "core/engine/transitions/ByteWords.h"
#include "core/rules/RangeRule.h"

#include <utility>

namespace chromalife::states {
namespace {

/// The columns that are stepped start and end on multiples of this.
constexpr Coordinate columnGroup = 16;

/// Rows of a fixed width are copied without a call.
template <typename Item, typename Width>
void copyRowsOf(const Item* from, std::ptrdiff_t fromStride, Item* to, std::ptrdiff_t toStride, Width width,
                Coordinate height) {
#pragma GCC unroll 4
    for (Coordinate y = 0; y < height; ++y) {
        std::memcpy(to + y * toStride, from + y * fromStride, width * sizeof(Item));
    }
}

template <typename Item>
void copyRows(const Item* from, std::ptrdiff_t fromStride, Item* to, std::ptrdiff_t toStride, const Rect& size) {
    const auto copy = [&](auto width) { copyRowsOf(from, fromStride, to, toStride, width, size.height()); };
    if (size.width() == 1) {
        copy(std::integral_constant<std::size_t, 1>{});
    } else if (size.width() == Tile::size) {
        copy(std::integral_constant<std::size_t, Tile::size>{});
    } else {
        copy(static_cast<std::size_t>(size.width()));
    }
}

/// The box of the patch's next cells that differ from `old`. The search goes inward from each side, and so ends soon.
Rect differingBox(const Patch& patch, const State* old, std::ptrdiff_t oldStride) {
    const auto differences = [&](Coordinate x, Coordinate y) {
        return wordAt(patch.next + y * patch.stride + x) ^ wordAt(old + y * oldStride + x);
    };
    const auto isRowSame = [&](Coordinate y) {
        ByteWord any = 0;
        for (Coordinate x = 0; x < patch.width; x += columnGroup) {
            any |= differences(x, y) | differences(x + cellsPerWord, y);
        }
        return any == 0;
    };
    Rect box{0, 0, patch.width - cellsPerWord, patch.height - 1};
    while (box.top <= box.bottom && isRowSame(box.top)) {
        ++box.top;
    }
    if (box.isEmpty()) {
        return {};
    }
    while (isRowSame(box.bottom)) {
        --box.bottom;
    }
    const auto firstDifferences = [&](Coordinate& x, Coordinate step) {
        for (;; x += step) {
            ByteWord any = 0;
#pragma GCC unroll 4
            for (Coordinate y = box.top; y <= box.bottom; ++y) {
                any |= differences(x, y);
            }
            if (any != 0) {
                return any;
            }
        }
    };
    const ByteWord leftmost = firstDifferences(box.left, cellsPerWord);
    const ByteWord rightmost = firstDifferences(box.right, -cellsPerWord);
    return {box.left + firstNonzeroByte(leftmost), box.top, box.right + lastNonzeroByte(rightmost), box.bottom};
}

/// Returns the box of the cells that differ from those that they replace.
Rect storeStates(StateTile& tile, const Patch& patch, const Rect& box, Phase next) {
    State* const old = tile.cellAt(box.topLeft(), next);
    const Rect changed = differingBox(patch, old, tile.side);
    copyRows(patch.next + changed.top * patch.stride, patch.stride, old + changed.top * tile.side, tile.side,
             {box.left, changed.top, box.right, changed.bottom});
    return changed.translated(box.topLeft());
}

void tallyChanges(const StateTile& tile, const Patch& patch, const Rect& box, const StepContext& step,
                  StateTally& tally) {
    for (int y = 0; y < patch.height; ++y) {
        const Point start = box.topLeft() + Point{0, y};
        const State* old = tile.cellAt(start, step.phase ^ 1);
        const State* other = tile.cellAt(start, step.phase);
        const State* now = patch.next + y * patch.stride;
        for (int first = 0; first < patch.width; first += cellsPerWord) {
            for (ByteWord rest = nonzeroBytes(wordAt(old + first) ^ wordAt(now + first)); rest != 0; rest &= rest - 1) {
                const int x = first + firstNonzeroByte(rest);
                tally.change(start + Point{x, 0}, old[x], now[x], other[x], step.field.traits());
            }
        }
    }
}

} // namespace

TileComputer::TileComputer(const Rule& rule, std::unique_ptr<Transition> transition)
    : m_rule(rule), m_range(rule.range()), m_transition(std::move(transition)) {}

void TileComputer::compute(StateTile& tile, const StepContext& step, StateTally* tally) {
    const Rect box{tile.work.left & -columnGroup, tile.work.top, tile.work.right | (columnGroup - 1), tile.work.bottom};
    const Rect inGrid = box.intersected(step.wrapping.area());
    const Patch patch = gatherStates(tile, box, step);
    m_transition->step(patch);
    clearBeside(patch, box, inGrid);

    const Rect recolored = storeColors(tile, patch, box, step.field);
    if (tally) {
        tallyChanges(tile, patch, box, step, *tally);
    }
    const Phase next = step.phase ^ 1;
    tile.changed = storeStates(tile, patch, box, next).united(recolored).united(tile.disturbed);
    tile.areLeavesStale[next] = tile.areLeavesStale[next] || !tile.changed.isEmpty();
    tile.work = tile.disturbed = {};
}

Patch TileComputer::gatherStates(const StateTile& tile, const Rect& box, const StepContext& step) {
    const Rect window = box.grown(m_range);
    const std::ptrdiff_t stride = window.width();
    const auto size = static_cast<std::size_t>(stride * window.height());
    if (m_cells.size() < size + patchSlack) {
        m_next.resize(size + patchSlack);
        m_cells.resize(size + patchSlack);
    }
    std::fill_n(m_cells.begin(), size, 0);

    m_sources.clear();
    step.wrapping.findSeenBy(box.intersected(step.wrapping.area()), m_views);
    for (const GridWrapping::View& view : m_views) {
        step.field.forEachPart(view.cells, [&](Point corner, const Rect& part) {
            if (const StateTile* owner = step.field.find(corner, tile)) {
                const Point place = part.topLeft() + view.offset - window.topLeft();
                const std::ptrdiff_t index = place.y * stride + place.x;
                m_sources.push_back({owner, part, index});
                copyRows(owner->cellAt(part.topLeft(), step.phase), owner->side, &m_cells[index], stride, part);
            }
        });
    }
    const std::ptrdiff_t first = m_range * stride + m_range;
    const RangeRule* wide = m_rule.rangeRule();
    return {&m_cells[first],
            &m_next[first],
            static_cast<int>(box.width()),
            static_cast<int>(box.height()),
            stride,
            wide != nullptr && wide->isFlippedAt(box.topLeft(), step.grid),
            step.isOddStep};
}

/// Cells beyond the grid stay in state 0.
void TileComputer::clearBeside(const Patch& patch, const Rect& box, const Rect& inGrid) const {
    for (int y = 0; y < patch.height && box != inGrid; ++y) {
        State* row = patch.next + y * patch.stride;
        std::fill(row, row + (inGrid.left - box.left), 0);
        std::fill(row + (inGrid.right + 1 - box.left), row + patch.width, 0);
    }
}

/// Where no tile is, no cell is in state 1, so those colors are never used.
const Color* TileComputer::gatherColors(const Patch& patch, Color common) {
    m_colors.resize(m_cells.size());
    for (const auto& [owner, cells, index] : m_sources) {
        if (owner->colors.empty()) {
            for (Coordinate y = 0; y < cells.height(); ++y) {
                std::fill_n(&m_colors[index + y * patch.stride], cells.width(), common);
            }
        } else {
            copyRows(&owner->colors[owner->indexOf(cells.topLeft())], owner->side, &m_colors[index], patch.stride,
                     cells);
        }
    }
    return &m_colors[patch.cells - m_cells.data()];
}

/// Returns the box of the newborns whose color is not the one that their place last had.
Rect TileComputer::storeColors(StateTile& tile, const Patch& patch, const Rect& box, StateField& field) {
    if (std::ranges::all_of(m_sources, [](const Source& source) { return source.tile->colors.empty(); })) {
        return {};
    }
    if (!m_newbornColors) {
        m_newbornColors.emplace(m_rule);
    }
    const auto births = m_newbornColors->find(patch, gatherColors(patch, field.commonColor()));
    if (tile.colors.empty()) {
        if (std::ranges::all_of(births, [&](const auto& birth) { return birth.color == field.commonColor(); })) {
            return {};
        }
        tile.addedColors = field.newColorPlane();
    }
    Color* const colors = &(tile.colors.empty() ? tile.addedColors : tile.colors)[tile.indexOf(box.topLeft())];
    Rect recolored{patch.width, patch.height, -1, -1};
    for (const auto& [x, y, color] : births) {
        if (std::exchange(colors[y * tile.side + x], color) != color) {
            recolored = {std::min<Coordinate>(recolored.left, x), std::min<Coordinate>(recolored.top, y),
                         std::max<Coordinate>(recolored.right, x), y};
        }
    }
    return recolored.translated(box.topLeft());
}

} // namespace chromalife::states
