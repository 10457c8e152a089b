#pragma once

#include <QObject>
#include <QUndoStack>

#include "app/document/BoardModel.h"
#include "app/document/DocumentState.h"
#include "core/formats/Formats.h"

#include <map>

namespace chromalife {

using Bookmarks = std::map<Generation, QString>;

/// The file as this program last read or wrote it.
struct FileState {
    QString stamp; ///< Differs once another program has changed the file; empty if not known.
    std::optional<Format> format;
};

/// One pattern being worked on: its timeline, cursor, selection and undo history.
class Document : public QObject {
    Q_OBJECT

public:
    /// Starts out unmodified.
    explicit Document(DocumentState state);
    explicit Document(const Pattern& pattern = {}) : Document(DocumentState::of(pattern)) {}
    ~Document() override;

    const BoardModel& model() const { return m_model; }
    const World& world() const { return m_model.world(); }
    const Timeline& timeline() const { return m_timeline; }
    const Selection& selection() const { return m_selection; }
    const Description& description() const { return m_description; }
    DocumentState state() const { return {m_timeline, world(), m_selection, m_description}; }

    // Each of these is one undo step called `name`, unless it changes nothing. Cells outside the grid are dropped.

    /// Pins the board to the generation shown, in place of the future after it. Without a selection, the current
    /// one lands and stays.
    void edit(const QString& name, const Board& board, std::optional<Selection> selection = {});
    /// Likewise for the rule, grid and mutation of `edited` too. Another grid ends the selection.
    void editWorld(const QString& name, const World& edited, std::optional<Description> description = {});
    /// Leaves the timeline as it is, and does not count as a modification.
    void select(const QString& name, const Selection& selection);
    /// Starts a new timeline from this board at generation 0.
    void restart(const QString& name, const Board& board);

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

    const Bookmarks& bookmarks() const { return m_bookmarks; }
    void setBookmarks(Bookmarks bookmarks);

    /// Empty for an untitled document.
    const QString& path() const { return m_path; }
    const FileState& fileState() const { return m_fileState; }
    void setPath(const QString& path, FileState state = {});
    /// The file's name, or else the pattern's. Plain text.
    QString title() const;
    /// Stands in the title for the pattern's present name, such as in another language. It is never saved with it.
    void setCaption(const QString& caption);
    /// Whether the last edit is in no file.
    bool isModified() const;
    /// Whether nothing has been done in it since it was opened, so that another tab may take its place.
    bool isUntouched() const { return !isModified() && m_undoStack.count() == 0 && m_bookmarks.empty(); }
    /// Untouched, untitled and without cells.
    bool isBlank() const { return isUntouched() && m_path.isEmpty() && m_timeline.start().board.isEmpty(); }
    /// Records that the last edit and the description of `saved` are in a file.
    void markSaved(const DocumentState& saved);
    void markUnsaved();

Q_SIGNALS:
    /// A step was made, undone or redone: work begun before it is stale.
    void stepApplied();
    /// Comes before the model's signals for the same step.
    void timelineChanged(const chromalife::Timeline& before);
    void selectionChanged();
    void gestureChanged(bool isInGesture);
    void bookmarksChanged();
    /// The path, the title, the description, or whether it is modified.
    void statusChanged();
    /// Something to tell the user without interrupting, as plain text. Anyone working on the document may emit it.
    void notice(const QString& text);

private:
    class Step;

    void push(const QString& name, DocumentState after);
    void apply(const DocumentState& state);
    DocumentState withWorld(World edited) const;

    BoardModel m_model;
    Timeline m_timeline;
    Selection m_selection;
    Description m_description;
    Bookmarks m_bookmarks;
    QString m_path;
    FileState m_fileState;
    QString m_caption;
    std::string m_captionedName;
    EditPtr m_savedEdit;
    Description m_savedDescription;
    bool m_isInGesture = false;
    bool m_isRebuildingUndo = false;
    QUndoStack m_undoStack;
};

} // namespace chromalife
