#pragma once

#include "core/engine/Engine.h"

#include <chrono>
#include <span>

namespace chromalife {

using EngineClock = std::chrono::steady_clock;

/// An engine that AutoEngine can hand a board to.
class ChoosableEngine : public Engine {
public:
    /// From then on, a jump that is under way is given up and the advance ends as Stopped. An engine that computes
    /// every generation has no jumps.
    virtual void setDeadline(EngineClock::time_point /*deadline*/) {}
};

/// About what each 64 by 64 cells of a board cost an engine of kind Tiles. The times are in seconds, and low guesses:
/// they need only be of the right order, since measurements take over.
struct TileCosts {
    Bytes memory = 0;
    double step = 0;
    double unpack = 0;
    /// How much time HashLife may spend in vain, as a share of the time that the tiles take.
    double trialShare = 0.2;
};

/// Describes an engine. To add one, define such a value and list it in EngineType.cpp.
struct EngineType {
    /// Tiles computes and reports every generation; HashLife jumps.
    EngineKind kind = EngineKind::Tiles;
    /// By the world's rule and grid. For each world, some engine of kind Tiles can.
    bool (*canRun)(const World& world) = nullptr;
    std::unique_ptr<ChoosableEngine> (*make)(const EngineOptions& options) = nullptr;
    TileCosts (*tileCosts)(const Rule& rule) = nullptr; ///< For kind Tiles.
};

/// Of each kind, the first that can run a world is used.
std::span<const EngineType* const> engineTypes();

/// Where a jump of at most `stride` (a power of two) toward `target` ends. Jumps that end on multiples of their length
/// meet the same squares again, whatever generation they started from.
constexpr Generation jumpEnd(Generation from, Generation target, Steps stride) {
    return target - from <= stride ? target : from + (stride - from.number() % stride);
}

} // namespace chromalife
