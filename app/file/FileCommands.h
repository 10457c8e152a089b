#pragma once

#include <QObject>

#include "app/file/Opener.h"

class QMenu;

namespace chromalife {

class ActionRegistry;

/// New, open, save, export and close, and the board's properties.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(Workspace& workspace, ActionRegistry& actions);

    Opener& opener() { return m_opener; }
    /// The end of the File menu, for after other parts have added theirs.
    void addClosingCommands(ActionRegistry& actions);

    void closeTab(Tab& tab);
    /// Offers to save each unsaved document; false if the user would rather stay.
    bool mayQuit();

private:
    void createBoard();
    void editProperties();
    void fillRecentMenu(QMenu& menu);

    Workspace& m_workspace;
    QWidget& m_window;
    Opener m_opener;
    Format m_exportFormat = Format::Rle;
};

} // namespace chromalife
