#pragma once

#include "core/formats/printed/Printed.h"

namespace chromalife {

/// What a file says of the order within its pairs.
enum class PairOrder { Unknown, XThenY, RowThenColumn };

struct CoordinateList {
    std::vector<Point> pairs; ///< As they were written.
    std::optional<Point> size;
    PairOrder order = PairOrder::Unknown;
    std::int64_t line = 0;
    std::vector<Color> colors; ///< One for each pair, or none.
};

/// Adds the board, with a notice of anything that had to be assumed. A size is taken in whichever order fits, and the
/// pairs count from 1 if they have to.
Result<void> addCoordinateBoard(Printed& printed, CoordinateList list, const ReadOptions& options);

} // namespace chromalife
