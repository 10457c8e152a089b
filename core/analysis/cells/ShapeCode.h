#pragma once

#include "core/analysis/Motion.h"
#include "core/analysis/cells/Stepper.h"

#include <string>

namespace chromalife::analysis {

/// Text that is the same for all positions and orientations of some cells, and for no others.
std::string shapeCode(const Cells& cells, Stepper& stepper);

/// The same for all phases and orientations of an object. Both are empty for an object so large or slow that nobody
/// would want them.
struct ObjectCode {
    std::string key;
    std::string apgcode; ///< The name in Catagolue, such as "xq4_153". Only an object without further states has one.
};

ObjectCode objectCode(const Cells& cells, const Motion& motion, Stepper& stepper, const Grid& grid = {});

} // namespace chromalife::analysis
