#include "core/analysis/cells/Stepper.h"

#include "core/analysis/cells/Scan.h"

#include <new>

namespace chromalife::analysis {

std::span<const Symmetry> Stepper::symmetries() {
    if (m_symmetries.empty()) {
        m_symmetries = symmetriesOf(m_rule);
    }
    return m_symmetries;
}

Cells Stepper::stepped(const Cells& cells, const Grid& grid) {
    if (m_rule.isPlain()) {
        Cells next;
        next.places.reserve(2 * cells.size());
        forEachSite(cells.places, grid, [&](const Site& site) {
            if (m_rule.lives(site.surroundings)) {
                next.places.push_back(site.place);
            }
        });
        return next;
    }
    constexpr Coordinate longestKnownSide = 256;
    constexpr std::size_t mostKnownCells = 1 << 20;
    const Rect box = boundsOf(cells);
    if (std::max(box.width(), box.height()) > longestKnownSide || !grid.area().contains(box.grown(m_rule.range()))) {
        return steppedByEngine(cells, grid);
    }
    const Point anchor = anchorOf(cells, grid);
    Cells shape = moved(cells, -anchor);
    auto known = m_known.find(shape);
    if (known == m_known.end()) {
        if (m_knownCells > mostKnownCells) {
            m_known.clear();
            m_knownCells = 0;
        }
        Cells next = steppedByEngine(shape, {});
        m_knownCells += shape.size() + next.size();
        known = m_known.emplace(std::move(shape), std::move(next)).first;
    }
    return moved(known->second, anchor);
}

Cells Stepper::stepped(Cells cells, Steps steps, const Grid& grid) {
    for (Steps step = 0; step < steps; ++step) {
        cells = stepped(cells, grid);
    }
    return cells;
}

Cells Stepper::steppedByEngine(const Cells& cells, const Grid& grid) {
    if (!m_engine) {
        m_engine = makeReportingEngine();
    }
    const Generation now{cells.isOdd ? 1 : 0};
    m_engine->load({toBoard(cells), m_rule, grid, {}, now});
    const AdvanceEnd end = m_engine->advanceTo(now + 1);
    if (end == AdvanceEnd::OutOfMemory) {
        throw std::bad_alloc{};
    }
    // Cells at the edge of the universe cannot go on, and must not pass for a still life.
    return end == AdvanceEnd::Reached ? cellsOf(m_engine->world()) : Cells{};
}

Point Stepper::anchorOf(const Cells& cells, const Grid& grid) const {
    const Point corner = boundsOf(cells).topLeft();
    const Point gridCorner = grid.area(Rect::ofSize({}, 1, 1)).topLeft();
    return canRepeat(m_rule, 0, corner - gridCorner) ? corner : corner - Point{1, 0};
}

Cells Stepper::normalized(Cells cells, const Grid& grid) const {
    const Point anchor = anchorOf(cells, grid);
    return moved(std::move(cells), -anchor);
}

bool canRepeat(const Rule& rule, Steps period, Point shift) {
    return (period % 2 == 0 || !rule.alternates()) && ((shift.x ^ shift.y) % 2 == 0 || !rule.isTriangular());
}

Population costOfCell(const Rule& rule) {
    return rule.isPlain() ? 1 : 8;
}

std::unique_ptr<Engine> makeReportingEngine() {
    return makeEngine({.kind = EngineKind::Tiles, .threads = 1, .memory = megabytes(512)});
}

} // namespace chromalife::analysis
