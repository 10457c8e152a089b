#pragma once

#include "core/board/Board.h"
#include "core/board/Label.h"

#include <optional>

namespace chromalife {

/// Cells that were lifted off the board to be moved. The board always shows them laid over `ground`, so a run or a
/// save needs no special case: to land them is to forget this record.
struct Floating {
    Board ground; ///< The board without them.
    Board cells;  ///< In one piece, including any that hang over the grid's edge.
    Board region; ///< The selected places, likewise in one piece.
    Labels groundLabels;
    Labels labels; ///< Those that were lifted with the cells.

    bool operator==(const Floating&) const = default;
};

struct Selection {
    Board mask; ///< The selected places, dead or alive, as white cells.
    std::optional<Floating> floating;

    bool isEmpty() const { return mask.isEmpty(); }
    [[nodiscard]] Selection landed() const { return {mask, std::nullopt}; }

    bool operator==(const Selection&) const = default;
};

} // namespace chromalife
