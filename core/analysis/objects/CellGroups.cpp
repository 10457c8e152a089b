#include "core/analysis/objects/CellGroups.h"

#include "core/analysis/cells/Scan.h"

#include <bit>
#include <numeric>

namespace chromalife::analysis {

/// Which cells of a three by three block belong to which group.
struct CellGroups::BlockParts {
    std::array<GroupId, 9> groups{};
    std::array<Surroundings, 9> cells{};
    int count = 0;
};

CellGroups::CellGroups(Cells cells, const Grid& grid)
    : m_cells(std::move(cells)), m_grid(grid), m_groupOfCell(m_cells.size()) {
    std::iota(m_groupOfCell.begin(), m_groupOfCell.end(), 0);
    m_mergedInto = m_groupOfCell;
}

CellGroups::GroupId CellGroups::rootOf(GroupId group) {
    while (m_mergedInto[group] != group) {
        group = m_mergedInto[group] = m_mergedInto[m_mergedInto[group]];
    }
    return group;
}

void CellGroups::merge(GroupId a, GroupId b) {
    const GroupId kept = rootOf(a);
    if (const GroupId absorbed = rootOf(b); absorbed != kept) {
        m_mergedInto[absorbed] = kept;
        ++m_mergeCount;
    }
}

void CellGroups::mergeTouching() {
    forEachSite(m_cells.places, m_grid, [&](const Site& site) {
        if ((site.surroundings & centerBit) != 0) {
            const BlockParts parts = partsAt(site);
            for (int part = 1; part < parts.count; ++part) {
                merge(parts.groups[0], parts.groups[part]);
            }
        }
    });
}

void CellGroups::mergeWithin(Coordinate distance) {
    // The cells of a row that lie within `distance` of one column form at most two chains, so their ends are enough.
    const std::vector<Point>& places = m_cells.places;
    for (Coordinate rowsDown = 0; rowsDown <= distance; ++rowsDown) {
        std::size_t first = 0;
        std::size_t end = 0;
        for (std::size_t index = 0; index < places.size(); ++index) {
            while (first < places.size() && ReadingOrder{}(places[first], places[index] + Point{-distance, rowsDown})) {
                ++first;
            }
            while (end < places.size() && !ReadingOrder{}(places[index] + Point{distance, rowsDown}, places[end])) {
                ++end;
            }
            if (first < end) {
                merge(m_groupOfCell[first], m_groupOfCell[index]);
                merge(m_groupOfCell[first], m_groupOfCell[end - 1]);
            }
        }
    }
}

bool CellGroups::run(Steps steps, Stepper& stepper, const Job& job) {
    const std::size_t mergesBefore = m_mergeCount;
    for (Steps count = 0; count < steps && !job.isCanceled(); ++count) {
        if (stepper.rule().isPlain()) {
            stepPlain(stepper.rule());
        } else {
            stepGroupByGroup(stepper, job);
        }
    }
    return m_mergeCount != mergesBefore;
}

std::vector<std::pair<CellGroups::GroupId, Cells>> CellGroups::split() {
    std::vector<std::pair<GroupId, Cells>> parts;
    std::unordered_map<GroupId, std::size_t> partOfGroup;
    for (std::size_t index = 0; index < m_cells.size(); ++index) {
        const auto [entry, isNew] = partOfGroup.try_emplace(rootOf(m_groupOfCell[index]), parts.size());
        if (isNew) {
            parts.emplace_back(entry->first, Cells{.isOdd = m_cells.isOdd});
        }
        parts[entry->second].second.add(m_cells.places[index], m_cells.stateAt(index));
    }
    return parts;
}

std::vector<Cells> CellGroups::groups() {
    std::vector<Cells> result;
    for (auto& [group, cells] : split()) {
        result.push_back(std::move(cells));
    }
    return result;
}

CellGroups::BlockParts CellGroups::partsAt(const Site& site) {
    BlockParts parts;
    site.forEachCell([&](Surroundings bit, std::size_t index) {
        const GroupId group = rootOf(m_groupOfCell[index]);
        int part = 0;
        while (part < parts.count && parts.groups[part] != group) {
            ++part;
        }
        parts.count = std::max(parts.count, part + 1);
        parts.groups[part] = group;
        parts.cells[part] |= bit;
    });
    return parts;
}

void CellGroups::stepPlain(const Rule& rule) {
    std::vector<Point> places;
    std::vector<GroupId> owners;
    places.reserve(2 * m_cells.size());
    owners.reserve(2 * m_cells.size());
    forEachSite(m_cells.places, m_grid, [&](const Site& site) {
        const bool lives = rule.lives(site.surroundings);
        if (!lives && std::has_single_bit(site.surroundings)) {
            return;
        }
        const BlockParts parts = partsAt(site);
        int livesAlone = 0;
        GroupId owner = parts.groups[0];
        for (int part = 0; part < parts.count; ++part) {
            if (rule.lives(parts.cells[part])) {
                ++livesAlone;
                owner = parts.groups[part];
            }
        }
        for (int part = 1; part < parts.count && livesAlone != (lives ? 1 : 0); ++part) {
            merge(parts.groups[0], parts.groups[part]);
        }
        if (lives) {
            places.push_back(site.place);
            owners.push_back(owner);
        }
    });
    m_cells.places = std::move(places);
    m_groupOfCell = std::move(owners);
}

/// Steps the whole and each group alone. Wherever the two differ, the groups around that place affect each other.
void CellGroups::stepGroupByGroup(Stepper& stepper, const Job& job) {
    struct Outcome {
        CellState state = CellState::Dead;
        GroupId group = 0;
        int groupCount = 0; ///< That have a cell here when each is alone.
    };
    Cells next = stepper.stepped(m_cells, m_grid);
    const auto parts = split();
    std::vector<GroupId> owners(next.size(), parts.empty() ? 0 : parts.front().first);
    if (parts.size() > 1) {
        std::unordered_map<Point, Outcome> alone(next.size());
        for (const auto& [group, cells] : parts) {
            const Cells after = stepper.stepped(cells, m_grid);
            for (std::size_t index = 0; index < after.size(); ++index) {
                Outcome& outcome = alone[after.places[index]];
                outcome = {after.stateAt(index), group, outcome.groupCount + 1};
            }
        }
        std::unordered_map<Point, GroupId> groupAt;
        const auto mergeAt = [&](Point place) {
            for (std::size_t index = groupAt.size(); index < m_cells.size(); ++index) {
                groupAt[m_cells.places[index]] = m_groupOfCell[index];
            }
            return job.isCanceled() ? 0 : mergeAround(place, stepper.rule().range(), groupAt);
        };
        for (std::size_t index = 0; index < next.size(); ++index) {
            const auto found = alone.extract(next.places[index]);
            const bool agrees = found && found.mapped().groupCount == 1 && found.mapped().state == next.stateAt(index);
            owners[index] = agrees ? found.mapped().group : mergeAt(next.places[index]);
        }
        for (const auto& [place, outcome] : alone) {
            mergeAt(place);
        }
    }
    m_cells = std::move(next);
    m_groupOfCell = std::move(owners);
}

CellGroups::GroupId CellGroups::mergeAround(Point place, int range, const std::unordered_map<Point, GroupId>& groupAt) {
    std::optional<GroupId> merged;
    for (Coordinate y = place.y - range; y <= place.y + range; ++y) {
        for (Coordinate x = place.x - range; x <= place.x + range; ++x) {
            const Point seen =
                isPlainTorus(m_grid) ? wrapped(Point{x, y}, m_grid) : m_grid.cellSeenAt({x, y}).value_or(place);
            if (const auto found = groupAt.find(seen); found != groupAt.end()) {
                merged = merged.value_or(found->second);
                merge(*merged, found->second);
            }
        }
    }
    return merged.value_or(0);
}

std::vector<Cells> clustersOf(const Cells& cells, const Stepper& stepper) {
    CellGroups groups{cells, {}};
    groups.mergeWithin(stepper.reach());
    return groups.groups();
}

} // namespace chromalife::analysis
