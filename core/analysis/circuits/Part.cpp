#include "core/analysis/circuits/Part.h"

#include "core/analysis/cells/Cycle.h"
#include "core/analysis/cells/Simplified.h"
#include "core/analysis/circuits/CatalystRun.h"
#include "core/analysis/circuits/ShapeMatcher.h"
#include "core/board/Combine.h"
#include "core/rules/Conversion.h"

#include <algorithm>

namespace chromalife {
namespace analysis {
namespace {

constexpr Population mostPartCells = 2'000;
constexpr Steps longestPartPeriod = 256;
constexpr Steps longestReaction = 4'000;
constexpr int mostInputsPerCycle = 4;

/// Finds out what one catalyst does with signals. The parts that it gives lack their rule and their catalyst.
class PartFinder {
public:
    PartFinder(const Cells& catalyst, Steps period, Stepper& stepper, Job job)
        : m_catalyst(catalyst, period, stepper), m_stepper(stepper), m_job(std::move(job)) {}

    std::optional<Part> withSample(const Signal& input) {
        const CatalystRun reaction = reactionTo(input, m_catalyst.at(0), longestReaction);
        if (!reaction.restores(m_catalyst)) {
            if (std::optional<Part> part = withHerschelOutput(input, reaction)) {
                return part;
            }
        }
        return withShipOutputs(input, reaction, longestReaction);
    }

    /// Prefers a lane that gives something off, since most catalysts have an eater in them that works by itself.
    std::optional<Part> withAnyGlider() {
        constexpr Steps longestTried = 300;
        const Rect box = boundsOf(m_catalyst.at(0));
        const Coordinate reach = (box.width() + box.height()) / 2 + 8;
        const auto rank = [](const Part& part) {
            return std::tuple{part.outputs.empty(), part.inputsPerCycle, part.recovered - part.contact};
        };
        std::optional<Part> best;
        for (const Orientation way : quarterTurns) {
            for (Coordinate lane = -reach; lane <= reach && !m_job.isCanceled(); ++lane) {
                Signal glider{SignalKind::Glider, way, box.center() + Point{lane, 0}};
                while (!m_catalyst.isLeftBy(glider, 0, -1)) {
                    glider = glider.delayed(Signal::shipPeriod);
                }
                const Steps limit = longestTried + 4 * reach;
                std::optional<Part> part = withShipOutputs(glider, reactionTo(glider, m_catalyst.at(0), limit), limit);
                const bool isUseful = part && (part->inputsPerCycle == 1 || !part->outputs.empty());
                if (isUseful && (!best || rank(*part) < rank(*best))) {
                    best = std::move(part);
                }
            }
        }
        return best;
    }

private:
    CatalystRun reactionTo(const Signal& input, const Cells& standing, Steps limit) {
        return catalystRunFrom({united(standing, input.cellsAt(0))}, m_catalyst, limit, m_stepper);
    }

    /// Sends further signals for as long as each leaves the catalyst only a little changed.
    std::optional<Part> withShipOutputs(const Signal& input, const CatalystRun& first, Steps limit) {
        constexpr std::size_t mostChangedCells = 16;
        std::vector<CatalystRun> cycle{first};
        while (!cycle.back().restores(m_catalyst)) {
            const Cells rest = cycle.back().rest;
            if (!cycle.back().hasEnded || std::ssize(cycle) == mostInputsPerCycle || rest.isEmpty() ||
                subtracted(m_catalyst.at(0), rest).size() > mostChangedCells || m_stepper.stepped(rest) != rest) {
                return std::nullopt;
            }
            cycle.push_back(reactionTo(input, rest, limit));
        }
        return described(input, cycle);
    }

    /// The output is the last Herschel without which the catalyst recovers.
    std::optional<Part> withHerschelOutput(const Signal& input, const CatalystRun& untouched) {
        constexpr Steps longestRecovery = 600;
        constexpr int mostFailures = 6;
        std::optional<Part> part;
        int failures = 0;
        for (Steps time = input.time + 1; time <= untouched.age() && failures < mostFailures; ++time) {
            for (const Signal& herschel : signalsIn(untouched.history[time], time)) {
                if (herschel.kind != SignalKind::Herschel || herschel.time != time || m_job.isCanceled()) {
                    continue;
                }
                ++failures;
                // Some parts need the first glider of their output to clean up.
                for (const Steps taken : {time, time + Signal::oldestHerschel}) {
                    const Cells body = bodyOf(herschel, taken);
                    if (taken > untouched.age() || !includes(untouched.history[taken], body)) {
                        break;
                    }
                    std::vector<Cells> history{untouched.history.begin(), untouched.history.begin() + taken + 1};
                    history.back() = subtracted(history.back(), body);
                    const CatalystRun rest = catalystRunFrom(history, m_catalyst, taken + longestRecovery, m_stepper);
                    if (std::optional<Part> found =
                            rest.restores(m_catalyst) ? described(input, {rest}) : std::nullopt) {
                        found->outputs.insert(found->outputs.begin(), {herschel, time, 0, taken});
                        found->recovered = std::max(found->recovered, taken);
                        part = std::move(found);
                        failures = 0;
                        break;
                    }
                }
            }
        }
        return part;
    }

    /// Empty if a ship passes by untouched.
    std::optional<Part> described(const Signal& input, const std::vector<CatalystRun>& cycle) const {
        Part part{.period = m_catalyst.period(), .input = input, .inputsPerCycle = static_cast<int>(cycle.size())};
        part.contact = input.isShip() ? longestReaction : input.time;
        for (int index = 0; index < part.inputsPerCycle; ++index) {
            const CatalystRun& reaction = cycle[index];
            if (std::ranges::find(reaction.ships, input) != reaction.ships.end()) {
                return std::nullopt;
            }
            const Steps contact =
                input.isShip() ? contactIn(reaction, input, index == 0 ? m_catalyst.at(0) : cycle[index - 1].rest) : 0;
            const Steps recovered = recoveryIn(reaction);
            part.contact = input.isShip() ? std::min(part.contact, contact) : part.contact;
            part.recovered = std::max(part.recovered, recovered);
            part.cleared = std::max(part.cleared, reaction.age());
            for (const Signal& ship : reaction.ships) {
                Steps appears = reaction.age();
                while (appears > contact && includes(reaction.history[appears - 1], ship.cellsAt(appears - 1))) {
                    --appears;
                }
                part.outputs.push_back({ship, appears, index});
            }
            for (Steps time = contact; time <= std::max(contact, recovered); ++time) {
                part.envelope = united(part.envelope, reaction.history[time]);
            }
        }
        for (Steps phase = 0; phase < part.period; ++phase) {
            part.envelope = united(part.envelope, m_catalyst.at(phase));
        }
        std::ranges::stable_sort(part.outputs, {}, &PartOutput::appears);
        return part;
    }

    /// `still` stands in for a catalyst of still lifes, which earlier signals may have changed.
    Cells standingAt(Steps time, const Cells& still) const {
        return m_catalyst.period() == 1 ? still : m_catalyst.at(time);
    }

    Steps contactIn(const CatalystRun& reaction, const Signal& ship, const Cells& still) const {
        Steps time = 0;
        while (time < reaction.age() &&
               reaction.history[time + 1] == united(standingAt(time + 1, still), ship.cellsAt(time + 1))) {
            ++time;
        }
        return time;
    }

    Steps recoveryIn(const CatalystRun& reaction) const {
        Steps time = reaction.age();
        while (time > 0 && reaction.history[time - 1] ==
                               united(standingAt(time - 1, reaction.rest), cellsOf(reaction.ships, time - 1))) {
            --time;
        }
        return time;
    }

    Catalyst m_catalyst;
    Stepper& m_stepper;
    Job m_job;
};

struct CatalystAndPart {
    Cells catalyst;
    std::optional<Part> part;
};

CatalystAndPart partWithSample(const Cells& cells, const std::vector<Signal>& signals, Stepper& stepper,
                               const Job& job) {
    const Cells withoutAny = subtracted(cells, cellsOf(signals, 0));
    for (const Signal& sample : signals) {
        // The other signals may be more samples, or else belong to an oscillator.
        for (const Cells& catalyst : {withoutAny, subtracted(cells, sample.cellsAt(0))}) {
            const std::optional<Cycle> cycle = cycleOf(catalyst, longestPartPeriod, stepper);
            if (!cycle || cycle->motion.travels() || job.isCanceled()) {
                continue;
            }
            if (std::optional<Part> part =
                    PartFinder{catalyst, cycle->motion.period, stepper, job}.withSample(sample)) {
                return {catalyst, std::move(part)};
            }
            break;
        }
    }
    return {};
}

/// Published conduits mark their output with a Herschel that lacks a cell, and soon dies.
Cells withoutGhostHerschels(Cells cells) {
    const Cells ghost{{{0, 0}, {0, 1}, {0, 2}, {1, 2}, {2, 2}, {2, 3}}};
    ShapeMatcher matcher;
    for (const Orientation way : Orientation::all()) {
        matcher.add(placed(ghost, way, {}));
    }
    for (const auto& [shape, offset] : matcher.matchesIn(CellsInContext{cells})) {
        cells = subtracted(cells, moved(matcher.shape(shape), offset));
    }
    return cells;
}

CatalystAndPart partIn(const Cells& cells, Stepper& stepper, const Job& job) {
    constexpr std::size_t mostSamples = 16;
    constexpr Coordinate widestSearched = 100;
    std::vector<Signal> signals = signalsIn(cells, 0);
    // Beside another signal, B-heptominoes belong to an oscillator, such as the twin bees shuttle.
    const auto isHeptomino = [](const Signal& signal) { return signal.kind == SignalKind::BHeptomino; };
    if (!std::ranges::all_of(signals, isHeptomino)) {
        std::erase_if(signals, isHeptomino);
    }
    if (!signals.empty()) {
        return signals.size() > mostSamples ? CatalystAndPart{} : partWithSample(cells, signals, stepper, job);
    }
    const Rect box = boundsOf(cells);
    if (box.isEmpty() || std::max(box.width(), box.height()) > widestSearched || stepper.stepped(cells) != cells) {
        return {};
    }
    return {cells, PartFinder{cells, 1, stepper, job}.withAnyGlider()};
}

} // namespace
} // namespace analysis

Part Part::placed(Orientation turn, Point offset) const {
    Part part = *this;
    part.catalyst = translated(oriented(catalyst, turn), offset - turn.apply({}));
    part.input = input.placed(turn, offset);
    for (PartOutput& output : part.outputs) {
        output.signal = output.signal.placed(turn, offset);
    }
    part.envelope = analysis::placed(envelope, turn, offset);
    return part;
}

std::optional<Part> partOf(const World& world, const Job& job) {
    constexpr Coordinate widest = 2'000;
    const Rect box = world.board.bounds();
    if (box.isEmpty() || std::max(box.width(), box.height()) > widest) {
        return std::nullopt;
    }
    // Far from (0,0), the ships that leave could pass the edge of the universe.
    const World plain = analysis::simplified(world.withBoard(translated(world.board, -box.center())));
    if (plain.board.isEmpty() || plain.board.population() > analysis::mostPartCells ||
        !analysis::carriesSignals(plain.rule)) {
        return std::nullopt;
    }
    analysis::Stepper stepper{plain.rule};
    const analysis::Cells cells = analysis::cellsOf(plain);
    analysis::CatalystAndPart found = analysis::partIn(cells, stepper, job);
    // An oscillator may have a piece that looks like a ghost, so the cells as they are come first.
    if (const analysis::Cells fewer = analysis::withoutGhostHerschels(cells); !found.part && fewer != cells) {
        found = analysis::partIn(fewer, stepper, job);
    }
    auto& [catalyst, part] = found;
    if (!part || job.isCanceled()) {
        return std::nullopt;
    }
    part->rule = plain.rule;
    part->catalyst = within(liveCells(translated(world.board, -box.center()), world.rule), analysis::toBoard(catalyst));
    return part->placed({}, box.center());
}

} // namespace chromalife
