#include "core/engine/tiles/TileEngine.h"

#include "core/engine/StepwiseEngine.h"
#include "core/engine/tiles/Stepper.h"

namespace chromalife {

constexpr EngineType bitTileEngine{
    .kind = EngineKind::Tiles,
    .canRun = [](const World& world) { return world.rule.family() == RuleFamily::LifeLike; },
    .make = StepwiseEngine<tiles::Stepper>::make,
    .tileCosts = [](const Rule& /*rule*/) { return TileCosts{.memory = 3300, .step = 10e-9, .unpack = 1e-6}; },
};

} // namespace chromalife
