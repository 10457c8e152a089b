#pragma once

#include <QObject>
#include <QPointer>
#include <QTimer>

#include <optional>

class QKeyEvent;
class QMouseEvent;

namespace chromalife {

class ActionRegistry;
class Workspace;

/// While it lives, the window belongs to a script. The user can still look around, choose a state, stop the script
/// and quit. Other keys and clicks on the board go to the script if it listens, and all else is turned off.
class ScriptInput : public QObject {
    Q_OBJECT

public:
    /// `usable` are the widgets that stay as they are.
    ScriptInput(Workspace& workspace, ActionRegistry& actions, QList<QWidget*> usable,
                std::function<bool()> isListening);
    ~ScriptInput() override;

    /// Does what one of Golly's events would without a script, if that only changes the view.
    void handle(const QString& event);

Q_SIGNALS:
    void stopRequested();
    void happened(const QString& event);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool isUsable(const QWidget& widget) const;
    void turnOffBelow(QWidget& parent);
    bool filterKey(const QWidget& target, QKeyEvent& event);
    bool filterBoardEvent(QEvent& event);
    void pressButton(const QMouseEvent& event);
    QAction* actionFor(QKeyCombination key, const QString& idStart) const;
    void useKey(QKeyCombination key);

    Workspace& m_workspace;
    ActionRegistry& m_actions;
    QList<QWidget*> m_usable;
    std::function<bool()> m_isListening;
    QTimer m_turnOffTimer;
    QList<QPointer<QWidget>> m_turnedOff;
    std::optional<QPointF> m_heldAt; ///< Where the pointer last was while a button is down.
    bool m_isPanning = false;
};

} // namespace chromalife
