#pragma once

#include "app/canvas/EditorState.h"
#include "app/document/Document.h"
#include "core/edit/Canvas.h"

namespace chromalife {

Canvas canvasOf(const Document& document);

/// The labels to keep after an edit that would leave `remaining`. Labels belong to every generation and branch, so
/// erasing cells takes some away only from a project that is nothing but the board shown.
Labels labelsToKeep(const Document& document, const Labels& remaining);

/// Whether a stamp is small enough to be laid on the board anew for each frame.
bool canPreviewStamp(const Board& stamp);
/// The world's board with the stamp on it.
Board boardAfter(const World& world, const PlacedStamp& placed, PasteMode mode);

// These do their work as Document::computed does, and give nothing or false if it was given up.

/// The selected cells, for a command called `name`.
std::optional<Board> selectedCellsFor(Document& document, const QString& name);

/// One undo step.
bool applyCanvas(Document& document, const QString& name, const Canvas& canvas);
/// Likewise, to what `change` makes of the document's canvas.
bool editCanvas(Document& document, const QString& name, const std::function<Canvas(const Canvas&)>& change);
/// Likewise for a change that erases, which spares the labels while they are hidden.
bool eraseFromCanvas(Document& document, const EditorState& editor, const QString& name,
                     Canvas (Canvas::*erase)() const);

/// Puts down its cells and labels as one undo step.
bool applyStamp(Document& document, const QString& name, const PlacedStamp& placed, PasteMode mode);

/// Centers what `make` gives, and holds it as the stamp.
bool holdStampOf(Document& document, EditorState& editor, const QString& name, const std::function<Stamp()>& make);

} // namespace chromalife
