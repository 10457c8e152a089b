#pragma once

#include "core/analysis/Forecast.h"

namespace chromalife {

/// The first generations of the liveliest of a rule's sample worlds. Without frames if it has none.
ShortAnimation sampleAnimationOf(const Rule& rule, const Job& job = {});

} // namespace chromalife
