#pragma once

#include "core/analysis/Analysis.h"

namespace chromalife {

/// A quick look at the object that has a live cell here, by itself. Where that is only a loose part of an oscillator,
/// spaceship or gun, it takes in the other parts. Empty at a dead cell, a mark or a trail.
std::optional<Analysis> identifyAt(const World& world, Point cell, const Job& job = {});

} // namespace chromalife
