#pragma once

#include "app/canvas/EditorState.h"
#include "app/document/Document.h"
#include "core/edit/Canvas.h"

namespace chromalife {

Canvas canvasOf(const Document& document);

/// One undo step.
void applyCanvas(Document& document, const QString& name, const Canvas& canvas);

/// The document's board with the stamp on it.
Board boardAfter(const Document& document, const PlacedStamp& placed, PasteMode mode);

/// Puts down its cells and labels as one undo step.
void applyStamp(Document& document, const QString& name, const PlacedStamp& placed, PasteMode mode);

} // namespace chromalife
