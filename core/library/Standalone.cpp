#include "core/library/Standalone.h"

#include "core/board/Transform.h"
#include "core/rules/Conversion.h"
#include "core/rules/RangeRule.h"

namespace chromalife {

Pattern standalone(Pattern part) {
    const World& world = part.world;
    Point corner = world.board.bounds().topLeft();
    if (world.rule.isTriangular() && world.rule.rangeRule()->isFlippedAt(corner, world.grid)) {
        --corner.x;
    }
    for (Label& label : part.labels) {
        label.place = label.place - corner;
    }
    part.world = {
        translated(world.board, -corner), world.rule, {}, {}, restartGeneration(world.rule, world.generation)};
    return part;
}

} // namespace chromalife
