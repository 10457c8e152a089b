#pragma once

#include "core/engine/EngineType.h"

namespace chromalife {

/// Has one engine of each kind from `types`, and hands the board to whichever is faster by the clock `now`. If the
/// options name a kind, it uses the other one only for the worlds that this kind cannot run. Where tiles run alone
/// and no observer watches, it skips cycles.
std::unique_ptr<Engine> makeAutoEngine(const EngineOptions& options, std::span<const EngineType* const> types,
                                       EngineClock::time_point (*now)());

} // namespace chromalife
