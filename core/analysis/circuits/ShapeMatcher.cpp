#include "core/analysis/circuits/ShapeMatcher.h"

#include "core/analysis/cells/Scan.h"

#include <algorithm>
#include <iterator>

namespace chromalife::analysis {

CellsInContext::CellsInContext(Cells cells) : m_cells(std::move(cells)) {
    m_surroundings.reserve(m_cells.size());
    forEachSite(m_cells.places, Grid{}, [this](const Site& site) {
        if ((site.surroundings & centerBit) != 0) {
            m_surroundings.push_back(static_cast<std::uint16_t>(site.surroundings));
        }
    });
}

bool CellsInContext::hasAlone(const CellsInContext& shape, Point offset) const {
    const std::vector<Point>& places = m_cells.places;
    auto next = places.begin();
    for (std::size_t index = 0; index < shape.m_cells.size(); ++index, ++next) {
        const Point wanted = shape.m_cells.places[index] + offset;
        if (next != places.end() && *next != wanted) {
            next = std::lower_bound(next, places.end(), wanted, ReadingOrder{});
        }
        const auto found = static_cast<std::size_t>(next - places.begin());
        if (next == places.end() || *next != wanted || m_surroundings[found] != shape.m_surroundings[index] ||
            m_cells.stateAt(found) != shape.m_cells.stateAt(index)) {
            return false;
        }
    }
    return m_cells.isOdd == shape.m_cells.isOdd;
}

void ShapeMatcher::add(Cells shape) {
    m_shapes.emplace_back(std::move(shape));
    m_shapesByFirstBlock[m_shapes.back().surroundingsAt(0)].push_back(m_shapes.size() - 1);
}

std::vector<ShapeMatcher::Match> ShapeMatcher::matchesIn(const CellsInContext& cells) const {
    std::vector<Match> matches;
    for (std::size_t index = 0; index < cells.cells().size(); ++index) {
        for (const std::size_t candidate : m_shapesByFirstBlock[cells.surroundingsAt(index)]) {
            const Point offset = cells.cells().places[index] - shape(candidate).places.front();
            if (cells.hasAlone(m_shapes[candidate], offset)) {
                matches.push_back({candidate, offset});
            }
        }
    }
    return matches;
}

bool includes(const Cells& cells, const Cells& some) {
    return std::ranges::includes(cells.places, some.places, ReadingOrder{});
}

Cells subtracted(const Cells& cells, const Cells& some) {
    Cells rest;
    std::ranges::set_difference(cells.places, some.places, std::back_inserter(rest.places), ReadingOrder{});
    return rest;
}

} // namespace chromalife::analysis
