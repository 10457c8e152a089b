#include "tests/support/Reference.h"

#include "core/board/BoardBuilder.h"
#include "core/rules/NextCell.h"
#include "core/rules/RangeRule.h"

#include <unordered_map>
#include <utility>

namespace chromalife::test {
namespace {

/// A value for each place on the plane. The places are hashed in small squares, and the last square is kept at hand.
template <typename Value>
class PlaceMap {
public:
    Value& operator[](Point place) {
        const Point corner{place.x & -side, place.y & -side};
        if (m_square == nullptr || corner != m_corner) {
            m_corner = corner;
            m_square = &m_squares[corner];
        }
        return (*m_square)[(place.y - corner.y) * side + (place.x - corner.x)];
    }

private:
    static constexpr Coordinate side = 16;
    using Square = std::array<Value, side * side>;

    std::unordered_map<Point, Square> m_squares;
    Point m_corner;
    Square* m_square = nullptr;
};

/// One generation. B0 is run as it is written, on the true cells, and not through Rule::stepAt as the engines do.
class ReferenceStep {
public:
    explicit ReferenceStep(const World& world)
        : m_world(world), m_rule(world.rule), m_range(world.rule.rangeRule()),
          m_isInverted(m_rule.isBackgroundAlive(world.generation)),
          m_willBeInverted(m_rule.isBackgroundAlive(world.generation + 1)) {
        world.board.visitCells([&](Point place, Cell cell) { m_cells[place] = cell; });
        const Rect reach = m_range != nullptr ? m_range->reach() : Rect{-1, -1, 1, 1};
        for (Coordinate y = reach.top; y <= reach.bottom; ++y) {
            for (Coordinate x = reach.left; x <= reach.right; ++x) {
                m_offsets.push_back({x, y});
            }
        }
    }

    Board nextBoard() const {
        PlaceMap<bool> isDone;
        BoardBuilder next;
        m_world.board.visitCells([&](Point place, Cell /*cell*/) {
            for (const Point offset : m_offsets) {
                const std::optional<Point> seen = m_world.grid.cellSeenAt(place + offset);
                if (seen && !std::exchange(isDone[*seen], true)) {
                    next.set(*seen, nextAt(*seen));
                }
            }
        });
        return next.build();
    }

private:
    Cell seenAt(Point place) const {
        const std::optional<Point> seen = m_world.grid.cellSeenAt(place);
        return seen ? m_cells[*seen] : Cell{};
    }

    int trueState(Cell cell) const { return m_isInverted ? 1 - numberOf(cell.state()) : numberOf(cell.state()); }

    int weightAt(Point place, Point offset) const {
        if (m_range != nullptr) {
            return m_range->weightAt({offset.x, m_range->isFlippedAt(place, m_world.grid) ? -offset.y : offset.y});
        }
        return (surroundingsBit(offset) & static_cast<Surroundings>(m_rule.neighborhood())) != 0 ? 1 : 0;
    }

    bool isAliveNext(Point place, int state) const {
        if (m_range != nullptr) {
            NeighborSum sum = 0;
            for (const Point offset : m_offsets) {
                sum += NeighborSum{weightAt(place, offset)} * m_range->weightOf(trueState(seenAt(place + offset)));
            }
            return (state == 0 ? m_range->conditions.birth : m_range->conditions.survival).contains(sum);
        }
        Surroundings surroundings = 0;
        for (const Point offset : m_offsets) {
            surroundings |= trueState(seenAt(place + offset)) == 1 ? surroundingsBit(offset) : 0;
        }
        return m_rule.lives(surroundings);
    }

    int nextStateAt(Point place) const {
        if (m_rule.hasMarks() || m_rule.ruleTable()) {
            StateBlock block{};
            std::ranges::transform(m_offsets, block.begin(),
                                   [&](Point offset) { return seenAt(place + offset).state(); });
            return numberOf(nextState(m_rule, block));
        }
        const int state = trueState(seenAt(place));
        const int older = state == 0 ? 0 : (state + 1) % m_rule.stateCount();
        const int next = state <= 1 && isAliveNext(place, state) ? 1 : older;
        return m_willBeInverted ? 1 - next : next;
    }

    Color childColor(Point place) const {
        std::array<int, 3> sums{};
        int parents = 0;
        for (const Point offset : m_offsets) {
            const Cell cell = weightAt(place, offset) != 0 ? seenAt(place + offset) : Cell{};
            if (cell.state() == CellState::Alive) {
                sums = {sums[0] + cell.color().red(), sums[1] + cell.color().green(), sums[2] + cell.color().blue()};
                ++parents;
            }
        }
        const auto mean = [&](int sum) { return parents == 0 ? 255 : (2 * sum + parents) / (2 * parents); };
        const Color child{mean(sums[0]), mean(sums[1]), mean(sums[2])};
        return child.isAlive() ? child : Color{1, 1, 1};
    }

    Cell nextAt(Point place) const {
        const CellState next = stateNumbered(nextStateAt(place));
        const Cell before = seenAt(place);
        const bool isBorn = next == CellState::Alive && before.state() != CellState::Alive;
        return m_rule.cell(next, isBorn ? childColor(place) : before.color());
    }

    const World& m_world;
    const Rule& m_rule;
    const RangeRule* m_range;
    bool m_isInverted;
    bool m_willBeInverted;
    mutable PlaceMap<Cell> m_cells;
    std::vector<Point> m_offsets;
};

} // namespace

World referenceStep(const World& world, Steps steps) {
    World result = world;
    for (Steps step = 0; step < steps; ++step) {
        result.board = ReferenceStep{result}.nextBoard();
        result.generation = result.generation + 1;
        if (const auto mutated = result.mutation.at(result.generation, result.grid, result.board.bounds())) {
            result.board = result.board.with(mutated->cell, result.rule.cell(CellState::Alive, mutated->color));
        }
    }
    return result;
}

} // namespace chromalife::test
