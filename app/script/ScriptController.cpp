#include "app/script/ScriptController.h"

#include "app/canvas/BoardView.h"
#include "app/common/script/ScriptFolders.h"
#include "app/common/text/ScriptText.h"
#include "app/document/MemoryBudget.h"
#include "app/script/ScriptConsole.h"
#include "app/script/ScriptRun.h"
#include "app/ui/dialogs/Messages.h"
#include "app/ui/widgets/Banner.h"
#include "app/workspace/Workspace.h"

#include <QMainWindow>
#include <QPushButton>
#include <QStatusBar>

namespace chromalife {

using namespace std::chrono_literals;

ScriptController::ScriptController(QMainWindow& window, Workspace& workspace, ActionRegistry& actions)
    : m_window(window), m_workspace(workspace), m_actions(actions) {
    m_statusTimer.setSingleShot(true);
    connect(&m_statusTimer, &QTimer::timeout, this, [this] { m_isRunning ? showStatus() : banner().hide(); });
}

ScriptController::~ScriptController() = default;

ScriptConsole& ScriptController::console() {
    if (!m_console) {
        m_console = new ScriptConsole;
        m_window.addDockWidget(Qt::BottomDockWidgetArea, m_console);
        m_window.resizeDocks({m_console}, {m_window.height() / 5}, Qt::Vertical);
        m_console->hide();
        connect(m_console, &QDockWidget::visibilityChanged, this, &ScriptController::consoleShown);
        connect(m_console, &ScriptConsole::entered, this, [this](const QString& line) {
            run({.name = tr("console").toStdString(), .text = line.toStdString(), .isConsoleLine = true});
        });
    }
    return *m_console;
}

Banner& ScriptController::banner() {
    if (!m_banner) {
        // Beside the stack of boards, like the other banners.
        m_banner = new Banner(*m_workspace.current().view().parentWidget()->parentWidget(), Qt::BottomEdge);
        m_banner->setObjectName("scriptStatus");
        m_stopButton = new QPushButton(tr("Stop (Esc)"));
        connect(m_stopButton, &QPushButton::clicked, this, &ScriptController::stop);
        m_banner->addButton(m_stopButton);
    }
    return *m_banner;
}

void ScriptController::showConsole(bool isShown) {
    console().setVisible(isShown);
    isShown ? console().setFocus() : m_workspace.current().view().setFocus();
}

std::shared_ptr<ScriptEnvironment> ScriptController::environmentFor(const script::Source& source) {
    if (source.isConsoleLine && m_consoleEnvironment) {
        return m_consoleEnvironment;
    }
    if (!m_temporaryFolder) {
        m_temporaryFolder.emplace();
    }
    script::Setup setup = usualScriptSetup(m_temporaryFolder->path());
    setup.memory = m_workspace.budget().total();
    auto environment = std::make_shared<ScriptEnvironment>(std::move(setup));
    if (source.isConsoleLine) {
        m_consoleEnvironment = environment;
    }
    return environment;
}

void ScriptController::run(const script::Source& source) {
    if (m_isRunning) {
        return;
    }
    m_isRunning = true;
    m_isConsoleLine = source.isConsoleLine;
    m_title = scriptOutputText(source.name);
    m_message.clear();
    banner().hide();
    console().setBusy(true);
    if (!source.isConsoleLine) {
        m_workspace.current().view().setFocus();
    }
    QList<QWidget*> usable{&banner(), &console(), m_window.statusBar(), m_window.findChild<QWidget*>("color")};
    usable.removeAll(nullptr);
    m_run = std::make_unique<ScriptRun>(ScriptRun::Context{m_workspace, m_actions, usable}, environmentFor(source),
                                        source, m_settings);
    connect(m_run.get(), &ScriptRun::said, this, [this](const EditorScriptHost::Output& output) {
        if (!output.printed.empty()) {
            console().show();
            console().print(scriptOutputText(output.printed));
        }
        m_title = output.title ? scriptOutputText(*output.title).simplified() : m_title;
        m_message = output.message ? scriptOutputText(*output.message).simplified() : m_message;
        if ((output.message || output.title || m_run->isTidyingUp()) && !m_run->isOver()) {
            showStatus();
        }
    });
    connect(m_run.get(), &ScriptRun::finished, this, &ScriptController::finish);
    m_statusTimer.start(300ms);
}

void ScriptController::showStatus() {
    m_stopButton->setVisible(m_isRunning);
    if (m_isRunning && m_run->isTidyingUp()) {
        banner().showText(tr("%1 is tidying up. Stopping it again may lose its results.").arg(m_title));
        return;
    }
    banner().showText(m_message.isEmpty() ? tr("Running %1…").arg(m_title) : tr("%1: %2").arg(m_title, m_message));
}

void ScriptController::finish(const script::RunResult& result) {
    m_isRunning = false;
    m_statusTimer.stop();
    m_settings = result.state.settings;
    console().setBusy(false);
    banner().hide();
    if (m_isConsoleLine && m_run->wasLeftBehind()) {
        m_consoleEnvironment.reset();
    }
    if (result.ending == script::Ending::Stopped) {
        m_message = m_message.isEmpty() ? tr("Stopped.") : tr("Stopped. %1").arg(m_message);
    }
    if (!m_message.isEmpty()) {
        console().printLine(m_isConsoleLine ? m_message : tr("%1: %2").arg(m_title, m_message));
    }
    if (result.ending == script::Ending::Failed) {
        constexpr std::size_t longestError = 4000;
        console().show();
        console().printLine(scriptOutputText(std::string_view{result.error}.substr(0, longestError)), true);
        for (const std::string& caller : result.callers) {
            console().printLine(u'\t' + tr("called from %1").arg(scriptOutputText(caller)));
        }
        m_message = tr("It ended with an error, which the console shows.");
    }
    if (m_isConsoleLine) {
        console().setFocus();
    } else if (!m_message.isEmpty()) {
        showStatus();
        m_statusTimer.start(6s + m_message.size() * 100ms);
    }
}

void ScriptController::stop() {
    if (m_isRunning) {
        m_run->stop();
    }
}

bool ScriptController::mayQuit() {
    if (m_isRunning && !ask(&m_window, tr("A script is running. Stop it and quit?"),
                            {{tr("&Stop and Quit"), QMessageBox::DestructiveRole}})) {
        return false;
    }
    if (m_isRunning) {
        m_run->stopAndWait();
    }
    return true;
}

} // namespace chromalife
