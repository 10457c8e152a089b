#include "app/document/Document.h"

#include "app/document/FreeInBackground.h"
#include "core/base/Interruption.h"
#include "core/board/Combine.h"
#include "core/board/Leaves.h"
#include "core/board/States.h"

#include <QScopedValueRollback>

#include <QTimer>

namespace chromalife {

/// The only undo command: a state before and a state after.
class Document::Step : public QUndoCommand {
public:
    Step(Document& document, const QString& name, ProjectState before, ProjectState after, Bytes bytes)
        : QUndoCommand(name), m_document(document), m_before(std::move(before)), m_after(std::move(after)),
          m_bytes(bytes) {}
    ~Step() override {
        if (m_bytes > megabytes(4)) {
            freeInBackground(
                std::make_unique<std::pair<ProjectState, ProjectState>>(std::move(m_before), std::move(m_after)));
        }
    }

    static const Step& at(const QUndoStack& stack, int index) {
        return *static_cast<const Step*>(stack.command(index));
    }

    void undo() override { m_document.apply(m_before); }
    void redo() override { m_document.apply(m_after); }

    Step* clone() const { return new Step(m_document, text(), m_before, m_after, m_bytes); }
    const ProjectState& after() const { return m_after; }
    Bytes bytes() const { return m_bytes; }

private:
    Document& m_document;
    ProjectState m_before;
    ProjectState m_after;
    Bytes m_bytes;
};

namespace {

/// Work on this many tiles takes a few milliseconds.
constexpr std::size_t tilesOfShortWork = 400;

Bytes bytesBeyond(const ProjectState& state, const ProjectState& earlier) {
    const auto ifNew = [](auto now, auto before) { return now.data() == before.data() ? 0 : now.size_bytes(); };
    const Project& project = state.project;
    const Floating floating = state.selection.floating.value_or(Floating{});
    return sizeof(ProjectState) + ifNew(project.timeline().edits(), earlier.project.timeline().edits()) +
           ifNew(project.branches(), earlier.project.branches()) +
           ifNew(std::span{project.labels()}, std::span{earlier.project.labels()}) +
           state.shown.board.bytesBeyond(earlier.shown.board) +
           state.selection.mask.bytesBeyond(earlier.selection.mask) + floating.cells.bytesBeyond(state.shown.board);
}

} // namespace

Document::Document(ProjectState state)
    : m_model(std::move(state.shown)), m_project(std::move(state.project)), m_selection(std::move(state.selection)),
      m_saved(m_project), m_fresh(m_project) {}

Document::~Document() {
    // The stack signals as it clears itself, and its listeners would find this document half destroyed.
    m_undoStack.blockSignals(true);
}

bool Document::perform(const QString& name, const std::function<void()>& work) {
    const auto isDoneAtOnce = [&] {
        try {
            // Not all that reads a board can be interrupted, so a large one is not even tried.
            return m_waiter && countLeaves(world().board) <= tilesOfShortWork && runIfShort(tilesOfShortWork, work);
        } catch (const std::bad_alloc&) {
            return false;
        }
    };
    return isDoneAtOnce() || waitFor(name, [&work](const Job& /*job*/) { work(); });
}

bool Document::waitFor(const QString& name, const Work& work) {
    if (!m_waiter) {
        work({});
        return true;
    }
    const ProjectState before = state();
    const bool wasInGesture = m_isInGesture;
    bool isDone = false;
    bool hasHandledEvents = false;
    const bool hadMemory = m_waiter(
        tr("%1…").arg(name), [&](const Job& job) { isDone = runUntilStopped(job.stop, [&] { work(job); }); },
        [&] {
            hasHandledEvents = true;
            beginGesture();
        });
    if (!hadMemory) {
        Q_EMIT notice(tr("There is not enough memory for that, so nothing was changed."));
    } else if (isDone && hasHandledEvents && (!m_isInGesture || state() != before)) {
        // Input is held, but other work may have delivered its result. Leaving the tab ends the gesture.
        isDone = false;
        Q_EMIT notice(tr("The board changed during “%1”, which was therefore not done.").arg(name));
    }
    if (!isDone || !wasInGesture) {
        endGesture();
    }
    return isDone;
}

bool Document::revise(const QString& name, const Revision& revision) {
    const BranchNumber before = m_project.branch().number;
    const bool isDone = push(name, [&](const ProjectState& now) { return now.revised(revision); });
    if (!isDone) {
        // Once the caller has let go of it, a large board that was never used must not be freed on this thread.
        QTimer::singleShot(0, this, [unused = revision]() mutable {
            freeInBackground(std::make_unique<Revision>(std::move(unused)));
        });
    } else if (m_project.branch().number != before) {
        Q_EMIT branched(before, world().generation);
    }
    return isDone;
}

void Document::edit(const QString& name, const Board& board, std::optional<Selection> selection) {
    revise(name, {.world = world().withBoard(board), .selection = std::move(selection)});
}

void Document::editWorld(const QString& name, const World& edited, std::optional<Description> description) {
    revise(name, {.world = edited, .description = std::move(description)});
}

void Document::select(const QString& name, const Selection& selection) {
    revise(name, {.selection = selection});
}

void Document::setProject(const QString& name, const Project& project, const std::optional<World>& shown) {
    push(name, [&](const ProjectState& now) { return now.withProject(project, shown.value_or(now.shown)); });
}

void Document::restart(const QString& name, const Board& board) {
    const std::optional<ProjectState> fresh = computed(name, [&, now = state()] { return now.restarted(board); });
    if (!fresh) {
        return;
    }
    const std::optional<Project> freshBefore = std::exchange(m_fresh, fresh->project);
    if (fresh->project == m_project) {
        moveCursor(fresh->shown);
    }
    if (!push(name, [&](const ProjectState& /*now*/) { return *fresh; })) {
        m_fresh = freshBefore;
    }
}

bool Document::push(const QString& name, const std::function<ProjectState(const ProjectState&)>& change) {
    struct Outcome {
        std::optional<ProjectState> after; ///< Empty if nothing changes.
        Bytes bytes = 0;
    };
    finishInterim();
    ProjectState before = state();
    const int index = m_undoStack.index();
    const ProjectState earlier = index > 0 ? Step::at(m_undoStack, index - 1).after() : ProjectState::of({});
    std::optional<Outcome> outcome = computed(name, [&]() -> Outcome {
        const ProjectState after = change(before);
        if (after.project == before.project && after.selection == before.selection) {
            return {};
        }
        stateCounts(after.shown.board); // The nodes remember them, so the GUI thread need not count.
        return {after, bytesBeyond(after, before) + bytesBeyond(before, earlier)};
    });
    if (outcome && outcome->after) {
        m_undoStack.push(new Step(*this, name, std::move(before), std::move(*outcome->after), outcome->bytes));
    } else {
        endGesture();
    }
    return outcome.has_value();
}

void Document::showInterim(const QString& name, const ProjectState& shown) {
    if (!m_interim) {
        m_interim = {name, state()};
    }
    apply(shown);
}

void Document::finishInterim() {
    const std::optional<Interim> interim = std::exchange(m_interim, std::nullopt);
    if (interim && interim->before != state()) {
        m_undoStack.push(
            new Step(*this, interim->name, interim->before, state(), bytesBeyond(state(), interim->before)));
    }
}

void Document::apply(const ProjectState& state) {
    if (m_isRebuildingUndo) {
        return;
    }
    const Project before = std::exchange(m_project, state.project);
    const Selection selectionBefore = std::exchange(m_selection, state.selection);
    if (before.timeline() != timeline()) {
        Q_EMIT timelineChanged();
    }
    m_model.setWorld(state.shown);
    if (before.branch().number != m_project.branch().number ||
        before.branches().size() != m_project.branches().size()) {
        Q_EMIT offerWithdrawn();
    }
    if (before != m_project) {
        Q_EMIT projectChanged();
        if (before.labels() != labels()) {
            Q_EMIT labelsChanged();
        }
    }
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

void Document::setPath(const FilePath& path, FileState state) {
    m_path = path;
    m_fileState = std::move(state);
    Q_EMIT statusChanged();
}

QString Document::title() const {
    if (!m_path.isEmpty()) {
        return m_path.name().text();
    }
    if (!m_caption.isEmpty() && description().name == m_captionedName) {
        return m_caption;
    }
    return description().name.empty() ? tr("Untitled") : QString::fromStdString(description().name);
}

void Document::setCaption(const QString& caption) {
    m_caption = caption;
    m_captionedName = description().name;
    Q_EMIT statusChanged();
}

bool Document::isBlank() const {
    return isUntouched() && m_path.isEmpty() && m_project.isOneBoard() && labels().empty() &&
           timeline().start().board.isEmpty();
}

void Document::markSaved(const Project& saved) {
    m_saved = saved;
    Q_EMIT statusChanged();
}

void Document::markUnsaved() {
    m_saved.reset();
    m_fresh.reset();
    Q_EMIT statusChanged();
}

} // namespace chromalife
