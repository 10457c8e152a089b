#pragma once

#include "app/document/Document.h"
#include "core/edit/Canvas.h"

namespace chromalife {

inline Canvas canvasOf(const Document& document) {
    return {document.world().board, document.selection(), document.labels(), document.world().grid};
}

/// One undo step.
inline void applyCanvas(Document& document, const QString& name, const Canvas& canvas) {
    document.revise(name, {document.world().withBoard(canvas.board), canvas.selection, canvas.labels});
}

} // namespace chromalife
