#pragma once

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

#include "app/script/EditorScriptHost.h"
#include "app/script/ScriptDialogs.h"
#include "app/script/ScriptTabs.h"
#include "core/script/Script.h"

#include <future>
#include <thread>

namespace chromalife {

class ActionRegistry;
class ScriptInput;

/// A Lua state with its host. The thread of a script that cannot be stopped keeps it alive.
struct ScriptEnvironment {
    explicit ScriptEnvironment(script::Setup setup) : runner(std::move(setup), *host) {}

    std::shared_ptr<EditorScriptHost> host = std::make_shared<EditorScriptHost>();
    script::Runner runner;
};

/// One run of a script in the window, on a thread of its own.
///
/// It is no BackgroundWork, which waits for its thread: a script may be stuck in one call of Lua's library, and then
/// its thread is detached and its last state kept.
class ScriptRun : public QObject {
    Q_OBJECT

public:
    struct Context {
        Workspace& workspace;
        ActionRegistry& actions;
        QList<QWidget*> usableWidgets;
    };

    /// Starts at once.
    ScriptRun(const Context& context, std::shared_ptr<ScriptEnvironment> environment, const script::Source& source,
              script::Settings settings);
    ~ScriptRun() override;

    /// A script that is tidying up needs a second call.
    void stop();
    bool isTidyingUp() const { return m_environment->runner.isTidyingUp(); }
    /// Returns once finished() has been emitted.
    void stopAndWait();
    bool isOver() const { return m_isOver; }
    /// Whether its environment is still in use by its thread.
    bool wasLeftBehind() const { return m_wasLeftBehind; }

    // For the host.

    /// Null once it has been stopped.
    ScriptDialogs* dialogs();
    void display(const script::ScriptState& state);
    void setDrawingState(CellState state);
    void handleEvent(const QString& event);

Q_SIGNALS:
    void said(const chromalife::EditorScriptHost::Output& output);
    /// The tabs hold its state by then.
    void finished(const chromalife::script::RunResult& result);

private:
    bool isEnding() const { return (isTidyingUp() ? m_finalStop : m_stop).stop_requested(); }
    void poll();
    void passOutput();
    void passScreen();
    void end(const script::RunResult& result);
    void leaveThreadBehind();

    Workspace& m_workspace;
    std::shared_ptr<ScriptEnvironment> m_environment;
    ScriptTabs m_tabs;
    ScriptDialogs m_dialogs;
    std::unique_ptr<ScriptInput> m_input;
    std::stop_source m_stop;
    std::stop_source m_finalStop;
    std::future<script::RunResult> m_result;
    std::thread m_thread;
    QTimer m_timer;
    QElapsedTimer m_sinceStop;
    QElapsedTimer m_sinceOutput;
    bool m_isOver = false;
    bool m_wasLeftBehind = false;
};

} // namespace chromalife
