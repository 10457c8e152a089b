#include "core/script/ScriptState.h"

namespace chromalife::script {

StepSize StepSize::of(Steps generations) {
    for (const Steps base : {10, 8, 2}) {
        StepSize step{base, 0};
        Steps rest = generations;
        for (; rest > 1 && rest % base == 0; rest /= base) {
            ++step.exponent;
        }
        if (rest <= 1) {
            return step;
        }
    }
    return {std::min(generations, largestBase), 1};
}

Steps StepSize::generations() const {
    Steps product = 1;
    for (int factors = possible().exponent; factors > 0; --factors) {
        product *= base;
    }
    return product;
}

StepSize StepSize::possible() const {
    int highest = 0;
    for (Steps room = Generation::last().number(); room >= base; room /= base) {
        ++highest;
    }
    return {base, std::min(exponent, highest)};
}

} // namespace chromalife::script
