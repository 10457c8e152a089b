#pragma once

#include <QFileSystemWatcher>
#include <QTimer>
#include <QWidget>

#include "app/library/LibraryModel.h"

class QComboBox;
class QLabel;
class QLineEdit;
class QMenu;

namespace chromalife {

class ActionRegistry;
class PatternList;
class Workspace;

/// Finds patterns, the program's and the user's, and hands them out as stamps or tabs.
class LibraryPanel : public QWidget {
    Q_OBJECT

public:
    LibraryPanel(Workspace& workspace, ActionRegistry& actions);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addCommands(ActionRegistry& actions);
    QWidget* makeOptionsButton(ActionRegistry& actions);
    void fillFolderMenu(QMenu& menu);
    void reload();
    void search();
    void chooseBestMatch();
    void showCurrent();
    /// Does what had to wait in case of a second click.
    void finishClick();

    /// Calls `use` with the current row's pattern, once it has been read.
    void withCurrent(const std::function<void(const Pattern&)>& use);
    void stampCurrent();
    void stamp(const Pattern& pattern);
    void openCurrent();
    void deleteCurrent();
    void showUsersPatterns();
    void saveSelection();
    void addFolder();

    Workspace& m_workspace;
    LibraryModel m_model;
    QLineEdit* m_search;
    QComboBox* m_kinds;
    PatternList* m_list;
    QLabel* m_summary;
    QLabel* m_credit;
    QAction* m_stamp;
    QAction* m_open;
    QAction* m_delete;
    /// A stamp that will raise a question, which would swallow the second click of a double click.
    std::optional<Pattern> m_heldBack;
    QFileSystemWatcher m_watcher;
    QTimer m_reloadDelay;
    BackgroundWork m_reading;
};

} // namespace chromalife
