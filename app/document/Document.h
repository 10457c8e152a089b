#pragma once

#include <QObject>
#include <QUndoStack>

#include "app/common/files/FilePath.h"
#include "app/document/BoardModel.h"
#include "core/formats/Formats.h"
#include "core/project/ProjectState.h"

#include <functional>

namespace chromalife {

/// The file as this program last read or wrote it.
struct FileState {
    QString stamp;                ///< Differs once another program has changed the file; empty if not known.
    std::optional<Format> format; ///< Empty for a project file.
};

/// A notice with one button. Both texts are plain.
struct Offer {
    QString text;
    QString button;
    std::function<void()> accept; ///< Good for as long as the document lives.
};

/// One project being worked on, with its cursor, selection, file and undo history.
class Document : public QObject {
    Q_OBJECT

public:
    using Work = std::function<void(const Job&)>;
    /// Runs `work` on another thread and returns when it has ended, with false if memory ran out. If it handles any
    /// events meanwhile, it calls `beforeEvents` first.
    using Waiter =
        std::function<bool(const QString& label, const Work& work, const std::function<void()>& beforeEvents)>;

    /// Starts out unmodified.
    explicit Document(ProjectState state);
    explicit Document(const Pattern& pattern = {}) : Document(ProjectState::of(pattern)) {}
    ~Document() override;

    const BoardModel& model() const { return m_model; }
    const World& world() const { return m_model.world(); }
    const Project& project() const { return m_project; }
    /// Of the current branch.
    const Timeline& timeline() const { return m_project.timeline(); }
    const Labels& labels() const { return m_project.labels(); }
    const Description& description() const { return m_project.description(); }
    const Selection& selection() const { return m_selection; }
    ProjectState state() const { return {m_project, world(), m_selection}; }

    /// Without one, all work is done on the calling thread.
    void setWaiter(Waiter waiter) { m_waiter = std::move(waiter); }

    /// What `work` returns, for any work on boards that may be long. Short work is a plain call; long work goes to the
    /// waiter under this name, while a run stands still. So it may be begun twice and on any thread, and must change
    /// nothing. Work that takes a Job always goes to the waiter. Nothing if the user canceled it, or has been told that
    /// memory ran out or that the document changed meanwhile; any gesture has then ended.
    template <typename Compute>
    auto computed(const QString& name, Compute work) {
        if constexpr (std::is_invocable_v<Compute, const Job&>) {
            std::optional<std::invoke_result_t<Compute, const Job&>> result;
            const bool isDone = waitFor(name, [&](const Job& job) { result.emplace(work(job)); });
            return isDone ? std::move(result) : std::nullopt;
        } else {
            std::optional<std::invoke_result_t<Compute>> result;
            const bool isDone = perform(name, [&] { result.emplace(work()); });
            return isDone ? std::move(result) : std::nullopt;
        }
    }

    // Each of these is one undo step called `name`, unless it changes nothing. Its work is done as by computed().

    /// Changes any of the cells, rule, grid, mutation, selection, labels and description together. False if it was
    /// given up.
    bool revise(const QString& name, const Revision& revision);
    void edit(const QString& name, const Board& board, std::optional<Selection> selection = {});
    void editWorld(const QString& name, const World& edited, std::optional<Description> description = {});
    /// Does not count as a modification.
    void select(const QString& name, const Selection& selection);
    /// `shown` is on the new project's current branch; without it, the world at the cursor must be. Where that takes a
    /// replay, SimulationController::changeProject does it.
    void setProject(const QString& name, const Project& project, const std::optional<World>& shown = {});
    /// Replaces the whole project by one that starts from this board. For a user's fresh start, see Workspace.
    void restart(const QString& name, const Board& board);

    /// Shows any state, such as a script's on its way. All of them become one undo step with finishInterim(), or
    /// before any other step is made.
    void showInterim(const QString& name, const ProjectState& shown);
    void finishInterim();

    /// While a gesture lasts a run waits, and a draft can stand in for the board. Any other change ends it.
    void beginGesture();
    void showDraft(const Board& draft);
    /// Drops the draft; to keep it, pass it to edit() instead.
    void endGesture();
    bool isInGesture() const { return m_isInGesture; }

    /// Shows another generation of the timeline. It is no undo step, and a floating selection lands.
    void moveCursor(World world);

    QUndoStack& undoStack() { return m_undoStack; }
    /// About what the undo history keeps alive.
    Bytes undoBytes() const;
    /// Forgets the oldest steps until the rest fit, and returns how many went.
    int trimUndo(Bytes limit);

    /// Empty for an untitled document.
    const FilePath& filePath() const { return m_path; }
    const FileState& fileState() const { return m_fileState; }
    void setPath(const FilePath& path, FileState state = {});
    /// The file's name, or else the pattern's. Plain text.
    QString title() const;
    /// Stands in the title for the pattern's present name, such as in another language. It is never saved with it.
    void setCaption(const QString& caption);
    /// Whether the project differs from the one that was opened or last saved.
    bool isModified() const { return m_project != m_saved; }
    /// Whether nothing has been done in it since it was opened, so that another tab may take its place.
    bool isUntouched() const { return !isModified() && m_undoStack.count() == 0; }
    /// Untouched, untitled and without cells.
    bool isBlank() const;
    /// Untitled, and as it was opened or restarted, so that a fresh start in its place loses nothing.
    bool isFresh() const { return m_path.isEmpty() && m_project == m_fresh; }
    /// Records that all of `saved` is in a file.
    void markSaved(const Project& saved);
    void markUnsaved();

Q_SIGNALS:
    /// A step was made, undone or redone: work begun before it is stale.
    void stepApplied();
    /// Of the current branch. It comes before the model's signals for the same step.
    void timelineChanged();
    /// Anything in the project, such as its branches or bookmarks. It comes after the model's signals.
    void projectChanged();
    void labelsChanged();
    /// An edit at `generation` has just started a new branch, and the old future stays as `kept`.
    void branched(chromalife::BranchNumber kept, chromalife::Generation generation);
    void selectionChanged();
    void gestureChanged(bool isInGesture);
    /// The path, the title, the description, or whether it is modified.
    void statusChanged();
    /// Something to tell the user without interrupting, as plain text. Anyone working on the document may emit it.
    void notice(const QString& text);
    void offered(const chromalife::Offer& offer);
    /// An offer that is still shown no longer applies.
    void offerWithdrawn();

private:
    class Step;
    struct Interim {
        QString name;
        ProjectState before;
    };

    bool perform(const QString& name, const std::function<void()>& work);
    bool waitFor(const QString& name, const Work& work);
    bool push(const QString& name, const std::function<ProjectState(const ProjectState&)>& change);
    void apply(const ProjectState& state);

    BoardModel m_model;
    Project m_project;
    Selection m_selection;
    FilePath m_path;
    FileState m_fileState;
    QString m_caption;
    std::string m_captionedName;
    std::optional<Project> m_saved;
    std::optional<Project> m_fresh;
    std::optional<Interim> m_interim;
    bool m_isInGesture = false;
    bool m_isRebuildingUndo = false;
    Waiter m_waiter;
    QUndoStack m_undoStack;
};

} // namespace chromalife
