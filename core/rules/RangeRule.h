#pragma once

#include "core/base/Quantities.h"
#include "core/rules/Grid.h"

#include <vector>

namespace chromalife {

struct Orientation;

/// A weighted count of neighbors.
using NeighborSum = std::int64_t;

/// Both ends are included.
struct SumInterval {
    NeighborSum low = 0;
    NeighborSum high = 0;

    bool operator==(const SumInterval&) const = default;
};

class SumSet {
public:
    SumSet() = default;
    /// They may overlap and come in any order.
    explicit SumSet(std::vector<SumInterval> intervals);

    /// In rising order, with gaps between them.
    const std::vector<SumInterval>& intervals() const { return m_intervals; }
    bool contains(NeighborSum sum) const;

    bool operator==(const SumSet&) const = default;

private:
    std::vector<SumInterval> m_intervals;
};

struct SumConditions {
    SumSet birth;
    SumSet survival;

    bool operator==(const SumConditions&) const = default;
};

/// Each value is the letter that follows N in a rule.
enum class RangeShape : char {
    Moore = 'M',
    VonNeumann = 'N',
    Circle = 'C',
    Euclidean = '2',
    Checkerboard = 'B',
    AlignedCheckerboard = 'D',
    Cross = '+',
    Saltire = 'X',
    Star = '*',
    Hash = '#',
    Hexagonal = 'H',
    Asterisk = 'A',
    Tripod = '3',
    Triangular = 'L',
    Gaussian = 'G',
    Custom = '@',
    Weighted = 'W',
};

/// The shape of the cells that a custom or weighted neighborhood is meant for.
enum class Tiling { Square, Hexagonal, Triangular };

/// A Larger than Life rule. A cell's sum is weightAt(offset) * weightOf(state) over the cells within reach, itself and
/// those beyond a bounded plane (state 0) included. State 0 becomes 1 on a birth sum. State 1 stays on a survival sum.
/// Every other cell outside state 0 counts up, and from the last state to 0.
struct RangeRule {
    /// Which of the spellings ruleText uses: "R5,C0,M1,S34..58,B34..45,NM" or "R5,C0,S33-57,B34-45".
    enum class Notation { Intervals, Lists };

    static constexpr int maxRadius = 500;
    static constexpr int maxTriangularRadius = 250;
    static constexpr int maxGaussianRadius = 50;

    int radius = 1;
    int stateCount = 2;
    bool countsCenter = false; ///< M1.
    RangeShape shape = RangeShape::Moore;
    /// As they are written, B0 included; stepAt gives those to run.
    SumConditions conditions;
    /// For Custom and Weighted: the square of 2 * radius + 1 cells a side, in reading order.
    std::vector<int> weights;
    /// One for each state, or none if only state 1 counts.
    std::vector<int> stateWeights;
    Tiling tiling = Tiling::Square;
    Notation notation = Notation::Lists;

    /// The neighborhood's box around (0,0).
    Rect reach() const;
    /// 0 for a cell that does not count. M is taken into account. The offset is within reach().
    int weightAt(Point offset) const;
    int weightOf(int state) const { return stateWeights.empty() ? static_cast<int>(state == 1) : stateWeights[state]; }

    bool isTriangular() const { return shape == RangeShape::Triangular || tiling == Tiling::Triangular; }
    /// Whether this cell's neighborhood is upside down: its neighbor at (x, y) has weightAt({x, -y}).
    bool isFlippedAt(Point place, const Grid& grid) const;

    /// The sum of weightAt. It takes time by the area.
    NeighborSum totalWeight() const;
    /// No sum lies outside it. It takes time by the area.
    SumInterval possibleSums() const;

    bool isSymmetric(Orientation orientation) const;

    bool hasB0() const;
    bool alternates() const;
    /// The conditions that take a board from `generation` to the next. They give no birth in empty space, and may hold
    /// negative sums. Without B0 they are `conditions`.
    SumConditions stepAt(Generation generation) const;

    bool operator==(const RangeRule&) const = default;
};

} // namespace chromalife
