#include "core/engine/Engine.h"

#include "core/engine/AutoEngine.h"

namespace chromalife {

std::unique_ptr<Engine> makeEngine(const EngineOptions& options) {
    return makeAutoEngine(options, engineTypes(), EngineClock::now);
}

World advanced(const World& world, Steps steps) {
    const std::unique_ptr<Engine> engine = makeEngine({.threads = 1});
    engine->load(world);
    engine->advanceTo(world.generation + steps);
    return engine->world();
}

} // namespace chromalife
