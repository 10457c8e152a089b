#include "core/analysis/circuits/CatalystRun.h"

#include "core/analysis/circuits/ShapeMatcher.h"

#include <algorithm>

namespace chromalife::analysis {
namespace {

/// Still lifes may end as others, which further signals may restore. Oscillators must be back as they were.
void checkForEnd(CatalystRun& reaction, const Catalyst& catalyst, Stepper& stepper) {
    const Steps time = reaction.age();
    const Cells& cells = reaction.history.back();
    const bool isStill = catalyst.period() == 1;
    std::vector<Signal> ships = shipsIn(isStill ? cells : subtracted(cells, catalyst.at(time)), time);
    if (!std::ranges::all_of(ships, [&](const Signal& ship) { return catalyst.isLeftBy(ship, time); })) {
        return;
    }
    Cells rest = subtracted(cells, cellsOf(ships, time));
    if (rest == catalyst.at(time) || (isStill && stepper.stepped(rest, 2) == rest)) {
        reaction.hasEnded = true;
        reaction.rest = std::move(rest);
        reaction.ships = std::move(ships);
    }
}

} // namespace

Catalyst::Catalyst(const Cells& cells, Steps period, Stepper& stepper) : m_phases{cells}, m_box(boundsOf(cells)) {
    while (std::ssize(m_phases) < period) {
        m_phases.push_back(stepper.stepped(m_phases.back()));
        m_box = m_box.united(boundsOf(m_phases.back()));
    }
}

bool Catalyst::isLeftBy(const Signal& ship, Steps time, int sense) const {
    const Rect box = boundsOf(ship.cellsAt(time));
    const Rect near = m_box.grown(3);
    const Point heading{ship.shift().x * sense, ship.shift().y * sense};
    return (heading.x > 0 && box.left > near.right) || (heading.x < 0 && box.right < near.left) ||
           (heading.y > 0 && box.top > near.bottom) || (heading.y < 0 && box.bottom < near.top);
}

CatalystRun catalystRunFrom(std::vector<Cells> history, const Catalyst& catalyst, Steps limit, Stepper& stepper) {
    const Steps checkInterval = catalyst.period() == 1 ? 8 : catalyst.period();
    CatalystRun reaction{std::move(history)};
    while (!reaction.hasEnded && reaction.age() < limit && !catalyst.isOverrunBy(reaction.history.back())) {
        reaction.history.push_back(stepper.stepped(reaction.history.back()));
        if (reaction.age() % checkInterval == 0) {
            checkForEnd(reaction, catalyst, stepper);
        }
    }
    return reaction;
}

Cells bodyOf(const Signal& herschel, Steps time) {
    const Cells cells = herschel.cellsAt(time);
    return subtracted(cells, cellsOf(shipsIn(cells, time), time));
}

} // namespace chromalife::analysis
