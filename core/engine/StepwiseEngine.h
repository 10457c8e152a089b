#pragma once

#include "core/engine/Effort.h"
#include "core/engine/EngineType.h"
#include "core/engine/RunnableBoard.h"

#include <new>

namespace chromalife {

/// An engine that computes every generation. The `Stepper` holds the cells, and has these functions:
///
/// - clear() drops the cells. unpack() then takes a world's, and is false if it was stopped. pack() gives them back.
/// - A step is prepare(), which is empty unless there is a reason not to go on; compute(), which is false if it was
///   stopped; perhaps mutate(), for which nextBounds() is the new generation's box; and commit(). Until the commit the
///   old generation stays whole, and a call that was stopped or threw std::bad_alloc can be made again to go on.
/// - After prepare(), isAsleep() tells whether the board only repeats its last two generations. skip() then takes the
///   place of any number of steps.
/// - After prepare(), leap(), if there is one, may take several whole steps at once, and returns how many.
/// - report() tells of the generation that was last committed, and effort() of all work so far.
/// - Whatever would take memoryUsed() beyond setBudget() throws std::bad_alloc. reclaimMemory() is then true if it
///   freed enough to be worth going on.
template <typename Stepper>
class StepwiseEngine final : public ChoosableEngine {
public:
    explicit StepwiseEngine(const EngineOptions& options) : m_stepper(options), m_countsStates(options.countsStates) {}

    static std::unique_ptr<ChoosableEngine> make(const EngineOptions& options) {
        return std::make_unique<StepwiseEngine>(options);
    }

    void load(const World& world) override {
        m_world = world;
        m_alternates = world.rule.alternates();
        m_generation = world.generation;
        m_mutations = 0;
        dropTiles();
    }

    AdvanceEnd advanceTo(Generation target, const Job& job, const StepObserver& observer) override {
        if (target <= m_generation) {
            return AdvanceEnd::Reached;
        }
        const Generation start = m_generation;
        do {
            try {
                return unpack(job) ? run(start, target, job, observer) : AdvanceEnd::Stopped;
            } catch (const std::bad_alloc&) {
                if (!m_isUnpacked) {
                    dropTiles();
                }
            }
        } while (m_isUnpacked && m_stepper.reclaimMemory());
        return AdvanceEnd::OutOfMemory;
    }

    Generation generation() const override { return m_generation; }

    World world() override {
        if (m_world.generation != m_generation) {
            m_world.board = m_stepper.pack();
            m_world.generation = m_generation;
        }
        return m_world;
    }

    std::int64_t mutationCount() const override { return m_mutations; }

    void setMemoryBudget(Bytes budget) override {
        m_stepper.setBudget(budget);
        if (memoryUsed() > budget) {
            world();
            dropTiles();
        }
    }

    Bytes memoryUsed() const override { return m_stepper.memoryUsed(); }

private:
    /// Looking ahead for the next mutation takes time too, so it is done in parts that can be stopped.
    static constexpr Steps longestMutationSearch = 1 << 20;

    void dropTiles() {
        m_isUnpacked = false;
        m_stepper.clear();
    }

    /// Waits until the board is first run, since it may be far too large. False if it was stopped.
    bool unpack(const Job& job) {
        if (!m_isUnpacked) {
            m_isUnpacked = m_stepper.unpack(m_world.withBoard(runnableBoard(m_world)), job.stop);
        }
        if (!m_isUnpacked) {
            dropTiles();
        }
        return m_isUnpacked;
    }

    AdvanceEnd run(Generation start, Generation target, const Job& job, const StepObserver& observer) {
        std::uint64_t reportedEffort = m_stepper.effort();
        while (m_generation < target) {
            if (job.isCanceled()) {
                return AdvanceEnd::Stopped;
            }
            if (const std::optional<AdvanceEnd> end = m_stepper.prepare(job.stop)) {
                return *end;
            }
            const bool hasSkipped = !observer && m_stepper.isAsleep() && skipToward(target);
            if (!hasSkipped && (observer || !leapToward(target)) && !step(job, observer)) {
                return AdvanceEnd::Stopped;
            }
            if (m_generation == target || m_stepper.effort() - reportedEffort >= effortPerProgressReport) {
                reportedEffort = m_stepper.effort();
                job.report(static_cast<double>(m_generation - start) / static_cast<double>(target - start));
            }
        }
        return AdvanceEnd::Reached;
    }

    /// Moves a sleeping board on, up to its next mutation. False if that comes at once.
    bool skipToward(Generation target) {
        const Mutation& mutation = m_world.mutation;
        Generation end = target;
        if (mutation.isOn() && (m_world.grid.isFinite() || !m_stepper.nextBounds().isEmpty())) {
            const Generation limit = std::min(target, m_generation + longestMutationSearch);
            end = mutation.nextStrike(m_generation, limit) - 1;
        }
        const Steps steps = end - m_generation;
        m_stepper.skip(steps);
        m_generation = end;
        return steps > 0;
    }

    /// False if the stepper would rather take a single step.
    bool leapToward(Generation target) {
        Steps steps = 0;
        if constexpr (requires { m_stepper.leap(steps); }) {
            steps = m_world.mutation.isOn() ? 0 : m_stepper.leap(target - m_generation);
        }
        m_generation = m_generation + steps;
        return steps > 0;
    }

    /// False if the job or the observer stops it.
    bool step(const Job& job, const StepObserver& observer) {
        if (!m_stepper.compute(job.stop, static_cast<bool>(observer))) {
            return false;
        }
        const Generation next = m_generation + 1;
        const std::optional<MutatedCell> mutated = mutationAt(next);
        if (mutated) {
            m_stepper.mutate(mutated->cell, m_world.rule.cell(CellState::Alive, mutated->color).color());
            ++m_mutations;
        }
        m_stepper.commit();
        m_generation = next;
        if (!observer) {
            return true;
        }
        StepReport report = m_stepper.report(m_countsStates);
        if (m_alternates && next.number() % 2 == 1) {
            report.shapeHash = ~*report.shapeHash;
        }
        report.generation = next;
        report.mutation = mutated;
        return observer(report);
    }

    std::optional<MutatedCell> mutationAt(Generation next) const {
        const Mutation& mutation = m_world.mutation;
        if (!mutation.isOn() || !mutation.strikes(next)) {
            return std::nullopt;
        }
        return mutation.at(next, m_world.grid, m_world.grid.isFinite() ? Rect{} : m_stepper.nextBounds());
    }

    Stepper m_stepper;
    bool m_countsStates;
    /// As it was loaded or last taken.
    World m_world;
    Generation m_generation;
    std::int64_t m_mutations = 0;
    bool m_alternates = false;
    bool m_isUnpacked = false;
};

} // namespace chromalife
