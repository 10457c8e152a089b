#pragma once

#include "core/engine/EngineType.h"

namespace chromalife {

/// Computes every generation at one bit a cell. It runs the Life-like rules, on every grid.
extern const EngineType bitTileEngine;

} // namespace chromalife
