#pragma once

#include "core/engine/EngineType.h"

namespace chromalife {

/// Computes every generation at one byte a cell. It runs all families but LifeLike, on every grid.
extern const EngineType stateTileEngine;

} // namespace chromalife
