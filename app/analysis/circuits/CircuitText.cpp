#include "app/analysis/circuits/CircuitText.h"

#include "app/common/text/Numbers.h"

#include <QLocale>

#include <cmath>

namespace chromalife {
namespace {

QString shortDecimal(double number) {
    // Adding 0 turns a negative zero into a plain one.
    return QLocale{}.toString(std::round(number * 100) / 100 + 0.0, 'f', QLocale::FloatingPointShortest);
}

} // namespace

QString CircuitText::ofHeading(Point heading) {
    if (heading.x != 0 && heading.y != 0 && std::abs(heading.x) != std::abs(heading.y)) {
        return tr("along (%1, %2)").arg(localized(heading.x), localized(heading.y));
    }
    if (heading.y == 0) {
        return heading.x > 0 ? tr("east") : tr("west");
    }
    if (heading.y < 0) {
        const QString diagonal = heading.x > 0 ? tr("northeast") : tr("northwest");
        return heading.x == 0 ? tr("north") : diagonal;
    }
    const QString diagonal = heading.x > 0 ? tr("southeast") : tr("southwest");
    return heading.x == 0 ? tr("south") : diagonal;
}

QString CircuitText::ofKind(SignalKind kind) {
    switch (kind) {
    case SignalKind::Glider: return tr("Glider");
    case SignalKind::LightweightShip: return tr("Lightweight spaceship");
    case SignalKind::MiddleweightShip: return tr("Middleweight spaceship");
    case SignalKind::HeavyweightShip: return tr("Heavyweight spaceship");
    case SignalKind::BHeptomino: return tr("B-heptomino");
    case SignalKind::Herschel: break;
    }
    return tr("Herschel");
}

QString CircuitText::ofSignal(const Signal& signal) {
    //: A kind of spaceship, and a direction such as "southeast".
    return signal.isShip() ? tr("%1, heading %2").arg(ofKind(signal.kind), ofHeading(signal.shift()))
                           : ofKind(signal.kind);
}

QString CircuitText::ofFlight(const Flight& flight) {
    return (flight.isOdd() ? tr("Heading %1, lane %2, timing %3, odd parity")
                           : tr("Heading %1, lane %2, timing %3, even parity"))
        .arg(ofHeading(flight.heading), localized(flight.lane), localized(flight.timing));
}

QStringList CircuitText::ofFlights(const std::vector<Flight>& flights) {
    QStringList lines;
    for (const Flight& flight : flights) {
        lines += ofFlight(flight);
    }
    if (flights.size() != 2) {
        return lines;
    }
    const FlightRelation relation = relationOf(flights[0], flights[1]);
    const Point heading = flights[0].heading;
    if (relation.separation) {
        const bool isDiagonal = std::abs(heading.x) == std::abs(heading.y);
        lines += (isDiagonal ? tr("Separation in half-diagonals: %1") : tr("Separation in lanes: %1"))
                     .arg(shortDecimal(*relation.separation));
    }
    if (relation.delay) {
        lines += (relation.kind == FlightRelation::Kind::Crossing ? tr("Delay of the second at the crossing: %1")
                                                                  : tr("Delay of the second: %1"))
                     .arg(shortDecimal(*relation.delay));
    }
    return lines;
}

QStringList CircuitText::ofPart(const Part& part, std::optional<Steps> repeatTime) {
    QStringList lines{tr("Input: %1").arg(ofSignal(part.input))};
    for (const PartOutput& output : part.outputs) {
        lines += tr("Output: %1, delay %2").arg(ofSignal(output.signal), localized(part.delayOf(output)));
    }
    if (part.inputsPerCycle > 1) {
        lines += tr("Inputs for each cycle: %1").arg(localized(part.inputsPerCycle));
    }
    if (part.period > 1) {
        lines += tr("Period: %1").arg(localized(part.period));
    }
    if (repeatTime) {
        lines += tr("Repeat time: %1").arg(localized(*repeatTime));
    }
    return lines;
}

QStringList CircuitText::ofOutputs(const SignalMap& outputs) {
    constexpr std::size_t mostListed = 12;
    QStringList lines;
    for (const Stream& stream : std::span{outputs.streams}.first(std::min(mostListed, outputs.streams.size()))) {
        if (const std::optional<Flight> flight = flightOf(stream.leader, outputs.generation)) {
            const QString kind = ofKind(stream.leader.kind);
            //: A kind of spaceship, a number of generations, and "Heading southeast, lane 3, …".
            lines += stream.period() ? tr("%1, period %2. %3").arg(kind, localized(*stream.period()), ofFlight(*flight))
                                     : tr("%1, unevenly spaced. %2").arg(kind, ofFlight(*flight));
        }
    }
    if (outputs.streams.size() > mostListed) {
        lines += tr("Further outputs: %1").arg(localized(outputs.streams.size() - mostListed));
    }
    return lines;
}

QStringList CircuitText::warningsOf(const Snap& snap, std::optional<Steps> repeatTime) {
    QStringList lines;
    if (snap.spacing && repeatTime && *snap.spacing < *repeatTime) {
        lines += tr("The stream is too fast: its spacing is %1, and the part needs %2.")
                     .arg(localized(*snap.spacing), localized(*repeatTime));
    }
    if (snap.misfitSpacing) {
        lines += tr("The stream does not fit: its spacing of %1 is no multiple of the part’s period, %2.")
                     .arg(localized(*snap.misfitSpacing), localized(snap.part.period));
    }
    if (snap.failsOnHerschel) {
        lines += tr("This part does not work with the Herschel that it would get here.");
    }
    if (snap.isCrowded) {
        lines += tr("Other cells are near enough to disturb the part.");
    }
    if (snap.shipsInTheWay > 0) {
        lines += tr("Spaceships in the way, which will be removed: %1").arg(localized(snap.shipsInTheWay));
    }
    return lines;
}

QString CircuitText::ofProblem(const TimeShift& shift) {
    switch (shift.problem) {
    case TimeShiftProblem::Obstacle:
        return shift.steps == 0 ? tr("Something is in the way at the marked place.")
                                : tr("Something is in the way at the marked place. The most that works is %1.")
                                      .arg(localized(std::abs(shift.steps)));
    case TimeShiftProblem::NotObjects: return tr("Only still lifes, oscillators and spaceships can go back in time.");
    case TimeShiftProblem::OddSteps:
        return tr("This rule’s background alternates, so the number of generations must be even.");
    case TimeShiftProblem::TooLarge: return tr("That would take too many cells or generations.");
    case TimeShiftProblem::None:
    case TimeShiftProblem::Canceled: break;
    }
    return {};
}

} // namespace chromalife
