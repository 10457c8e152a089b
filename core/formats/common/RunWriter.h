#pragma once

#include "core/formats/Output.h"
#include "core/formats/common/RunLetters.h"
#include "core/rules/World.h"

namespace chromalife {

/// Fails `out` if the runs would be beyond what we or Golly can read.
bool checkRunsSize(Output& out, const Board& board, const Rect& frame);

/// Writes run-length encoded cells, from `topLeft` on, in lines of at most 70 characters.
void writeRuns(Output& out, const World& world, Point topLeft, const RunLetters& letters);

} // namespace chromalife
