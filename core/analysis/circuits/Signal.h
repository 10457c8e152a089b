#pragma once

#include "core/analysis/cells/Cells.h"
#include "core/board/Transform.h"

#include <optional>
#include <vector>

// What travels between the parts of a circuit.
namespace chromalife {

enum class SignalKind { Glider, LightweightShip, MiddleweightShip, HeavyweightShip, Herschel, BHeptomino };

/// The usual shape of its kind, turned `way`, lies at `place` at `time`. A ship is never mirrored and has a time from 0
/// to 3, so each flight has one Signal. A B-heptomino is known only at its `time`.
struct Signal {
    SignalKind kind = SignalKind::Glider;
    Orientation way;
    Point place;
    Steps time = 0;

    static constexpr Steps shipPeriod = 4;
    /// A Herschel is known from its usual great-grandparent until it has given off its first glider.
    static constexpr Steps youngestHerschel = -3;
    static constexpr Steps oldestHerschel = 21;

    bool isShip() const { return kind != SignalKind::Herschel && kind != SignalKind::BHeptomino; }
    /// How far a ship moves in a period.
    Point shift() const;
    analysis::Cells cellsAt(Steps when) const;
    Point middleAt(Steps when) const { return analysis::boundsOf(cellsAt(when)).center(); }

    [[nodiscard]] Signal delayed(Steps steps) const;
    /// Turned about the cell (0,0), and then moved.
    [[nodiscard]] Signal placed(Orientation turn, Point offset) const;
    /// By how many generations this ship follows `leader`. Empty unless they are of a kind and share a lane.
    std::optional<Steps> lagBehind(const Signal& leader) const;

    bool operator==(const Signal&) const = default;
};

namespace analysis {

/// The turns without a mirror.
constexpr std::array<Orientation, 4> quarterTurns{Orientation{}, Orientation::clockwise(), Orientation::halfTurn(),
                                                  Orientation::counterclockwise()};

/// Whether signals can be told by their shapes, and parts can be turned.
bool carriesSignals(const Rule& rule);

/// The signals that no other cell touches, if these are the cells at `time`.
std::vector<Signal> signalsIn(const Cells& cells, Steps time);
std::vector<Signal> shipsIn(const Cells& cells, Steps time);
Cells cellsOf(const std::vector<Signal>& signals, Steps time);

/// Turned about the cell (0,0), and then moved.
Cells placed(Cells cells, Orientation turn, Point offset);

} // namespace analysis
} // namespace chromalife
