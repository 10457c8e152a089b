#include "app/document/Document.h"

#include "core/board/Combine.h"

#include <QFileInfo>
#include <QScopedValueRollback>

namespace chromalife {

/// The only undo command: a state before and a state after.
class Document::Step : public QUndoCommand {
public:
    Step(Document& document, const QString& name, DocumentState before, DocumentState after, Bytes bytes)
        : QUndoCommand(name), m_document(document), m_before(std::move(before)), m_after(std::move(after)),
          m_bytes(bytes) {}

    static const Step& at(const QUndoStack& stack, int index) {
        return *static_cast<const Step*>(stack.command(index));
    }

    void undo() override { m_document.apply(m_before); }
    void redo() override { m_document.apply(m_after); }

    Step* clone() const { return new Step(m_document, text(), m_before, m_after, m_bytes); }
    const DocumentState& after() const { return m_after; }
    Bytes bytes() const { return m_bytes; }

private:
    Document& m_document;
    DocumentState m_before;
    DocumentState m_after;
    Bytes m_bytes;
};

namespace {

Bytes bytesBeyond(const DocumentState& state, const DocumentState& earlier) {
    const Floating floating = state.selection.floating.value_or(Floating{});
    return sizeof(DocumentState) + state.timeline.edits().size_bytes() +
           state.shown.board.bytesBeyond(earlier.shown.board) +
           state.selection.mask.bytesBeyond(earlier.selection.mask) + floating.cells.bytesBeyond(state.shown.board);
}

} // namespace

Document::Document(DocumentState state)
    : m_model(std::move(state.shown)), m_timeline(std::move(state.timeline)), m_selection(std::move(state.selection)),
      m_description(std::move(state.description)), m_savedEdit(m_timeline.lastEdit()),
      m_savedDescription(m_description) {}

Document::~Document() {
    // The stack signals as it clears itself, and its listeners would find this document half destroyed.
    m_undoStack.blockSignals(true);
}

void Document::edit(const QString& name, const Board& board, std::optional<Selection> selection) {
    DocumentState after = withWorld(world().withBoard(board));
    if (selection) {
        after.selection = std::move(*selection);
    }
    push(name, std::move(after));
}

void Document::editWorld(const QString& name, const World& edited, std::optional<Description> description) {
    DocumentState after = withWorld(edited);
    after.description = std::move(description).value_or(m_description);
    push(name, std::move(after));
}

void Document::select(const QString& name, const Selection& selection) {
    push(name, {m_timeline, world(), selection, m_description});
}

void Document::restart(const QString& name, const Board& board) {
    World start = world().withBoard(within(board, world().grid.area()));
    start.generation = Generation{};
    const bool isSame = m_timeline.edits().size() == 1 && start == world();
    push(name, {isSame ? m_timeline : Timeline{start}, start, {}, m_description});
}

DocumentState Document::withWorld(World edited) const {
    edited.generation = world().generation;
    edited.board = within(edited.board, edited.grid.area());
    if (edited == world()) {
        return state();
    }
    const Selection kept = edited.grid == world().grid ? m_selection.landed() : Selection{};
    return {m_timeline.withEdit(edited), edited, kept, m_description};
}

void Document::push(const QString& name, DocumentState after) {
    if (after.timeline == m_timeline && after.selection == m_selection && after.description == m_description) {
        endGesture();
        return;
    }
    DocumentState before = state();
    const int index = m_undoStack.index();
    const Bytes bytes =
        bytesBeyond(after, before) +
        bytesBeyond(before, index > 0 ? Step::at(m_undoStack, index - 1).after() : DocumentState::of({}));
    m_undoStack.push(new Step(*this, name, std::move(before), std::move(after), bytes));
}

void Document::apply(const DocumentState& state) {
    if (m_isRebuildingUndo) {
        return;
    }
    const Timeline timelineBefore = std::exchange(m_timeline, state.timeline);
    const Selection selectionBefore = std::exchange(m_selection, state.selection);
    m_description = state.description;
    if (timelineBefore != m_timeline) {
        Q_EMIT timelineChanged(timelineBefore);
    }
    m_model.setWorld(state.shown);
    if (selectionBefore != m_selection) {
        Q_EMIT selectionChanged();
    }
    Q_EMIT statusChanged();
    Q_EMIT stepApplied();
    endGesture();
}

void Document::beginGesture() {
    if (!std::exchange(m_isInGesture, true)) {
        Q_EMIT gestureChanged(true);
    }
}

void Document::showDraft(const Board& draft) {
    beginGesture();
    m_model.setDraft(within(draft, world().grid.area()));
}

void Document::endGesture() {
    if (std::exchange(m_isInGesture, false)) {
        m_model.setDraft(std::nullopt);
        Q_EMIT gestureChanged(false);
    }
}

void Document::moveCursor(World world) {
    endGesture();
    const bool wasFloating = std::exchange(m_selection.floating, std::nullopt).has_value();
    m_model.setWorld(std::move(world));
    if (wasFloating) {
        Q_EMIT selectionChanged();
    }
}

Bytes Document::undoBytes() const {
    Bytes total = 0;
    for (int index = 0; index < m_undoStack.count(); ++index) {
        total += Step::at(m_undoStack, index).bytes();
    }
    return total;
}

int Document::trimUndo(Bytes limit) {
    const int position = m_undoStack.index();
    int dropped = 0;
    // The latest step always stays, so that what was just done can be taken back.
    for (Bytes total = undoBytes(); total > limit && dropped < position - 1; ++dropped) {
        total -= Step::at(m_undoStack, dropped).bytes();
    }
    if (dropped == 0) {
        return 0;
    }
    // QUndoStack cannot drop steps from its bottom, so it is filled anew.
    std::vector<Step*> kept;
    for (int index = dropped; index < m_undoStack.count(); ++index) {
        kept.push_back(Step::at(m_undoStack, index).clone());
    }
    const QScopedValueRollback rebuilding{m_isRebuildingUndo, true};
    m_undoStack.clear();
    for (Step* step : kept) {
        m_undoStack.push(step);
    }
    m_undoStack.setIndex(position - dropped);
    return dropped;
}

void Document::setBookmarks(Bookmarks bookmarks) {
    m_bookmarks = std::move(bookmarks);
    Q_EMIT bookmarksChanged();
}

void Document::setPath(const QString& path, FileState state) {
    m_path = path;
    m_fileState = std::move(state);
    Q_EMIT statusChanged();
}

QString Document::title() const {
    if (!m_path.isEmpty()) {
        return QFileInfo{m_path}.fileName();
    }
    if (!m_caption.isEmpty() && m_description.name == m_captionedName) {
        return m_caption;
    }
    return m_description.name.empty() ? tr("Untitled") : QString::fromStdString(m_description.name);
}

void Document::setCaption(const QString& caption) {
    m_caption = caption;
    m_captionedName = m_description.name;
    Q_EMIT statusChanged();
}

bool Document::isModified() const {
    return m_timeline.lastEdit() != m_savedEdit || m_description != m_savedDescription;
}

void Document::markSaved(const DocumentState& saved) {
    m_savedEdit = saved.timeline.lastEdit();
    m_savedDescription = saved.description;
    Q_EMIT statusChanged();
}

void Document::markUnsaved() {
    m_savedEdit.reset();
    Q_EMIT statusChanged();
}

} // namespace chromalife
