// Runs parts with several signals, or one behind another.
#include "core/analysis/Motion.h"
#include "core/analysis/circuits/CatalystRun.h"
#include "core/analysis/circuits/Part.h"
#include "core/analysis/circuits/ShapeMatcher.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace chromalife {
namespace analysis {
namespace {

Cells catalystCellsOf(const Part& part) {
    return cellsOf(World{part.catalyst, part.rule});
}

/// A run of a catalyst, with cells put in and taken out on the way.
class Trial {
public:
    Trial(const Catalyst& catalyst, Stepper& stepper) : m_catalyst(catalyst), m_stepper(stepper) {}

    void put(Steps time, const Cells& cells) { m_added[time] = united(m_added[time], cells); }

    /// Takes away the Herschels that a part gives off for an input that comes `delay` late.
    void takeOutputs(const Part& part, Steps delay) {
        for (const PartOutput& output : part.outputs) {
            if (!output.signal.isShip()) {
                m_taken[output.taken + delay] = bodyOf(output.signal, output.taken);
            }
        }
    }

    /// What there is besides the catalyst at `end`. Empty if that is not whole, or cells could not be put or taken.
    std::optional<Cells> leftoverAt(Steps end) const {
        Cells cells = m_catalyst.at(0);
        for (Steps time = 0; time < end; ++time) {
            if (const auto taken = m_taken.find(time); taken != m_taken.end()) {
                if (!includes(cells, taken->second)) {
                    return std::nullopt;
                }
                cells = subtracted(cells, taken->second);
            }
            if (const auto added = m_added.find(time); added != m_added.end()) {
                const std::size_t expected = cells.size() + added->second.size();
                cells = united(cells, added->second);
                if (cells.size() != expected) {
                    return std::nullopt;
                }
            }
            if (m_catalyst.isOverrunBy(cells)) {
                return std::nullopt;
            }
            cells = m_stepper.stepped(cells);
        }
        return includes(cells, m_catalyst.at(end)) ? std::optional{subtracted(cells, m_catalyst.at(end))}
                                                   : std::nullopt;
    }

    bool leavesOnlyShipsAt(Steps end) const {
        const std::optional<Cells> left = leftoverAt(end);
        return left && *left == cellsOf(shipsIn(*left, end), end);
    }

private:
    const Catalyst& m_catalyst;
    Stepper& m_stepper;
    std::map<Steps, Cells> m_added;
    std::map<Steps, Cells> m_taken;
};

bool worksAtSpacing(const Part& part, Steps spacing, const Catalyst& catalyst, Stepper& stepper) {
    const int count = std::max(3, 2 * part.inputsPerCycle);
    Trial trial{catalyst, stepper};
    std::vector<Signal> expected;
    for (int index = 0; index < count; ++index) {
        const Steps delay = index * spacing;
        const Steps start = part.input.isShip() ? 0 : delay;
        trial.put(start, part.input.delayed(delay).cellsAt(start));
        trial.takeOutputs(part, delay);
        for (const PartOutput& output : part.outputs) {
            if (output.signal.isShip() && output.input == index % part.inputsPerCycle) {
                expected.push_back(output.signal.delayed(delay));
            }
        }
    }
    const Steps end = (count - 1) * spacing + part.cleared + 1;
    return trial.leftoverAt(end) == cellsOf(expected, end);
}

} // namespace
} // namespace analysis

std::optional<Steps> repeatTimeOf(const Part& part, const Job& job) {
    analysis::Stepper stepper{part.rule};
    const analysis::Catalyst catalyst{analysis::catalystCellsOf(part), part.period, stepper};
    // Beyond this spacing, an input is not yet near when the outputs of the one before have gone.
    Steps arrival = part.contact;
    while (part.input.isShip() && !catalyst.isLeftBy(part.input, arrival, -1)) {
        --arrival;
    }
    const Steps widest = ((part.cleared - std::min(arrival, part.contact) + 16) / part.period + 1) * part.period;
    std::optional<Steps> least;
    for (Steps spacing = widest; spacing > 0 && analysis::worksAtSpacing(part, spacing, catalyst, stepper);
         spacing -= part.period) {
        if (job.isCanceled()) {
            return std::nullopt;
        }
        least = spacing;
    }
    return least;
}

bool workTogether(const Part& first, const Part& second) {
    const auto passed = std::ranges::find_if(first.outputs, [](const PartOutput& out) { return !out.signal.isShip(); });
    if (passed == first.outputs.end()) {
        return false;
    }
    const Steps delay = passed->signal.time - second.input.time;
    analysis::Stepper stepper{first.rule};
    const analysis::Cells later =
        stepper.stepped(analysis::catalystCellsOf(second), PeriodCount{-delay, second.period}.rest);
    const analysis::Catalyst both{united(analysis::catalystCellsOf(first), later),
                                  std::lcm(first.period, second.period), stepper};
    analysis::Trial trial{both, stepper};
    trial.put(0, first.input.cellsAt(0));
    trial.takeOutputs(second, delay);
    // A glider from one of them may still be on its way into the other.
    const Rect box = first.catalyst.bounds().united(second.catalyst.bounds());
    const Steps crossing = Signal::shipPeriod * std::max(box.width(), box.height());
    return trial.leavesOnlyShipsAt(std::max(first.cleared, delay + second.cleared) + crossing);
}

bool takesBareHerschel(const Part& part) {
    analysis::Stepper stepper{part.rule};
    const analysis::Catalyst catalyst{analysis::catalystCellsOf(part), part.period, stepper};
    analysis::Trial trial{catalyst, stepper};
    trial.put(part.input.time, part.input.cellsAt(part.input.time));
    trial.takeOutputs(part, 0);
    return trial.leavesOnlyShipsAt(part.cleared + 1);
}

} // namespace chromalife
