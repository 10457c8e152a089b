#pragma once

#include "core/base/Error.h"
#include "core/base/Job.h"
#include "core/board/Board.h"

#include <optional>

// A board's colors apart from its cells, as docs/formats.md lays down. Saved files depend on every detail.
namespace chromalife {

/// Of the cells' places and states, the same on every platform.
std::uint64_t shapeChecksum(const Board& board);

/// The colors of a board that is not empty, compressed. A subtree that repeats is stored once.
Result<std::string> packColors(const Board& board, const Job& job);

/// `shape` in those colors; empty if they are damaged or are another board's.
std::optional<Board> unpackColors(const Board& shape, std::string packed, const Job& job);

} // namespace chromalife
