#include "core/engine/statetiles/StateTileEngine.h"

#include "core/engine/StepwiseEngine.h"
#include "core/engine/statetiles/StateStepper.h"

namespace chromalife {
namespace {

TileCosts stateTileCosts(const Rule& rule) {
    TileCosts costs{.memory = 21'000, .step = 300e-9, .unpack = 5e-6};
    if (rule.family() == RuleFamily::Table) {
        // Tables take longer, and their patterns are mostly machines, on which HashLife is faster in the end.
        costs.step = 2e-6;
        costs.trialShare = 0.5;
    }
    return costs;
}

} // namespace

constexpr EngineType stateTileEngine{
    .kind = EngineKind::Tiles,
    .canRun = [](const World& world) { return world.rule.family() != RuleFamily::LifeLike; },
    .make = StepwiseEngine<states::StateStepper>::make,
    .tileCosts = stateTileCosts,
};

} // namespace chromalife
