#pragma once

#include "app/canvas/tools/Tools.h"
#include "core/solver/Problem.h"

#include <QObject>
#include <QPointer>
#include <QUndoStack>

#include <map>

class QAction;

namespace chromalife {

class ActionRegistry;
class Document;
class SolverBar;
class SolverOverlay;
class SolverSession;
class Tab;
class Workspace;

/// The solver's commands. Each tab has a search of its own, which goes on while another tab is shown.
class SolverCommands : public QObject {
    Q_OBJECT

public:
    /// The bar goes at the end of `boardArea`'s layout.
    SolverCommands(Workspace& workspace, ActionRegistry& actions, QWidget& boardArea);
    ~SolverCommands() override;

    /// Stops the search, or else ends the painting, or else closes the bar. False if no search is open.
    bool escape();
    /// Of the whole board, unless the solver cannot search for one.
    void offerPredecessor();

Q_SIGNALS:
    /// That of the paint while it is what the user last worked on, and otherwise the document's.
    void undoStackChosen(QUndoStack* stack);

private:
    struct TabSearch {
        std::unique_ptr<SolverSession> session;
        std::unique_ptr<SolverOverlay> overlay;
    };

    void addCommands(ActionRegistry& actions);
    void connectBar();
    /// The current tab's, or null unless it is open.
    SolverSession* session() const;
    void search(solver::Goal goal, const Board& selection);
    /// Also zooms in on one that is too small to see.
    void showBox();
    void withdrawOffer(Document& document);
    bool isPainting() const;
    void setBrush(std::optional<solver::Constraint> brush);
    void refresh();

    Workspace& m_workspace;
    std::map<const Tab*, TabSearch> m_searches;
    QPointer<SolverBar> m_bar;
    QList<QAction*> m_needResult;
    ToolInfo m_tool;
    solver::Constraint m_brush = solver::Constraint::Alive;
    QPointer<QObject> m_offer; ///< Lives while the offer of a predecessor is the document's last.
};

} // namespace chromalife
