#include "core/engine/CycleSkipper.h"

#include "core/base/Hash.h"

namespace chromalife {
namespace {

/// A look at the board costs as much as some tens of generations.
constexpr Steps leastLookInterval = 1024;
/// Enough for periods of some billions.
constexpr std::size_t mostLooks = 1 << 16;

bool hasLiveBackground(const World& world) {
    return world.rule.isBackgroundAlive(world.generation);
}

} // namespace

AdvanceEnd CycleSkipper::advance(Engine& engine, Generation target, const Job& job, const StepObserver& observer) {
    const Generation start = engine.generation();
    const auto fractionAt = [&](Generation generation) {
        return static_cast<double>(generation - start) / static_cast<double>(target - start);
    };
    AdvanceEnd end = AdvanceEnd::Reached;
    while (end == AdvanceEnd::Reached && engine.generation() < target) {
        const Generation stop = target - engine.generation() < farAdvance ? target : nextStop(engine, target);
        end = engine.advanceTo(stop, job.part(fractionAt(engine.generation()), fractionAt(stop)), observer);
    }
    return end;
}

/// Moves the engine on by whole cycles if it can.
Generation CycleSkipper::nextStop(Engine& engine, Generation target) {
    const Generation now = engine.generation();
    if (!m_cycle && now >= m_nextLook) {
        look(engine.world());
    }
    if (!m_cycle || now < m_cycle->since) {
        return std::min(target, m_cycle ? m_cycle->since : m_nextLook);
    }
    if (const Steps skipped = (target - 1 - now) / m_cycle->length * m_cycle->length; skipped != 0) {
        World world = engine.world();
        world.generation = now + skipped;
        engine.load(world);
    }
    return target;
}

void CycleSkipper::look(const World& world) {
    if (m_candidate && m_candidate->board == world.board &&
        hasLiveBackground(*m_candidate) == hasLiveBackground(world)) {
        m_cycle = {m_candidate->generation, world.generation - m_candidate->generation};
        m_seen = {};
    }
    m_candidate.reset();
    if (m_cycle) {
        return;
    }
    if (m_seen.size() == mostLooks) {
        m_seen.clear();
    }
    const Generation now = world.generation;
    const auto [entry, isNew] = m_seen.try_emplace(hashWith(world.board.hash(), hasLiveBackground(world) ? 1 : 0), now);
    if (!isNew) {
        m_candidate = world;
        m_nextLook = now + (now - entry->second);
        return;
    }
    // At irregular intervals, two looks meet the same phase after about the square root of the period.
    const std::uint64_t irregular = scramble(static_cast<std::uint64_t>(now.number())) % leastLookInterval;
    m_nextLook = now + leastLookInterval + static_cast<Steps>(irregular + m_seen.size());
}

} // namespace chromalife
