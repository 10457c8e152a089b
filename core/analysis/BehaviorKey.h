#pragma once

#include "core/analysis/Analysis.h"

#include <string_view>

namespace chromalife {

/// The word that programs and scripts get. It never changes.
constexpr std::string_view keyOf(Behavior behavior) {
    switch (behavior) {
    case Behavior::Empty: return "empty";
    case Behavior::StillLife: return "still life";
    case Behavior::Oscillator: return "oscillator";
    case Behavior::Spaceship: return "spaceship";
    case Behavior::Gun: return "gun";
    case Behavior::Puffer: return "puffer";
    case Behavior::Dies: return "dies";
    case Behavior::Settles: return "settles";
    case Behavior::Unknown: break;
    }
    return "unknown";
}

/// Whether Analysis::generation is when it settled.
constexpr bool comesToRest(Behavior behavior) {
    return behavior != Behavior::Gun && behavior != Behavior::Puffer && behavior != Behavior::Unknown;
}

} // namespace chromalife
