#pragma once

#include "core/base/Random.h"

namespace chromalife {

/// A new one each time. It is below 2^53, so that tools which read JSON numbers as doubles keep it.
Seed freshSeed();

} // namespace chromalife
