#include "core/analysis/Analysis.h"
#include "core/analysis/Forecast.h"
#include "core/analysis/collisions/Collisions.h"
#include "core/board/Combine.h"
#include "core/board/Transform.h"
#include "core/edit/Hues.h"
#include "core/library/Library.h"
#include "tests/bench/support/Measure.h"
#include "tests/support/Boards.h"
#include "tests/support/Known.h"

using namespace chromalife;
using namespace chromalife::bench;
using chromalife::test::known;

namespace {

/// Small objects in their own colors, and a glider that sets them off.
World designScene() {
    constexpr std::array names{"Block", "Beehive", "Blinker", "Boat", "Eater 1", "Pond", "Toad"};
    Board board = known("Glider").board;
    for (std::size_t index = 1; index < 49; ++index) {
        const Point corner{static_cast<Coordinate>(index % 7) * 16, static_cast<Coordinate>(index / 7) * 16};
        const Board object = inOneColor(known(names[index * 3 % 47 % names.size()]).board, distinctColor(index));
        board = overlaid(board, translated(object, corner));
    }
    return World{}.withBoard(board);
}

void measurePreview(const std::string& label, const World& world) {
    constexpr Steps steps = 500;
    const auto preview = [&](Steps censusLimit) {
        return medianMilliseconds(15, [&] {
            AnalysisLimits limits = AnalysisLimits::quick();
            limits.generations = censusLimit;
            boardAhead(world, steps).value();
            fateOf(world, limits);
        });
    };
    printFigure("500-generation preview of " + label, preview(steps), "ms", 30);
    printFigure("  with the outcome followed to the editor's limit", preview(AnalysisLimits::quick().generations),
                "ms");
}

} // namespace

int main() {
    printHeading("Workbench");
    printFigure("Reading the built-in library", millisecondsOf([] { library(); }), "ms");

    Random random{Seed{1}};
    measurePreview("a 100x100 scene of objects", designScene());
    measurePreview("a 100x100 soup in color", World{}.withBoard(test::randomBoard(random, {0, 0, 99, 99}, 0.35)));

    const Board glider = known("Glider").board;
    printFigure("All two-glider collisions", medianMilliseconds(5, [&] { sweepCollisions(glider, glider, {}); }), "ms",
                2000);
    printFigure("Census of the acorn", medianMilliseconds(5, [] { fateOf(known("Acorn")); }), "ms");
}
