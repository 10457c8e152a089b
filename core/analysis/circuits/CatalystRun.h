#pragma once

#include "core/analysis/cells/Stepper.h"
#include "core/analysis/circuits/Signal.h"

#include <vector>

namespace chromalife::analysis {

/// Cells that stay in place and repeat, at any time.
class Catalyst {
public:
    Catalyst(const Cells& cells, Steps period, Stepper& stepper);

    Steps period() const { return std::ssize(m_phases); }
    const Cells& at(Steps time) const { return m_phases[time % period()]; }
    /// Whether a ship is clear of all phases and flies away, or with `sense` -1, has yet to come near.
    bool isLeftBy(const Signal& ship, Steps time, int sense = 1) const;
    /// Whether so many cells are more than a reaction that recovers would have.
    bool isOverrunBy(const Cells& cells) const { return cells.size() > 2 * m_phases.front().size() + 400; }

private:
    std::vector<Cells> m_phases;
    Rect m_box;
};

/// A catalyst and a signal, run until only ships leave.
struct CatalystRun {
    std::vector<Cells> history; ///< From time 0.
    bool hasEnded = false;
    Cells rest;                ///< What stays once it has ended.
    std::vector<Signal> ships; ///< What leaves.

    Steps age() const { return std::ssize(history) - 1; }
    bool restores(const Catalyst& catalyst) const { return hasEnded && rest == catalyst.at(0); }
};

/// Goes on from the last of `history`, up to time `limit`.
CatalystRun catalystRunFrom(std::vector<Cells> history, const Catalyst& catalyst, Steps limit, Stepper& stepper);

/// The cells of a Herschel at `time`, without the glider that it has given off by then.
Cells bodyOf(const Signal& herschel, Steps time);

} // namespace chromalife::analysis
