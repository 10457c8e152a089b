#pragma once

#include "core/formats/notes/Notes.h"
#include "core/formats/text/DigitLine.h"

#include <span>

namespace chromalife {

/// The lines that are the board's rows: at least one, and all of one length. No standard says what may stand around
/// them, so each other line must prove to be a size or a title, which goes to `notes`.
Result<std::span<const DigitLine>> digitRowsAmong(std::span<const DigitLine> lines, Notes& notes);

} // namespace chromalife
