#include "core/engine/EngineType.h"

#include "core/engine/hashlife/HashLifeEngine.h"
#include "core/engine/statetiles/StateTileEngine.h"
#include "core/engine/tiles/TileEngine.h"

#include <array>

namespace chromalife {

std::span<const EngineType* const> engineTypes() {
    static constexpr std::array types{
        &bitTileEngine,
        &stateTileEngine,
        &hashLifeEngine,
    };
    return types;
}

} // namespace chromalife
