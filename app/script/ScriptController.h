#pragma once

#include <QObject>
#include <QTemporaryDir>
#include <QTimer>

#include "core/script/Script.h"

class QMainWindow;
class QPushButton;

namespace chromalife {

class ActionRegistry;
class Banner;
class ScriptConsole;
class ScriptRun;
struct ScriptEnvironment;
class Workspace;

/// Runs one script at a time in a window, and shows what it says in a banner over the board and in the console.
class ScriptController : public QObject {
    Q_OBJECT

public:
    ScriptController(QMainWindow& window, Workspace& workspace, ActionRegistry& actions);
    ~ScriptController() override;

    /// Does nothing while a script runs.
    void run(const script::Source& source);
    bool isRunning() const { return m_isRunning; }
    void stop();
    /// Asks whether to stop a script that runs. If so, the tabs then hold its work.
    bool mayQuit();

    void showConsole(bool isShown);

Q_SIGNALS:
    void consoleShown(bool isShown);

private:
    std::shared_ptr<ScriptEnvironment> environmentFor(const script::Source& source);
    ScriptConsole& console();
    Banner& banner();
    void showStatus();
    void finish(const script::RunResult& result);

    QMainWindow& m_window;
    Workspace& m_workspace;
    ActionRegistry& m_actions;
    // These are made when they are first needed.
    ScriptConsole* m_console = nullptr;
    Banner* m_banner = nullptr;
    QPushButton* m_stopButton = nullptr;
    std::optional<QTemporaryDir> m_temporaryFolder;
    std::shared_ptr<ScriptEnvironment> m_consoleEnvironment;

    script::Settings m_settings;
    std::unique_ptr<ScriptRun> m_run; ///< The latest.
    bool m_isRunning = false;
    bool m_isConsoleLine = false;
    QString m_title;
    QString m_message;
    QTimer m_statusTimer;
};

} // namespace chromalife
