#pragma once

#include "core/engine/Engine.h"

#include <unordered_map>

namespace chromalife {

/// Learns that a run has come back to the very same board, colors and background included, and then leaves out whole
/// cycles. It serves one run without mutation, in which the engine may be moved to any generation between calls.
class CycleSkipper {
public:
    /// A shorter advance computes and reports every generation.
    static constexpr Steps farAdvance = 1 << 16;

    /// As Engine::advanceTo. The observer does not see the generations that are left out, but always sees `target`.
    AdvanceEnd advance(Engine& engine, Generation target, const Job& job = {}, const StepObserver& observer = {});

private:
    struct Cycle {
        Generation since;
        Steps length = 0; ///< A multiple of the true period.
    };

    Generation nextStop(Engine& engine, Generation target);
    void look(const World& world);

    /// When each board was seen, by its hash.
    std::unordered_map<std::uint64_t, Generation> m_seen;
    Generation m_nextLook;
    /// If its hash told the truth, this board comes back at the next look.
    std::optional<World> m_candidate;
    std::optional<Cycle> m_cycle;
};

} // namespace chromalife
