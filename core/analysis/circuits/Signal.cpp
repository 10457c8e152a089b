#include "core/analysis/circuits/Signal.h"

#include "core/analysis/Motion.h"
#include "core/analysis/cells/Stepper.h"
#include "core/analysis/circuits/ShapeMatcher.h"

#include <algorithm>
#include <string_view>

namespace chromalife {
namespace {

using analysis::Cells;

/// In the order of SignalKind. The glider flies southeast and the other ships east. The Herschel is at its youngest.
constexpr std::array<std::string_view, 6> signalPictures{".O./..O/OOO",
                                                         "O..O./....O/O...O/.OOOO",
                                                         "..O.../O...O./.....O/O....O/.OOOOO",
                                                         "..OO.../O....O./......O/O.....O/.OOOOOO",
                                                         ".OO/OOO.OO/.OO.OOO/OOO.OO/OO",
                                                         "O.OO/OOO/.O"};

Cells cellsOfPicture(std::string_view picture) {
    Cells cells;
    Point place;
    for (const char letter : picture) {
        if (letter == 'O') {
            cells.places.push_back(place);
        }
        place = letter == '/' ? Point{0, place.y + 1} : place + Point{1, 0};
    }
    return cells;
}

Steps phaseCountOf(SignalKind kind) {
    if (kind == SignalKind::Herschel) {
        return Signal::oldestHerschel - Signal::youngestHerschel + 1;
    }
    return kind == SignalKind::BHeptomino ? 1 : Signal::shipPeriod;
}

/// The shapes of the signals under Life.
struct SignalShapes {
    std::array<std::vector<Cells>, signalPictures.size()> phases;
    analysis::ShapeMatcher matcher;
    std::vector<Signal> matched; ///< For each of the matcher's shapes, the signal that has it at time 0.

    SignalShapes() {
        analysis::Stepper stepper{Rule{}};
        for (std::size_t index = 0; index < phases.size(); ++index) {
            const auto kind = static_cast<SignalKind>(index);
            phases[index] = {cellsOfPicture(signalPictures[index])};
            while (std::ssize(phases[index]) < phaseCountOf(kind)) {
                phases[index].push_back(stepper.stepped(phases[index].back()));
            }
            addShapes(kind, phases[index]);
        }
    }

    void addShapes(SignalKind kind, const std::vector<Cells>& shapes) {
        const auto add = [&](const Cells& shape, Orientation way, Steps age) {
            matcher.add(analysis::placed(shape, way, {}));
            matched.push_back({kind, way, {}, -age});
        };
        if (kind == SignalKind::Herschel) {
            for (const Orientation way : Orientation::all()) {
                add(shapes.front(), way, Signal::youngestHerschel);
                add(shapes[-Signal::youngestHerschel], way, 0);
            }
            return;
        }
        if (kind == SignalKind::BHeptomino) {
            for (const Orientation way : Orientation::all()) {
                add(shapes.front(), way, 0);
            }
            return;
        }
        // Half a period turns each of these ships into its mirror image.
        for (const Orientation way : analysis::quarterTurns) {
            for (Steps age = 0; age < Signal::shipPeriod; ++age) {
                add(shapes[age], way, age);
            }
        }
    }
};

const SignalShapes& signalShapes() {
    static const SignalShapes shapes;
    return shapes;
}

} // namespace

Point Signal::shift() const {
    if (!isShip()) {
        return {};
    }
    return way.applyToOffset(kind == SignalKind::Glider ? Point{1, 1} : Point{2, 0});
}

Cells Signal::cellsAt(Steps when) const {
    const std::vector<Cells>& phases = signalShapes().phases[static_cast<std::size_t>(kind)];
    if (!isShip()) {
        const Steps youngest = kind == SignalKind::Herschel ? youngestHerschel : 0;
        return analysis::placed(phases.at(when - time - youngest), way, place);
    }
    const PeriodCount count{when - time, shipPeriod};
    return analysis::placed(phases[count.rest], way, place + count.shiftOf({shipPeriod, shift()}));
}

Signal Signal::delayed(Steps steps) const {
    if (!isShip()) {
        return {kind, way, place, time + steps};
    }
    const PeriodCount count{time + steps, shipPeriod};
    return {kind, way, place - count.shiftOf({shipPeriod, shift()}), count.rest};
}

Signal Signal::placed(Orientation turn, Point offset) const {
    Signal signal = analysis::signalsIn(analysis::placed(cellsAt(time), turn, {}), time).at(0);
    signal.place = signal.place + offset;
    return signal;
}

std::optional<Steps> Signal::lagBehind(const Signal& leader) const {
    if (!isShip() || kind != leader.kind || way != leader.way) {
        return std::nullopt;
    }
    const Point step = shift();
    const Point apart = leader.place - place;
    const Steps periods = step.x != 0 ? apart.x / step.x : apart.y / step.y;
    if (apart != Point{step.x * periods, step.y * periods}) {
        return std::nullopt;
    }
    return time - leader.time + periods * shipPeriod;
}

namespace analysis {

bool carriesSignals(const Rule& rule) {
    return rule.isPlain() && rule.isSymmetric(Orientation::clockwise()) &&
           rule.isSymmetric(Orientation::flipLeftRight());
}

std::vector<Signal> signalsIn(const Cells& cells, Steps time) {
    const SignalShapes& shapes = signalShapes();
    std::vector<Signal> signals;
    for (const auto& [shape, offset] : shapes.matcher.matchesIn(CellsInContext{cells})) {
        Signal signal = shapes.matched[shape];
        signal.place = offset;
        signals.push_back(signal.delayed(time));
    }
    return signals;
}

std::vector<Signal> shipsIn(const Cells& cells, Steps time) {
    std::vector<Signal> signals = signalsIn(cells, time);
    std::erase_if(signals, [](const Signal& signal) { return !signal.isShip(); });
    return signals;
}

Cells cellsOf(const std::vector<Signal>& signals, Steps time) {
    Cells cells;
    for (const Signal& signal : signals) {
        cells = united(cells, signal.cellsAt(time));
    }
    return cells;
}

Cells placed(Cells cells, Orientation turn, Point offset) {
    for (Point& place : cells.places) {
        place = turn.applyToOffset(place) + offset;
    }
    return sorted(std::move(cells));
}

} // namespace analysis
} // namespace chromalife
