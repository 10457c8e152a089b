#include "app/canvas/Editing.h"

#include "core/board/Combine.h"
#include "core/board/Leaves.h"

namespace chromalife {

Canvas canvasOf(const Document& document) {
    return {document.world().board, document.selection(), document.labels(), document.world().grid};
}

Labels labelsToKeep(const Document& document, const Labels& remaining) {
    const bool showsAll =
        document.project().isOneBoard() && document.world().generation == document.timeline().firstGeneration();
    return showsAll || remaining.size() >= document.labels().size() ? remaining : document.labels();
}

bool canPreviewStamp(const Board& stamp) {
    constexpr std::size_t mostTiles = 1024;
    return countLeaves(stamp) <= mostTiles;
}

Board boardAfter(const World& world, const PlacedStamp& placed, PasteMode mode) {
    return stamped(world.withBoard(without(world.board, placed.cleared)), placed.stamp.cells, placed.cell, mode);
}

std::optional<Board> selectedCellsFor(Document& document, const QString& name) {
    return document.computed(name, [canvas = canvasOf(document)] { return canvas.selectedCells(); });
}

bool applyCanvas(Document& document, const QString& name, const Canvas& canvas) {
    return document.revise(
        name, {document.world().withBoard(canvas.board), canvas.selection, labelsToKeep(document, canvas.labels)});
}

bool editCanvas(Document& document, const QString& name, const std::function<Canvas(const Canvas&)>& change) {
    const std::optional<Canvas> after =
        document.computed(name, [&, before = canvasOf(document)] { return change(before); });
    return after && applyCanvas(document, name, *after);
}

bool eraseFromCanvas(Document& document, const EditorState& editor, const QString& name,
                     Canvas (Canvas::*erase)() const) {
    return editCanvas(document, name, [erase, showsLabels = editor.options().showsLabels](const Canvas& before) {
        Canvas after = (before.*erase)();
        if (!showsLabels) {
            after.labels = before.labels;
        }
        return after;
    });
}

bool applyStamp(Document& document, const QString& name, const PlacedStamp& placed, PasteMode mode) {
    const World world = document.world();
    const std::optional<Board> after = document.computed(name, [&] { return boardAfter(world, placed, mode); });
    return after && document.revise(name, {.world = world.withBoard(*after),
                                           .labels = stampedLabels(document.labels(), world.grid, placed.stamp,
                                                                   placed.cell, mode)});
}

bool holdStampOf(Document& document, EditorState& editor, const QString& name, const std::function<Stamp()>& make) {
    const std::optional<Stamp> stamp = document.computed(name, [&] { return make().centered(); });
    if (stamp) {
        editor.holdStamp(*stamp);
    }
    return stamp.has_value();
}

} // namespace chromalife
