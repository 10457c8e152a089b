#include "core/analysis/cells/ShapeCode.h"

#include "core/formats/text/Apgcode.h"

namespace chromalife::analysis {
namespace {

void keepFirstCode(std::string& best, std::string code) {
    if (best.empty() || code.size() < best.size() || (code.size() == best.size() && code < best)) {
        best = std::move(code);
    }
}

} // namespace

std::string shapeCode(const Cells& cells, Stepper& stepper) {
    std::string best;
    for (const Symmetry& symmetry : stepper.symmetries()) {
        Cells image = stepper.normalized(turned(cells, symmetry));
        std::string code = wechslerCode(std::move(image.places));
        for (const CellState state : image.states) {
            code += ' ' + std::to_string(numberOf(state));
        }
        keepFirstCode(best, std::move(code));
    }
    return cells.isOdd ? best + " odd" : best;
}

ObjectCode objectCode(const Cells& cells, const Motion& motion, Stepper& stepper, const Grid& grid) {
    constexpr Steps maxCellSteps = 2'000'000;
    constexpr Coordinate maxSide = 10'000;
    const Rect box = boundsOf(cells);
    if (cells.isEmpty() || motion.period > maxCellSteps / std::ssize(cells.places) ||
        std::max(box.width(), box.height()) > maxSide) {
        return {};
    }
    std::string best;
    bool hasStates = false;
    Cells phase = cells;
    for (Steps step = 0; step < motion.period; ++step) {
        // A code stands for cells on a dead background.
        if (!phase.isOdd) {
            keepFirstCode(best, shapeCode(phase, stepper));
        }
        hasStates = hasStates || !phase.states.empty();
        phase = stepper.stepped(phase, grid);
    }
    const std::string prefix = motion == Motion{} ? "xs" + std::to_string(cells.size())
                                                  : (motion.travels() ? "xq" : "xp") + std::to_string(motion.period);
    const std::string key = prefix + '_' + best;
    return {key, hasStates ? std::string{} : key};
}

} // namespace chromalife::analysis
