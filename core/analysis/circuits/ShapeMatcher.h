#pragma once

#include "core/analysis/cells/Cells.h"

#include <array>
#include <cstdint>
#include <vector>

namespace chromalife::analysis {

/// Cells, each with the three by three block around it.
class CellsInContext {
public:
    explicit CellsInContext(Cells cells);

    const Cells& cells() const { return m_cells; }
    Surroundings surroundingsAt(std::size_t index) const { return m_surroundings[index]; }
    /// Whether `shape`, moved by `offset`, is among the cells, and no other cell touches it.
    bool hasAlone(const CellsInContext& shape, Point offset) const;

private:
    Cells m_cells;
    std::vector<std::uint16_t> m_surroundings;
};

/// Finds any of a list of shapes in one pass, wherever no other cell touches them.
class ShapeMatcher {
public:
    struct Match {
        std::size_t shape = 0; ///< Counts the shapes in the order in which they were added.
        Point offset;
    };

    /// It must have cells.
    void add(Cells shape);
    const Cells& shape(std::size_t index) const { return m_shapes[index].cells(); }
    /// In reading order.
    std::vector<Match> matchesIn(const CellsInContext& cells) const;

private:
    std::vector<CellsInContext> m_shapes;
    std::array<std::vector<std::size_t>, 512> m_shapesByFirstBlock;
};

// The next two ignore states.
bool includes(const Cells& cells, const Cells& some);
Cells subtracted(const Cells& cells, const Cells& some);

} // namespace chromalife::analysis
