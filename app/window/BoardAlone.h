#pragma once

#include <QObject>

class QMainWindow;

namespace chromalife {

class ActionRegistry;
class Panels;
class Workspace;

/// The command that fills the screen with the board, and brings the rest back.
class BoardAlone : public QObject {
    Q_OBJECT

public:
    BoardAlone(QMainWindow& window, Workspace& workspace, ActionRegistry& actions, Panels& panels);

    /// The window's geometry as it is, or as it will be again.
    QByteArray usualGeometry() const;
    /// Brings the rest back, if the board is alone.
    void leave();

private:
    void set(bool isOn);

    QMainWindow& m_window;
    Workspace& m_workspace;
    Panels& m_panels;
    QAction* m_toggle;
    QByteArray m_geometry; ///< Empty unless the board is alone.
    QList<QWidget*> m_hidden;
};

} // namespace chromalife
