#include "core/analysis/collisions/Collisions.h"

#include "core/analysis/Phase.h"
#include "core/analysis/cells/ShapeCode.h"
#include "core/analysis/cells/Simplified.h"
#include "core/analysis/collisions/Contacts.h"
#include "core/board/Combine.h"
#include "core/board/States.h"

#include <map>
#include <unordered_set>

namespace chromalife {
namespace {

using namespace analysis;

constexpr std::size_t maxCollisions = 20'000;
constexpr AnalysisLimits collisionLimits{20'000, 16'000'000, 100'000};

class Sweeper {
public:
    /// `simpleRule` is what the objects were simplified to from `rule`.
    Sweeper(const Rule& rule, const Rule& simpleRule, const Job& job)
        : m_rule(rule), m_job(job), m_stepper(simpleRule) {}

    CollisionSweep sweep(const Cells& firstCells, const Motion& firstMotion, const Cells& second,
                         const Motion& motion) {
        const Trajectory first{m_stepper.normalized(firstCells), firstMotion, m_stepper};
        std::unordered_set<Cells, CellsHash> phasesTried;
        for (const Symmetry& way : m_stepper.symmetries()) {
            const Motion turnedMotion{motion.period, way.ofShift(motion.shift)};
            const Trajectory other{m_stepper.normalized(turned(m_stepper.normalized(second), way)), turnedMotion,
                                   m_stepper};
            if (!firstMotion.hasVelocityOf(turnedMotion) && !phasesTried.contains(other.cellsAt(0))) {
                for (Steps phase = 0; phase < motion.period; ++phase) {
                    phasesTried.insert(m_stepper.normalized(other.cellsAt(phase)));
                }
                collect(ContactSearch{first, other, m_stepper}, firstMotion.period, motion.period);
            }
        }
        CollisionSweep result{isFull() ? SweepEnd::TooMany : SweepEnd::Complete, outcomes()};
        result.end = m_job.isCanceled() ? SweepEnd::Canceled : result.end;
        return result;
    }

private:
    bool isFull() const { return m_collisions.size() >= maxCollisions; }

    void collect(ContactSearch search, Steps firstPeriod, Steps secondPeriod) {
        for (Steps phases = 0; phases < firstPeriod * secondPeriod; ++phases) {
            const Rect offsets = search.offsetsInReach(phases / secondPeriod, phases % secondPeriod);
            for (Coordinate y = offsets.top; y <= offsets.bottom && !isFull() && !m_job.isCanceled(); ++y) {
                for (Coordinate x = offsets.left; x <= offsets.right; ++x) {
                    const Arrangement arrangement{phases / secondPeriod, phases % secondPeriod, {x, y}};
                    if (search.isFirstContact(arrangement) &&
                        m_contacts.insert(shapeCode(search.cellsAt(arrangement), m_stepper)).second) {
                        Collision& collision = m_collisions.emplace_back(search.collisionOf(arrangement));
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
            collision.first = inStatesOf(m_rule, collision.first);
            collision.second = inStatesOf(m_rule, collision.second);
            const World world{overlaid(collision.first, collision.second), m_rule, {}, {}, {}};
            const Analysis fate = fateOf(world, collisionLimits, {m_job.stop, {}});
            if (m_job.isCanceled()) {
                break;
            }
            const Census census = fate.census.value_or(Census{});
            Products products;
            for (const CensusEntry& entry : census) {
                products.emplace_back(entry.key, entry.count);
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
        std::ranges::sort(result, [](const CollisionOutcome& a, const CollisionOutcome& b) {
            return complexityOf(a) < complexityOf(b);
        });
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
    Stepper m_stepper;
    std::unordered_set<std::string> m_contacts;
    std::vector<Collision> m_collisions;
    std::map<std::pair<Coordinate, Steps>, int> m_variants;
};

std::optional<Motion> motionOfSmallObject(const World& object, const Job& job) {
    constexpr Coordinate longestSide = 1000;
    const Rect box = object.board.bounds();
    if (box.isEmpty() || std::max(box.width(), box.height()) > longestSide) {
        return std::nullopt;
    }
    return motionOf(object, {1000, 2'000'000, 20'000}, {job.stop, {}});
}

} // namespace

Board Collision::setUp(const Rule& rule, Color firstColor, Color secondColor) const {
    const auto colored = [&](const Board& object, Color color) {
        return withEachCell(object, [&](Cell cell) { return rule.cell(cell.state(), color); });
    };
    return overlaid(colored(first, firstColor), colored(second, secondColor));
}

CollisionSweep sweepCollisions(const Board& first, const Board& second, const Rule& rule, const Job& job) {
    const World a = simplified({first, rule});
    const World b = simplified({second, rule});
    const auto firstMotion = motionOfSmallObject(a, job);
    const auto secondMotion = motionOfSmallObject(b, job);
    if (!firstMotion || !secondMotion) {
        return {job.isCanceled() ? SweepEnd::Canceled : SweepEnd::NotObjects, {}};
    }
    if (!firstMotion->travels() && !secondMotion->travels()) {
        return {SweepEnd::NothingMoves, {}};
    }
    // The two rules differ if only one object has walls.
    return Sweeper{rule, a.rule.hasMarks() ? a.rule : b.rule, job}.sweep(cellsOf(a), *firstMotion, cellsOf(b),
                                                                         *secondMotion);
}

} // namespace chromalife
