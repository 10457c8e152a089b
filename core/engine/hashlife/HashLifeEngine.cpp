#include "core/engine/hashlife/HashLifeEngine.h"

#include "core/board/Node.h"
#include "core/board/States.h"
#include "core/engine/RunnableBoard.h"
#include "core/engine/hashlife/BitBaseCase.h"
#include "core/engine/hashlife/StateBaseCase.h"

#include <cassert>
#include <new>

namespace chromalife {

using namespace hashlife;

namespace {

constexpr Steps firstStride = 1024;
/// The search for the next mutation tries every generation, and cannot be canceled.
constexpr Steps longestMutationSearch = Steps{1} << 18;
constexpr std::chrono::milliseconds reportInterval{20};
constexpr Bytes unlimited = ~Bytes{0};

void neverStop() {}

bool seesOnlyNearestCells(RuleFamily family) {
    switch (family) {
    case RuleFamily::LargerThanLife: return false;
    case RuleFamily::LifeLike:
    case RuleFamily::Generations:
    case RuleFamily::History:
    case RuleFamily::Super:
    case RuleFamily::Investigator:
    case RuleFamily::Table: break;
    }
    return true;
}

std::unique_ptr<BaseCase> makeBaseCase(Store& store, const Rule& rule) {
    if (rule.family() == RuleFamily::LifeLike) {
        return std::make_unique<BitBaseCase>(store, rule);
    }
    return std::make_unique<StateBaseCase>(store, rule);
}

} // namespace

constexpr EngineType hashLifeEngine{
    .kind = EngineKind::HashLife,
    .canRun = [](const World& world) { return world.grid.isUnbounded() && seesOnlyNearestCells(world.rule.family()); },
    .make = [](const EngineOptions& options) -> std::unique_ptr<ChoosableEngine> {
        return std::make_unique<HashLifeEngine>(options);
    },
};

HashLifeEngine::Cache::Cache(const Rule& rule, bool usesSecondThread, Poll checkpoint)
    : store(usesSecondThread), baseCase(makeBaseCase(store, rule)), jumper(store, *baseCase, std::move(checkpoint)) {}

void HashLifeEngine::load(const World& world) {
    assert(world.grid.isUnbounded());
    if (world.rule != m_world.rule) {
        m_cache.reset();
    }
    if (!m_cache || !m_isBoardCurrent || world.board.root() != m_world.board.root()) {
        m_root.reset();
    }
    m_world = world;
    m_isBoardCurrent = true;
    m_mutationCount = 0;
}

World HashLifeEngine::world() {
    return m_world.withBoard(board());
}

void HashLifeEngine::setMemoryBudget(Bytes budget) {
    m_budget = budget;
    if (memoryUsed() <= budget) {
        return;
    }
    if (m_root) {
        collect({}, budget, neverStop);
    }
    if (memoryUsed() > budget && m_isBoardCurrent) {
        m_root.reset();
        m_cache.reset();
    }
}

AdvanceEnd HashLifeEngine::advanceTo(Generation target, const Job& job, const StepObserver& observer) {
    m_run = {&job, generation(), target, generation(), Clock::now() + reportInterval, 0, std::nullopt};
    try {
        return run(observer);
    } catch (const Interrupted&) {
        return AdvanceEnd::Stopped;
    } catch (const std::bad_alloc&) {
        return AdvanceEnd::OutOfMemory;
    }
}

AdvanceEnd HashLifeEngine::run(const StepObserver& observer) {
    Steps longest = Jumper::longestJump;
    while (generation() < m_run.target) {
        // A board that comes anywhere near the limit is always current.
        if (m_isBoardCurrent && !steppableArea(m_world.rule).contains(m_world.board.bounds())) {
            return AdvanceEnd::EdgeOfUniverse;
        }
        const Generation end = nextStop(longest);
        if (!jumpTo(end)) {
            // Shorter and shorter jumps find the generation that comes to the limit.
            longest = static_cast<Steps>(std::bit_floor(static_cast<Span>(end - generation()) / 2));
            continue;
        }
        if (observer && !observer(report())) {
            return AdvanceEnd::Stopped;
        }
    }
    m_run.job->report(1);
    return AdvanceEnd::Reached;
}

StepReport HashLifeEngine::report() {
    const Rule& rule = m_world.rule;
    const Population occupied = board().population();
    StepReport result{.generation = generation(), .mutation = m_run.mutation, .occupied = occupied};
    const bool isAllStateOne = board().highestState() <= CellState::Alive;
    std::vector<Population> counts = isAllStateOne ? std::vector<Population>{0, occupied} : stateCounts(board());
    counts.resize(rule.stateCount());
    for (int state = 1; state < rule.stateCount(); ++state) {
        result.population += rule.isAlive(stateNumbered(state)) ? counts[state] : 0;
    }
    if (m_countsStates) {
        result.stateCounts = std::move(counts);
    }
    return result;
}

/// All other jumps start from even generations, so that their results hold for one parity.
bool HashLifeEngine::isOddStep() const {
    return generation().number() % 2 == 1 && m_world.rule.alternates();
}

Generation HashLifeEngine::nextStop(Steps longest) const {
    if (isOddStep()) {
        return generation() + 1;
    }
    // Jumps that double cost no more than one long one, and a canceled run keeps at least half of what it has done.
    const auto age = static_cast<Steps>(std::bit_floor(static_cast<Span>(generation().number())));
    const Steps stride = std::min(std::max(age, firstStride), longest);
    // The empty plane has no place for a mutation.
    const bool isEmpty = m_isBoardCurrent ? m_world.board.isEmpty() : m_root->id == emptyId;
    if (isEmpty || !m_world.mutation.isOn()) {
        return jumpEnd(generation(), m_run.target, stride);
    }
    const Generation limit = jumpEnd(generation(), m_run.target, std::min(stride, longestMutationSearch));
    return m_world.mutation.nextStrike(generation(), limit);
}

/// False if more than one generation would take cells to the limit of the coordinates. Whatever it throws, it has
/// either gone all the way or not at all.
bool HashLifeEngine::jumpTo(Generation end) {
    m_run.endOfJump = generation();
    importIfNeeded();
    m_run.endOfJump = end;
    Root root = m_cache->jumper.jump(*m_root, end - generation(), isOddStep());
    if (root.level > Node::maxLevel) {
        return false;
    }

    m_run.mutation.reset();
    if (root.level == Node::maxLevel || m_world.mutation.strikes(end)) {
        const Board jumped = boardOf(root);
        if (end - generation() > 1 && !steppableArea(m_world.rule).contains(jumped.bounds())) {
            return false;
        }
        m_run.mutation = m_world.mutation.at(end, m_world.grid, jumped.bounds());
        m_world.board = m_run.mutation ? jumped.with(m_run.mutation->cell,
                                                     m_world.rule.cell(CellState::Alive, m_run.mutation->color))
                                       : jumped;
        m_mutationCount += m_run.mutation ? 1 : 0;
        m_isBoardCurrent = true;
        m_root.reset();
    } else {
        m_isBoardCurrent = false;
        m_root = root;
    }
    m_world.generation = end;
    return true;
}

void HashLifeEngine::importIfNeeded() {
    if (m_root) {
        return;
    }
    const Board runnable = runnableBoard(m_world);
    const auto import = [&] {
        if (!m_cache) {
            m_cache = std::make_unique<Cache>(m_world.rule, m_usesSecondThread, [this] { checkpoint(); });
        }
        m_root = importBoard(m_cache->store, *m_cache->baseCase, runnable, m_cache->known, [this] {
            poll();
            if (!m_cache->store.makeRoom(m_budget, [this] { poll(); })) {
                throw std::bad_alloc{};
            }
        });
    };
    try {
        import();
    } catch (const std::bad_alloc&) {
        m_cache.reset();
        import();
    }
    m_cache->known = {runnable, *m_root};
    m_cache->knownBytes.reset();
}

const Board& HashLifeEngine::board() {
    if (!m_isBoardCurrent) {
        Root root = *m_root;
        m_world.board = boardOf(root);
        m_isBoardCurrent = true;
    }
    return m_world.board;
}

/// Where there is no room for the board, the cache gives way, which changes `root`.
Board HashLifeEngine::boardOf(Root& root) {
    const Bytes limit = m_budget + std::min(m_budget / 16, unlimited - m_budget);
    std::optional<Board> converted;
    try {
        converted = exportBoard(m_cache->store, *m_cache->baseCase, root, m_cache->known,
                                limit - std::min(limit, memoryUsed()));
    } catch (const std::bad_alloc&) {
        converted.reset();
    }
    if (!converted) {
        collect({&root.id}, m_budget / 2, neverStop);
        converted = exportBoard(m_cache->store, *m_cache->baseCase, root, m_cache->known, unlimited);
    }
    m_cache->known = {*converted, root};
    m_cache->knownBytes.reset();
    return *converted;
}

/// The known board counts too, but is weighed only once that could matter.
Bytes HashLifeEngine::storeBudget() {
    if (!m_cache->knownBytes && memoryUsed() > m_budget / 2) {
        m_cache->knownBytes = m_cache->known.board.bytesBeyond();
    }
    return m_budget - std::min(m_cache->knownBytes.value_or(0), m_budget / 2);
}

void HashLifeEngine::checkpoint() {
    poll();
    const Bytes budget = storeBudget();
    const Poll pollAgain = [this] { poll(); };
    if (m_cache->store.makeRoom(budget, pollAgain)) {
        return;
    }
    collect(m_cache->jumper.roots(), budget, pollAgain);
    // With less than this to work in, the jump would do little else than collect.
    if (!m_cache->store.makeRoom(budget - budget / 8, pollAgain)) {
        throw std::bad_alloc{};
    }
}

void HashLifeEngine::poll() {
    const Clock::time_point now = Clock::now();
    if (m_run.job->isCanceled() || now >= m_deadline) {
        throw Interrupted{};
    }
    if (now >= m_run.nextReport) {
        m_run.nextReport = now + reportInterval;
        const double inJump = static_cast<double>(m_run.endOfJump - generation()) * m_cache->jumper.progress();
        const double done = (static_cast<double>(generation() - m_run.start) + inJump) /
                            static_cast<double>(m_run.target - m_run.start);
        m_run.fraction = std::clamp(done, m_run.fraction, 1.0);
        m_run.job->report(m_run.fraction);
    }
}

void HashLifeEngine::collect(std::vector<Id*> roots, Bytes budget, const Poll& poll) {
    roots.push_back(&m_cache->known.root.id);
    if (m_root) {
        roots.push_back(&m_root->id);
    }
    m_cache->store.collect(roots, budget, poll);
}

} // namespace chromalife
