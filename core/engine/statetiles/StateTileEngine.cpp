#include "core/engine/statetiles/StateTileEngine.h"

#include "core/engine/StepwiseEngine.h"
#include "core/engine/statetiles/StateStepper.h"

namespace chromalife {

constexpr EngineType stateTileEngine{
    .kind = EngineKind::Tiles,
    .canRun = [](const World& world) { return world.rule.family() != RuleFamily::LifeLike; },
    .make = StepwiseEngine<states::StateStepper>::make,
    .tileCosts = {.memory = 21'000, .step = 300e-9, .unpack = 5e-6},
};

} // namespace chromalife
