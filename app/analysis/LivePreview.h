#pragma once

#include <QTimer>
#include <QWidget>

#include "app/ui/jobs/BackgroundWork.h"
#include "core/rules/World.h"

#include <optional>

class QLabel;
class QSpinBox;

namespace chromalife {

class ActionRegistry;
class Tab;
class Workspace;

/// A line under the board that says what will become of it, and a ghost of its future while the user holds something.
/// It also names the object under the object tool.
class LivePreview : public QWidget {
    Q_OBJECT

public:
    LivePreview(Workspace& workspace, ActionRegistry& actions);

    /// The whole line, which a narrow window shortens.
    QString outcome() const { return m_wordings.value(0); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Question {
        World world;
        Steps steps = 0;
        bool wantsGhost = false;
    };

    void follow(Tab& tab, QObject* scope);
    void storeSettings() const;
    void refresh();
    void answer(const Question& question);
    void showGhost(const Board& ghost);
    /// Shows the first of the wordings that fits.
    void showOutcome(const QStringList& wordings);
    void nameObjectAt(std::optional<Point> cell);

    Workspace& m_workspace;
    QAction* m_switch = nullptr;
    QSpinBox* m_steps;
    QLabel* m_line;
    QLabel* m_objectName;
    QStringList m_wordings;
    std::optional<Question> m_asked;
    bool m_hasGhost = false;
    bool m_isGhostStale = false;
    QTimer m_refresher;
    QTimer m_ghostLinger; ///< Keeps the ghost for a moment after a stroke or a click.
    QTimer m_patience;    ///< Takes away an answer to an earlier question if the next is slow to come.
    BackgroundWork m_forecast;
    BackgroundWork m_naming;
};

} // namespace chromalife
