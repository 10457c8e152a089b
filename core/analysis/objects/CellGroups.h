#pragma once

#include "core/analysis/cells/Stepper.h"

namespace chromalife::analysis {

struct Site;

/// Cells that each belong to a group, at first to one of their own. A newborn joins its parents' group, and groups
/// merge when they affect each other.
class CellGroups {
public:
    CellGroups(Cells cells, const Grid& grid);

    /// Merges groups that touch by a side or a corner, also across joined edges.
    void mergeTouching();
    /// Merges groups with cells at most `distance` apart along both axes.
    void mergeWithin(Coordinate distance);
    /// Returns whether any groups merged.
    bool run(Steps steps, Stepper& stepper, const Job& job);

    std::vector<Cells> groups();

private:
    using GroupId = std::uint32_t;
    struct BlockParts;

    GroupId rootOf(GroupId group);
    void merge(GroupId a, GroupId b);
    /// With the id of each.
    std::vector<std::pair<GroupId, Cells>> split();

    BlockParts partsAt(const Site& site);
    void stepPlain(const Rule& rule);
    void stepGroupByGroup(Stepper& stepper, const Job& job);
    /// Merges the groups that the cell at `place` sees, and returns the result.
    GroupId mergeAround(Point place, int range, const std::unordered_map<Point, GroupId>& groupAt);

    Cells m_cells;
    Grid m_grid;
    std::vector<GroupId> m_groupOfCell;
    std::vector<GroupId> m_mergedInto;
    std::size_t m_mergeCount = 0;
};

/// Groups of cells that share no neighbor with any other group, on the open plane.
std::vector<Cells> clustersOf(const Cells& cells, const Stepper& stepper);

} // namespace chromalife::analysis
