#pragma once

#include "app/document/Document.h"
#include "core/edit/Canvas.h"

namespace chromalife {

inline Canvas canvasOf(const Document& document) {
    return {document.world().board, document.selection()};
}

/// One undo step.
inline void applyCanvas(Document& document, const QString& name, const Canvas& canvas) {
    document.edit(name, canvas.board, canvas.selection);
}

} // namespace chromalife
