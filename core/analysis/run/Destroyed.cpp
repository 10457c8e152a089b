#include "core/analysis/run/Destroyed.h"

#include "core/analysis/objects/CellGroups.h"
#include "core/analysis/objects/Counting.h"
#include "core/analysis/objects/Separation.h"

namespace chromalife::analysis {

Census destroyedObjects(const Trace& trace, const Motion& source, Stepper& stepper) {
    CycleCache cycles{stepper, longestCommonPeriod};
    std::vector<PlacedObject> missing;
    for (const Cells& cluster : clustersOf(cellsOf(trace.start()), stepper)) {
        if (PlacedObject object = cycles.objectOf(cluster); object.cycle && !object.cycle->motion.travels()) {
            missing.push_back(std::move(object));
        }
    }
    if (missing.empty()) {
        return {};
    }
    // What only looks like an object at the start, and is a part of a puffer, has moved on with it.
    const PeriodCount latest{trace.age(), source.period};
    const Point carried = latest.shiftOf(source);
    const auto engine = makeReportingEngine();
    engine->load(trace.worldAt(trace.age() - latest.rest));
    for (Steps step = 0; step < source.period + longestCommonPeriod && !missing.empty(); ++step) {
        const Board board = engine->world().board;
        std::erase_if(missing, [&](const PlacedObject& object) {
            return containsAll(board, object.cycle->cells, object.offset) ||
                   containsAll(board, object.cycle->cells, object.offset + carried);
        });
        engine->advanceTo(engine->generation() + 1, {trace.job().stop, {}});
    }
    return censusOf(missing, stepper, [&](std::span<const PlacedObject> objects) {
        return toBoard(extrapolated(objects, 0, stepper, {}));
    });
}

} // namespace chromalife::analysis
