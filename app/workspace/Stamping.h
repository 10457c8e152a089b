#pragma once

#include "core/formats/Pattern.h"

#include <functional>

class QWidget;

namespace chromalife {

class Workspace;

/// Puts the pattern's cells and labels under the pointer as a stamp. If they do not fit the current board, or are meant
/// for another grid or rule, it first asks what to do.
void offerStamp(Workspace& workspace, const Pattern& pattern, QWidget* parent);

/// Likewise for a pattern that is stored somewhere. If a new tab is chosen, `openInTab` opens it, and not as unsaved
/// work.
void offerStoredStamp(Workspace& workspace, const Pattern& pattern, QWidget* parent, std::function<void()> openInTab);

/// Like offerStamp, but puts them down at once, at their own coordinates.
void stampInPlace(Workspace& workspace, const Pattern& pattern, QWidget* parent);

} // namespace chromalife
