#pragma once

#include <QTimer>
#include <QWidget>

#include "app/ui/jobs/BackgroundWork.h"
#include "core/rules/World.h"

#include <optional>

class QSpinBox;

namespace chromalife {

class ActionRegistry;
class StatusText;
class Tab;
class Workspace;

/// A line that says what will become of the board, and outlines of its future (the ghost) while the user holds
/// something. It also names the object under the object tool.
class LivePreview : public QWidget {
    Q_OBJECT

public:
    LivePreview(Workspace& workspace, ActionRegistry& actions);

    /// The whole line, which a narrow window shortens.
    QString outcome() const { return m_wordings.value(0); }

private:
    struct Request {
        World world;
        Steps steps = 0;
        bool wantsGhost = false;
    };

    QWidget* makeSwitchButton();
    void follow(Tab& tab, QObject* scope);
    void storeSettings() const;
    void refresh();
    void startForecast(const Request& request);
    void showGhost(const Board& ghost);
    /// From the longest wording to the shortest.
    void showOutcome(const QStringList& wordings, const Board& destroyed = {});
    void showObjectName(const QString& name);
    /// Outlines the objects that will be destroyed, for as long as the ghost is wanted.
    void showWarning();
    void updateLine();
    void nameObjectAt(std::optional<Point> cell);

    Workspace& m_workspace;
    QAction* m_switch = nullptr;
    QSpinBox* m_steps;
    StatusText* m_line;
    QString m_objectName; ///< Of the object under the object tool. It takes the place of the outcome.
    QStringList m_wordings;
    Board m_destroyed;
    std::optional<Request> m_request;
    bool m_hasWarning = false;
    bool m_hasGhost = false;
    bool m_isGhostStale = false;
    QTimer m_refresher;
    QTimer m_ghostTimeout; ///< Keeps the ghost for a moment after a stroke or a click.
    QTimer m_staleTimeout; ///< Removes an outdated forecast if the next is slow to come.
    BackgroundWork m_forecast;
    BackgroundWork m_naming;
};

} // namespace chromalife
