#pragma once

#include "core/board/Board.h"
#include "core/engine/hashlife/BaseCase.h"

#include <optional>

namespace chromalife::hashlife {

/// The same cells in both forms. A conversion skips every square that such a pair has in the same place, so it takes
/// time by what has changed, and the new board shares the rest.
struct BoardAndRoot {
    Board board;
    Root root;
};

/// Calls `makeRoom` often enough for the store. That must not collect garbage, but may throw.
Root importBoard(Store& store, BaseCase& baseCase, const Board& board, const BoardAndRoot& known, const Poll& makeRoom);

/// Empty if the new nodes would take more than `byteLimit`. The root must be no larger than a board's.
std::optional<Board> exportBoard(const Store& store, BaseCase& baseCase, Root root, const BoardAndRoot& known,
                                 Bytes byteLimit);

} // namespace chromalife::hashlife
