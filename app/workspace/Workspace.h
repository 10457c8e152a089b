#pragma once

#include <QObject>

#include "app/document/Document.h"

#include <memory>
#include <vector>

namespace chromalife {

class BoardView;
class EditorState;
class MemoryBudget;
class SimulationController;

/// A document with the controller that runs it and the view that shows it.
class Tab {
public:
    Tab(ProjectState state, MemoryBudget& budget, EditorState& editor);
    ~Tab();

    Document& document() { return m_document; }
    SimulationController& controller() { return *m_controller; }
    BoardView& view() { return *m_view; }

private:
    Document m_document;
    std::unique_ptr<SimulationController> m_controller;
    std::unique_ptr<BoardView> m_view;
};

/// The open tabs, and what they share. Commands and panels act on the current tab, and there always is one.
class Workspace : public QObject {
    Q_OBJECT

public:
    explicit Workspace(const Pattern& first = {});
    ~Workspace() override;

    Tab& current() const { return *m_current; }
    Document& document() const { return m_current->document(); }
    const std::vector<std::unique_ptr<Tab>>& tabs() const { return m_tabs; }
    int indexOf(const Tab& tab) const;
    EditorState& editor() const { return *m_editor; }
    MemoryBudget& budget() const { return *m_budget; }

    /// Makes the new tab current.
    Tab& open(ProjectState state);
    Tab& open(const Pattern& pattern) { return open(ProjectState::of(pattern)); }
    /// A fresh start from this board, under the current rule, grid and mutation, is an untitled document. It takes the
    /// current one's place, as an undo step called `name`, only if that holds nothing that the user made.
    void startAfresh(const QString& name, const Board& board);
    /// A fresh start from an empty board, paused. It also takes the place of a drawing that has no file and no history.
    void clear(const QString& name);
    /// Asks nothing. There must be another tab.
    void close(Tab& tab);
    void setCurrent(Tab& tab);
    void move(int from, int to);

    /// Calls `bind(tab, scope)` now and for each tab that becomes current. `scope` lives while that tab is current and
    /// `owner` exists, so connections made with it as their context end by themselves.
    void followCurrent(QObject* owner, const std::function<void(Tab&, QObject* scope)>& bind);

Q_SIGNALS:
    void opened(chromalife::Tab* tab);
    void aboutToClose(chromalife::Tab* tab);
    void currentChanged();
    /// Asks the strip of tabs to move one, which it does with move().
    void moveRequested(int from, int to);
    /// What was just opened is a program's output of several boards. Whoever opened it emits this, with all its text.
    void programLogOpened(const QString& name, const std::string& content);

private:
    void openFreshStart(const Board& board);

    std::unique_ptr<MemoryBudget> m_budget;
    std::unique_ptr<EditorState> m_editor;
    std::vector<std::unique_ptr<Tab>> m_tabs;
    Tab* m_current = nullptr;
};

} // namespace chromalife
