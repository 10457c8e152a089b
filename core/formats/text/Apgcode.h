#pragma once

#include "core/board/Geometry.h"

#include <string>
#include <vector>

namespace chromalife {

/// What follows the underscore in an apgcode. The cells may come in any order, and none lies left of or above (0,0).
std::string wechslerCode(std::vector<Point> cells);

} // namespace chromalife
