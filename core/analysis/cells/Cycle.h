#pragma once

#include "core/analysis/Motion.h"
#include "core/analysis/cells/Stepper.h"

#include <optional>

namespace chromalife::analysis {

/// A box that holds every phase of an object, as it moves along at the object's mean velocity.
struct MovingBox {
    double left = 0;
    double top = 0;
    double right = 0;
    double bottom = 0;
};

/// One object that comes back by itself.
struct Cycle {
    Cells cells;
    Motion motion;
    MovingBox box;
    Grid grid;           ///< Unbounded, unless the object needs this grid's edges to be what it is.
    bool isWall = false; ///< Only fixed states of Investigator, and never a live cell.
};

/// Empty unless the cells are back within `maxPeriod` generations.
std::optional<Cycle> cycleOf(const Cells& cells, Steps maxPeriod, Stepper& stepper, const Grid& grid = {});

/// Whether two objects will ever be within `reach` of each other, if `b` starts moved by `offset`. It judges by their
/// boxes, so a near miss counts too. It ignores the axes on which `grid` ends.
bool mayMeet(const Cycle& a, const Cycle& b, Point offset, Coordinate reach, const Grid& grid = {});

/// An object in its place. Equal objects in the same phase share their cycle.
struct PlacedObject {
    Point offset;
    std::shared_ptr<const Cycle> cycle; ///< Null for cells that are no object.
};

/// Finds the cycles of groups of cells on the open plane, once for each shape.
class CycleCache {
public:
    CycleCache(Stepper& stepper, Steps maxPeriod) : m_stepper(stepper), m_maxPeriod(maxPeriod) {}

    /// `grid` is where the cells come from.
    PlacedObject objectOf(const Cells& cells, const Grid& grid = {});

private:
    Stepper& m_stepper;
    Steps m_maxPeriod;
    std::unordered_map<Cells, std::shared_ptr<const Cycle>, CellsHash> m_known;
};

/// Enough for the objects that turn up by themselves.
constexpr Steps longestCommonPeriod = 16;

} // namespace chromalife::analysis
