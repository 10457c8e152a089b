#include "core/analysis/Separation.h"

#include "core/analysis/Scan.h"

#include <cmath>
#include <numeric>
#include <unordered_map>

namespace chromalife::analysis {
namespace {

/// Cells that each belong to a family. The newborn join their parents', and families merge when they affect each other.
class Families {
public:
    Families(Cells cells, const Grid& grid)
        : m_cells(std::move(cells)), m_grid(grid), m_labels(m_cells.size()), m_parents(m_cells.size()) {
        std::iota(m_labels.begin(), m_labels.end(), 0);
        m_parents = m_labels;
    }

    /// Merges the families around each site that has all the bits of `required`.
    void mergeAround(Surroundings required) {
        forEachSite(m_cells, m_grid, [&](const Site& site) {
            if ((site.surroundings & required) == required) {
                merge(sharesAt(site));
            }
        });
    }

    /// Returns whether any families merged.
    bool run(Steps steps, const Rule& rule, const Job& job) {
        const std::size_t mergesBefore = m_mergeCount;
        for (Steps count = 0; count < steps && !job.isCanceled(); ++count) {
            step(rule);
        }
        return m_mergeCount != mergesBefore;
    }

    std::vector<Cells> groups() {
        std::vector<Cells> result;
        std::unordered_map<Label, std::size_t> groupOf;
        for (std::size_t index = 0; index < m_cells.size(); ++index) {
            const auto [entry, isNew] = groupOf.try_emplace(rootOf(m_labels[index]), result.size());
            if (isNew) {
                result.emplace_back();
            }
            result[entry->second].push_back(m_cells[index]);
        }
        return result;
    }

private:
    using Label = std::uint32_t;

    /// Which cells of a site's block belong to which family.
    struct Shares {
        std::array<Label, 9> labels{};
        std::array<Surroundings, 9> cells{};
        int count = 0;
    };

    Label rootOf(Label label) {
        while (m_parents[label] != label) {
            label = m_parents[label] = m_parents[m_parents[label]];
        }
        return label;
    }

    Shares sharesAt(const Site& site) {
        Shares shares;
        site.forEachCell([&](Surroundings bit, std::size_t index) {
            const Label label = rootOf(m_labels[index]);
            int share = 0;
            while (share < shares.count && shares.labels[share] != label) {
                ++share;
            }
            shares.count = std::max(shares.count, share + 1);
            shares.labels[share] = label;
            shares.cells[share] |= bit;
        });
        return shares;
    }

    void merge(const Shares& shares) {
        for (int share = 1; share < shares.count; ++share) {
            m_parents[shares.labels[share]] = shares.labels[0];
            ++m_mergeCount;
        }
    }

    void step(const Rule& rule) {
        Cells cells;
        std::vector<Label> labels;
        cells.reserve(2 * m_cells.size());
        labels.reserve(2 * m_cells.size());
        forEachSite(m_cells, m_grid, [&](const Site& site) {
            const bool lives = rule.lives(site.surroundings);
            if (!lives && std::has_single_bit(site.surroundings)) {
                return;
            }
            const Shares shares = sharesAt(site);
            int livesAlone = 0;
            Label owner = shares.labels[0];
            for (int share = 0; share < shares.count; ++share) {
                if (rule.lives(shares.cells[share])) {
                    ++livesAlone;
                    owner = shares.labels[share];
                }
            }
            if (livesAlone != (lives ? 1 : 0)) {
                merge(shares);
            }
            if (lives) {
                cells.push_back(site.place);
                labels.push_back(owner);
            }
        });
        m_cells = std::move(cells);
        m_labels = std::move(labels);
    }

    Cells m_cells;
    Grid m_grid;
    std::vector<Label> m_labels;
    std::vector<Label> m_parents;
    std::size_t m_mergeCount = 0;
};

bool fitsIn(const Piece& piece, const Rect& area) {
    const Envelope& envelope = piece.cycle->envelope;
    const auto cell = [](double value) { return static_cast<Coordinate>(value); };
    return area.contains(Rect{cell(std::floor(envelope.left)), cell(std::floor(envelope.top)),
                              cell(std::ceil(envelope.right)), cell(std::ceil(envelope.bottom))}
                             .translated(piece.offset));
}

std::shared_ptr<const Cycle> shared(std::optional<Cycle> cycle) {
    return cycle ? std::make_shared<const Cycle>(std::move(*cycle)) : nullptr;
}

std::optional<std::vector<Piece>> piecesOf(const std::vector<Cells>& groups, Steps window, const Rule& rule,
                                           const Grid& grid) {
    std::unordered_map<Cells, std::shared_ptr<const Cycle>, CellsHash> known;
    std::vector<Piece> pieces;
    for (const Cells& group : groups) {
        const Cells flat = unwrapped(group, grid);
        const auto [entry, isNew] = known.try_emplace(normalized(flat));
        if (isNew) {
            entry->second = shared(cycleOf(entry->first, window, rule));
        }
        Piece piece{boundsOf(flat).topLeft(), entry->second};
        if (!grid.isUnbounded() && (!piece.cycle || (grid.edges == Edges::Dead && !fitsIn(piece, grid.area())))) {
            piece = {{}, shared(cycleOf(group, window, rule, grid))};
        }
        if (!piece.cycle) {
            return std::nullopt;
        }
        pieces.push_back(std::move(piece));
    }
    return pieces;
}

} // namespace

std::optional<Separation> separated(const Cells& cells, Steps window, Steps maxRounds, const World& world,
                                    const Job& job) {
    Families families{cells, world.grid};
    families.mergeAround(centerBit);
    // In the first round, sparks that began as families of their own die out. A merger can make further ones necessary
    // in earlier phases, so the families are right only after a whole round without any.
    for (Steps round = 1; round <= maxRounds && !job.isCanceled(); ++round) {
        if (!families.run(window, world.rule, job) && !job.isCanceled()) {
            if (auto pieces = piecesOf(families.groups(), window, world.rule, world.grid)) {
                return Separation{round * window, std::move(*pieces)};
            }
            break;
        }
    }
    return std::nullopt;
}

bool stayApart(std::span<const Piece> pieces, const Grid& grid) {
    const auto keepsCourse = [&](Point shift) {
        const bool avoidsEdges = (shift.x == 0 || grid.width == 0) && (shift.y == 0 || grid.height == 0);
        return avoidsEdges || isPlainTorus(grid);
    };
    return std::ranges::all_of(pieces, [&](const Piece& ship) {
        const Motion& motion = ship.cycle->motion;
        const auto isInTheWay = [&](const Piece& other) {
            return !motion.hasVelocityOf(other.cycle->motion) &&
                   mayMeet(*ship.cycle, *other.cycle, other.offset - ship.offset, grid);
        };
        return !motion.travels() || (keepsCourse(motion.shift) && std::ranges::none_of(pieces, isInTheWay));
    });
}

Cells extrapolated(std::span<const Piece> pieces, Steps steps, const Rule& rule, const Grid& grid) {
    std::unordered_map<const Cycle*, Cells> phases;
    Cells cells;
    for (const auto& [offset, cycle] : pieces) {
        const auto [entry, isNew] = phases.try_emplace(cycle.get());
        if (isNew) {
            const PeriodCount count{steps, cycle->motion.period};
            entry->second = moved(stepped(cycle->cells, count.rest, rule, cycle->grid), count.shiftOf(cycle->motion));
        }
        for (const Point cell : entry->second) {
            cells.push_back(cell + offset);
        }
    }
    std::ranges::sort(cells, ReadingOrder{});
    return wrapped(std::move(cells), grid);
}

std::vector<Cells> clustersOf(const Cells& cells) {
    Families families{cells, {}};
    families.mergeAround(0);
    return families.groups();
}

} // namespace chromalife::analysis
