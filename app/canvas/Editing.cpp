#include "app/canvas/Editing.h"

#include "core/board/Combine.h"

namespace chromalife {

Canvas canvasOf(const Document& document) {
    return {document.world().board, document.selection(), document.labels(), document.world().grid};
}

Labels labelsToKeep(const Document& document, const Labels& remaining) {
    const bool showsAll =
        document.project().isOneBoard() && document.world().generation == document.timeline().firstGeneration();
    return showsAll || remaining.size() >= document.labels().size() ? remaining : document.labels();
}

void applyCanvas(Document& document, const QString& name, const Canvas& canvas) {
    document.revise(
        name, {document.world().withBoard(canvas.board), canvas.selection, labelsToKeep(document, canvas.labels)});
}

Board boardAfter(const Document& document, const PlacedStamp& placed, PasteMode mode) {
    const World& world = document.world();
    return stamped(world.withBoard(without(world.board, placed.cleared)), placed.stamp.cells, placed.cell, mode);
}

void applyStamp(Document& document, const QString& name, const PlacedStamp& placed, PasteMode mode) {
    const World& world = document.world();
    document.revise(name, {.world = world.withBoard(boardAfter(document, placed, mode)),
                           .labels = stampedLabels(document.labels(), world.grid, placed.stamp, placed.cell, mode)});
}

} // namespace chromalife
