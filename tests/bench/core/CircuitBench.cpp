#include "core/analysis/circuits/Lanes.h"
#include "core/analysis/circuits/ObjectSearch.h"
#include "core/analysis/circuits/Snap.h"
#include "core/analysis/circuits/TimeShift.h"
#include "core/board/Combine.h"
#include "tests/bench/support/Measure.h"
#include "tests/support/Known.h"

using namespace chromalife;
using namespace chromalife::bench;
using chromalife::test::known;

namespace {

constexpr double frame = 16;

/// Rows of small objects, 10 cells apart, with about `population` cells in all.
Board objectField(Population population, std::initializer_list<const char*> names) {
    Board row;
    for (Coordinate x = 0; x < 3000;) {
        for (const char* name : names) {
            row = overlaid(row, translated(atOrigin(known(name).board), {x += 10, 0}));
        }
    }
    return tiled(World{row}, static_cast<int>(population / row.population()) + 1, {{0, 10}}).cells;
}

/// The slowest of the answers along a diagonal, each the median of three.
double slowestAlong(Point from, const std::function<void(Point)>& answer) {
    double slowest = 0;
    for (Coordinate step = 0; step < 100; ++step) {
        slowest = std::max(slowest, medianMilliseconds(3, [&] { answer(from + Point{step, step}); }));
    }
    return slowest;
}

} // namespace

int main() {
    printHeading("Circuits");
    const Board field = objectField(100'000, {"Block", "Blinker", "Beehive", "Boat"});
    const Board gun = translated(atOrigin(known("Gosper glider gun").board), {0, field.bounds().bottom + 20});
    const World world{overlaid(field, gun)};
    printFigure("Pointing at a board of 100,000 cells", slowestAlong({}, [&](Point cell) { flightAt(world, cell); }),
                "ms", frame);

    Part snark;
    printFigure("Measuring the Snark when it is picked up",
                millisecondsOf([&] { snark = partOf(known("Snark")).value(); }), "ms");
    printFigure("  and its repeat time", millisecondsOf([&] { repeatTimeOf(snark).value(); }), "ms");
    SignalMap map;
    printFigure("Finding the streams of that board, in the background",
                millisecondsOf([&] { map = streamsIn(world, gun.bounds().grown(600)); }), "ms");
    const Stream& stream = map.streams.at(0);
    printFigure("Snapping the Snark to one",
                slowestAlong(stream.leader.middleAt(stream.start + 80),
                             [&](Point cell) { snapped(snark, map, world, cell, 12).value(); }),
                "ms", frame);

    const World million{objectField(1'000'000, {"Block", "Glider", "Blinker", "Beehive"})};
    printFigure("Finding the gliders among a million cells",
                medianMilliseconds(3, [&] { ObjectSearch::of(known("Glider"))->occurrencesIn(million).value(); }), "ms",
                1000);
}
