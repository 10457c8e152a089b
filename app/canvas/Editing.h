#pragma once

#include "app/canvas/EditorState.h"
#include "app/document/Document.h"
#include "core/edit/Canvas.h"

namespace chromalife {

Canvas canvasOf(const Document& document);

/// The labels to keep after an edit that would leave `remaining`. Labels belong to every generation and branch, so
/// erasing cells takes some away only from a project that is nothing but the board shown.
Labels labelsToKeep(const Document& document, const Labels& remaining);

/// One undo step.
void applyCanvas(Document& document, const QString& name, const Canvas& canvas);

/// The document's board with the stamp on it.
Board boardAfter(const Document& document, const PlacedStamp& placed, PasteMode mode);

/// Puts down its cells and labels as one undo step.
void applyStamp(Document& document, const QString& name, const PlacedStamp& placed, PasteMode mode);

} // namespace chromalife
