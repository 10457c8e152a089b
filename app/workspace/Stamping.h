#pragma once

#include "core/formats/Pattern.h"

class QWidget;

namespace chromalife {

class Workspace;

/// Puts the pattern's cells and labels under the pointer as a stamp. If they do not fit the current board, or are meant
/// for another grid or rule, it first asks what to do.
void offerStamp(Workspace& workspace, const Pattern& pattern, QWidget* parent);

/// Likewise, but puts them down at once, at their own coordinates.
void stampInPlace(Workspace& workspace, const Pattern& pattern, QWidget* parent);

} // namespace chromalife
