#pragma once

#include "core/engine/Engine.h"

#include <array>

namespace chromalife {

/// Whether nothing lives at this populationOf(), nor can be born without a mutation.
bool hasDiedOut(Population population, const Rule& rule);

/// Notices in an engine's reports that the cells are where and in what states they were before, in constant memory: it
/// keeps one hash for each scale of time, and so finds a period within five times its length.
class RepeatWatch {
public:
    /// The period, if the hashes say that this generation repeats an earlier one with no mutation between them. A
    /// board that has died out has period 1. The caller must still compare the cells.
    std::optional<Steps> see(const StepReport& report, const Rule& rule);
    /// Starts anew, as when the engine is loaded again.
    void reset() { m_seen = 0; }

private:
    static constexpr int scales = 20;

    struct Landmark {
        Generation generation;
        std::uint64_t hash = 0;
    };

    std::array<Landmark, scales> m_landmarks; ///< The one at index n is renewed every 4^n generations.
    Generation m_latest;
    std::uint64_t m_seen = 0;
};

} // namespace chromalife
