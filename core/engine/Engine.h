#pragma once

#include "core/base/Job.h"
#include "core/rules/World.h"

#include <functional>
#include <memory>
#include <optional>
#include <vector>

namespace chromalife {

struct Turnover {
    Population births = 0;
    Population deaths = 0;

    bool operator==(const Turnover&) const = default;
};

/// One generation, after its mutation. The tile engine reports every generation, HashLife the end of each jump.
struct StepReport {
    Generation generation;
    Population population = 0; ///< The cells whose states are alive, as are those that the turnover counts.
    /// Against the generation before, a mutation's birth included. Empty after a jump.
    std::optional<Turnover> turnover;
    std::optional<MutatedCell> mutation;
    /// Of the cells' places and states, and of the generation's parity if the rule alternates; not of colors.
    /// Comparable only within one unbroken row of reports that all have one. Empty after a jump.
    std::optional<std::uint64_t> shapeHash;
    Population occupied = 0; ///< The cells outside state 0.
    /// One for each state of the rule, with 0 for state 0. Empty without EngineOptions::countsStates.
    std::vector<Population> stateCounts;
};

/// Called on the thread that called advanceTo, and must not call the engine. Returning false ends the advance at
/// exactly the reported generation.
using StepObserver = std::function<bool(const StepReport&)>;

enum class AdvanceEnd {
    Reached,
    Stopped, ///< By the job or the observer.
    OutOfMemory,
    EdgeOfUniverse, ///< Cells have come to the limit of the coordinates.
};

/// Runs a world forward. It lives long and keeps its caches between calls; use it from one thread at a time.
class Engine {
public:
    Engine() = default;
    Engine(const Engine&) = delete;
    Engine& operator=(const Engine&) = delete;
    virtual ~Engine() = default;

    virtual void load(const World& world) = 0;
    /// However it ends, the engine then holds a whole, exact generation between the one it had and `target`.
    virtual AdvanceEnd advanceTo(Generation target, const Job& job = {}, const StepObserver& observer = {}) = 0;

    virtual Generation generation() const = 0;
    /// Shares what has not changed with the world that was last loaded or taken.
    virtual World world() = 0;
    /// How many cells have mutated since load().
    virtual std::int64_t mutationCount() const = 0;

    virtual void setMemoryBudget(Bytes budget) = 0;
    virtual Bytes memoryUsed() const = 0;
};

enum class EngineKind { Auto, Tiles, HashLife };

struct EngineOptions {
    EngineKind kind = EngineKind::Auto;
    int threads = 0; ///< 0 is one for each core.
    Bytes memory = megabytes(2048);
    bool countsStates = false; ///< For StepReport::stateCounts.
};

std::unique_ptr<Engine> makeEngine(const EngineOptions& options = {});

/// `world` some generations later, on one thread; for small jobs such as the next phase of a stamp.
World advanced(const World& world, Steps steps);

} // namespace chromalife
