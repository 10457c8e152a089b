#pragma once

#include "core/analysis/Census.h"
#include "core/analysis/Limits.h"
#include "core/base/Job.h"
#include "core/rules/World.h"

#include <optional>

// What a pattern is and what becomes of it, by its states alone: without color, mutation, marks or trails.
namespace chromalife {

enum class Behavior { Empty, StillLife, Oscillator, Spaceship, Gun, Puffer, Dies, Settles, Unknown };

constexpr bool isObject(Behavior behavior) {
    return behavior == Behavior::StillLife || behavior == Behavior::Oscillator || behavior == Behavior::Spaceship;
}

struct Analysis {
    Behavior behavior = Behavior::Unknown;
    /// When it has died or settled, which for an object is at once. Otherwise, how far it was run.
    Generation generation;
    std::optional<Motion> motion; ///< Of an object, or of the source of a gun or a puffer.
    std::string apgcode;          ///< See CensusEntry.
    std::string name;             ///< In English; empty if it has none.
    /// What is left once it has settled.
    std::optional<Census> census;
    /// Equal for all phases and orientations of one gun or puffer, and 0 for anything else.
    std::uint64_t fingerprint = 0;
    /// It had settled when the analysis began, so the true generation of that may be any earlier one.
    bool hadSettled = false;
};

/// Runs the world, edges and all, until nothing new can happen. It leaves the pattern as a whole unnamed. The behavior
/// is unknown if it reaches a limit or is canceled.
Analysis fateOf(const World& world, const AnalysisLimits& limits = {}, const Job& job = {});

/// Like fateOf, but it names the pattern, and a spaceship, gun or puffer counts as one even on a grid that would stop
/// it later. A large object gets no census.
Analysis identify(const World& world, const AnalysisLimits& limits = {}, const Job& job = {});

} // namespace chromalife
