#include "core/analysis/Collisions.h"

#include "core/analysis/Cycle.h"
#include "core/analysis/Phase.h"
#include "core/board/Combine.h"

#include <cmath>
#include <map>
#include <numbers>
#include <numeric>
#include <unordered_set>

namespace chromalife {
namespace {

using namespace analysis;

constexpr std::size_t maxCollisions = 20'000;
constexpr AnalysisLimits collisionLimits{20'000, 16'000'000, 100'000};

/// An object at any time; at time 0 it has the cells that it was made from.
class Traveler {
public:
    Traveler(Cells cells, const Motion& motion, const Rule& rule) : m_motion(motion) {
        for (Steps phase = 0; phase < motion.period; ++phase) {
            m_boxes.push_back(boundsOf(cells));
            m_phases.push_back(std::exchange(cells, stepped(cells, rule)));
        }
    }

    const Motion& motion() const { return m_motion; }

    Cells cellsAt(Steps time, Point offset = {}) const {
        const PeriodCount count{time, m_motion.period};
        return moved(m_phases[count.rest], count.shiftOf(m_motion) + offset);
    }

    Rect boxAt(Steps time, Point offset = {}) const {
        const PeriodCount count{time, m_motion.period};
        return m_boxes[count.rest].translated(count.shiftOf(m_motion) + offset);
    }

    /// The longer side of the box around one period.
    Coordinate extent() const {
        const Rect all = std::accumulate(m_boxes.begin(), m_boxes.end(), Rect{}, std::mem_fn(&Rect::united));
        return std::max(all.width(), all.height());
    }

private:
    Motion m_motion;
    std::vector<Cells> m_phases;
    std::vector<Rect> m_boxes;
};

/// Where and when two travelers are: the first is never moved.
struct Encounter {
    Steps firstTime = 0;
    Steps secondTime = 0;
    Point offset;

    Encounter earlier(Steps steps) const { return {firstTime - steps, secondTime - steps, offset}; }
};

std::optional<int> angleBetween(const Motion& a, const Motion& b) {
    if (!a.travels() || !b.travels()) {
        return std::nullopt;
    }
    const auto across = static_cast<double>(std::abs(a.shift.x * b.shift.y - a.shift.y * b.shift.x));
    const auto along = static_cast<double>(a.shift.x * b.shift.x + a.shift.y * b.shift.y);
    return static_cast<int>(std::lround(std::atan2(across, along) * 180 / std::numbers::pi));
}

/// Finds collisions from the moment of first contact, which each has exactly one of.
class ContactSearch {
public:
    ContactSearch(const Traveler& first, const Traveler& second, const Rule& rule)
        : m_first(first), m_second(second), m_rule(rule) {
        const Motion& a = first.motion();
        const Motion& b = second.motion();
        m_heading = {b.shift.x * a.period - a.shift.x * b.period, b.shift.y * a.period - a.shift.y * b.period};
        m_passingTime = (first.extent() + second.extent() + 2 * runUp) * a.period * b.period / stride();
    }

    /// The offsets at which the second may touch the first.
    Rect reach(Steps firstTime, Steps secondTime) const {
        const Rect a = m_first.boxAt(firstTime).grown(2);
        const Rect b = m_second.boxAt(secondTime);
        return {a.left - b.right, a.top - b.bottom, a.right - b.left, a.bottom - b.top};
    }

    bool isFirstContact(const Encounter& encounter) const {
        if (!touch(encounter)) {
            return false;
        }
        for (Steps back = 1; back <= m_passingTime; ++back) {
            if (touch(encounter.earlier(back))) {
                return false;
            }
        }
        return true;
    }

    Cells cellsAt(const Encounter& encounter) const {
        return united(m_first.cellsAt(encounter.firstTime), m_second.cellsAt(encounter.secondTime, encounter.offset));
    }

    /// Starts with a gap between the two, and the first as it was given.
    Collision collisionOf(Encounter start) const {
        const Steps period = m_first.motion().period;
        while (areWithin(start, runUp) || start.firstTime % period != 0) {
            start = start.earlier(1);
        }
        const Point center = m_first.boxAt(start.firstTime).center();
        const Point apart = m_second.boxAt(start.secondTime, start.offset).center() - center;
        return {.first = toBoard(m_first.cellsAt(start.firstTime, -center)),
                .second = toBoard(m_second.cellsAt(start.secondTime, start.offset - center)),
                .lane = (m_heading.x * apart.y - m_heading.y * apart.x) / stride(),
                .phase = PeriodCount{start.secondTime, m_second.motion().period}.rest,
                .angle = angleBetween(m_first.motion(), m_second.motion())};
    }

private:
    static constexpr Coordinate runUp = 4;

    Coordinate stride() const { return std::max(std::abs(m_heading.x), std::abs(m_heading.y)); }

    bool areWithin(const Encounter& encounter, Coordinate distance) const {
        return m_first.boxAt(encounter.firstTime)
            .grown(distance)
            .intersects(m_second.boxAt(encounter.secondTime, encounter.offset));
    }

    /// Whether they overlap, or the next generation differs from what they would do alone.
    bool touch(const Encounter& encounter) const {
        if (!areWithin(encounter, 2)) {
            return false;
        }
        const Cells a = m_first.cellsAt(encounter.firstTime);
        const Cells b = m_second.cellsAt(encounter.secondTime, encounter.offset);
        const Cells both = united(a, b);
        return both.size() != a.size() + b.size() || stepped(both, m_rule) != cellsAt(encounter.earlier(-1));
    }

    const Traveler& m_first;
    const Traveler& m_second;
    const Rule& m_rule;
    Point m_heading; ///< Of the second, as seen from the first.
    Steps m_passingTime = 0;
};

class Sweeper {
public:
    Sweeper(const Rule& rule, const Job& job) : m_rule(rule), m_job(job), m_symmetries(symmetriesOf(rule)) {}

    CollisionSweep sweep(const Traveler& first, const Cells& second, const Motion& motion) {
        std::unordered_set<Cells, CellsHash> phasesTried;
        for (const Orientation way : m_symmetries) {
            const Motion turnedMotion{motion.period, way.apply(motion.shift) - way.apply({})};
            const Traveler other{normalized(turned(second, way)), turnedMotion, m_rule};
            if (!first.motion().hasVelocityOf(turnedMotion) && !phasesTried.contains(other.cellsAt(0))) {
                for (Steps phase = 0; phase < motion.period; ++phase) {
                    phasesTried.insert(normalized(other.cellsAt(phase)));
                }
                collect(ContactSearch{first, other, m_rule}, first.motion().period, motion.period);
            }
        }
        CollisionSweep result{isFull() ? SweepEnd::TooMany : SweepEnd::Complete, outcomes()};
        result.end = m_job.isCanceled() ? SweepEnd::Canceled : result.end;
        return result;
    }

private:
    bool isFull() const { return m_collisions.size() >= maxCollisions; }

    void collect(const ContactSearch& search, Steps firstPeriod, Steps secondPeriod) {
        for (Steps phases = 0; phases < firstPeriod * secondPeriod; ++phases) {
            const Rect reach = search.reach(phases / secondPeriod, phases % secondPeriod);
            for (Coordinate y = reach.top; y <= reach.bottom && !isFull() && !m_job.isCanceled(); ++y) {
                for (Coordinate x = reach.left; x <= reach.right; ++x) {
                    const Encounter encounter{phases / secondPeriod, phases % secondPeriod, {x, y}};
                    if (search.isFirstContact(encounter) &&
                        m_contacts.insert(shapeCode(search.cellsAt(encounter), m_symmetries)).second) {
                        Collision& collision = m_collisions.emplace_back(search.collisionOf(encounter));
                        collision.variant = ++m_variants[{collision.lane, collision.phase}];
                    }
                }
            }
        }
    }

    std::vector<CollisionOutcome> outcomes() {
        using Products = std::vector<std::pair<std::string, std::int64_t>>;
        std::map<std::pair<Behavior, Products>, CollisionOutcome> groups;
        for (std::size_t index = 0; index < m_collisions.size(); ++index) {
            Collision& collision = m_collisions[index];
            const World world{overlaid(collision.first, collision.second), m_rule, {}, {}, {}};
            const Analysis fate = fateOf(world, collisionLimits, {m_job.stop, {}});
            if (m_job.isCanceled()) {
                break;
            }
            const Census census = fate.census.value_or(Census{});
            Products products;
            for (const CensusEntry& entry : census) {
                products.emplace_back(entry.apgcode, entry.count);
            }
            CollisionOutcome& outcome = groups[{fate.behavior, products}];
            collision.settled = fate.generation;
            if (outcome.collisions.empty() || collision.settled < outcome.collisions.front().settled) {
                outcome.behavior = fate.behavior;
                outcome.census = census;
            }
            outcome.collisions.insert(
                std::ranges::upper_bound(outcome.collisions, collision.settled, {}, &Collision::settled), collision);
            m_job.report(static_cast<double>(index + 1) / static_cast<double>(m_collisions.size()));
        }
        std::vector<CollisionOutcome> result;
        result.reserve(groups.size());
        for (auto& [key, outcome] : groups) {
            result.push_back(std::move(outcome));
        }
        std::ranges::sort(result, {}, complexityOf);
        return result;
    }

    static std::tuple<bool, std::int64_t, Population, Generation, std::uint64_t>
    complexityOf(const CollisionOutcome& outcome) {
        std::int64_t objects = 0;
        Population cells = 0;
        for (const CensusEntry& entry : outcome.census) {
            objects += entry.count;
            cells += entry.cells.population();
        }
        const Collision& quickest = outcome.collisions.front();
        return {outcome.behavior != Behavior::Dies && objects == 0, objects, cells, quickest.settled,
                quickest.second.hash()};
    }

    const Rule& m_rule;
    const Job& m_job;
    std::vector<Orientation> m_symmetries;
    std::unordered_set<std::string> m_contacts;
    std::vector<Collision> m_collisions;
    std::map<std::pair<Coordinate, Steps>, int> m_variants;
};

} // namespace

Board Collision::setUp(Color firstColor, Color secondColor) const {
    return overlaid(inOneColor(first, firstColor), inOneColor(second, secondColor));
}

CollisionSweep sweepCollisions(const Board& first, const Board& second, const Rule& rule, const Job& job) {
    const auto motionOfObject = [&](const Board& board) {
        constexpr Coordinate longestSide = 1000;
        const bool isTooLarge = std::max(board.bounds().width(), board.bounds().height()) > longestSide;
        return board.isEmpty() || isTooLarge
                   ? std::nullopt
                   : motionOf({board, rule, {}, {}, {}}, {1000, 2'000'000, 20'000}, {job.stop, {}});
    };
    const auto firstMotion = motionOfObject(first);
    const auto secondMotion = motionOfObject(second);
    if (!firstMotion || !secondMotion) {
        return {job.isCanceled() ? SweepEnd::Canceled : SweepEnd::NotObjects, {}};
    }
    if (!firstMotion->travels() && !secondMotion->travels()) {
        return {SweepEnd::NothingMoves, {}};
    }
    const Traveler traveler{normalized(cellsOf(first)), *firstMotion, rule};
    return Sweeper{rule, job}.sweep(traveler, normalized(cellsOf(second)), *secondMotion);
}

} // namespace chromalife
