#include "app/script/ScriptRun.h"

#include "app/canvas/BoardView.h"
#include "app/canvas/EditorState.h"
#include "app/common/text/ErrorText.h"
#include "app/common/text/ScriptText.h"
#include "app/script/ScriptInput.h"
#include "app/ui/actions/ActionRegistry.h"
#include "app/workspace/Workspace.h"

#include <QEventLoop>

#include <pthread.h>

namespace chromalife {
namespace {

using namespace std::chrono_literals;

constexpr auto scriptPollInterval = 8ms;
constexpr auto scriptOutputInterval = 50ms;
// After a stop. Until the second, the window waits for a state that is being changed, rather than lose it.
constexpr auto patienceWithLua = 2 * script::Runner::gracePeriod + 10ms;
constexpr auto patienceWithChange = 3s;

QString shownNameOf(const script::Source& source) {
    return printable(QString::fromStdString(source.name));
}

} // namespace

ScriptRun::ScriptRun(const Context& context, std::shared_ptr<ScriptEnvironment> environment,
                     const script::Source& source, script::Settings settings)
    : m_workspace(context.workspace), m_environment(std::move(environment)),
      m_tabs(context.workspace, tr("Script: %1").arg(shownNameOf(source)), std::move(settings)),
      m_dialogs(context.actions.window(), shownNameOf(source)),
      m_input(std::make_unique<ScriptInput>(context.workspace, context.actions, context.usableWidgets,
                                            [host = m_environment->host] { return host->isListening(); })) {
    connect(m_input.get(), &ScriptInput::stopRequested, this, &ScriptRun::stop);
    connect(m_input.get(), &ScriptInput::happened, this, [this](const QString& event) {
        passScreen();
        m_environment->host->addEvent(event.toStdString());
    });
    connect(&m_timer, &QTimer::timeout, this, &ScriptRun::poll);
    m_timer.start(scriptPollInterval);
    m_sinceOutput.start();
    m_environment->host->connectTo(this);
    passScreen();

    std::packaged_task task{
        [shared = m_environment, source, start = m_tabs.shown(), token = m_stop.get_token(),
         finalToken = m_finalStop.get_token()] { return shared->runner.run(source, start, token, finalToken); }};
    m_result = task.get_future();
    m_thread = std::thread{std::move(task)};
}

ScriptRun::~ScriptRun() {
    if (m_isOver) {
        return;
    }
    m_environment->host->connectTo(nullptr);
    m_stop.request_stop();
    m_finalStop.request_stop();
    if (m_result.wait_for(patienceWithChange) == std::future_status::ready) {
        m_thread.join();
    } else {
        leaveThreadBehind();
    }
}

void ScriptRun::stop() {
    if ((isTidyingUp() ? m_finalStop : m_stop).request_stop()) {
        m_sinceStop.start();
    }
}

void ScriptRun::stopAndWait() {
    stop();
    if (!m_isOver) {
        QEventLoop loop;
        connect(this, &ScriptRun::finished, &loop, &QEventLoop::quit);
        loop.exec(); // With input, since a script that tidies up may need to be stopped again.
    }
}

void ScriptRun::poll() {
    if (m_result.wait_for(0s) == std::future_status::ready) {
        m_thread.join();
        try {
            end(m_result.get());
        } catch (const std::bad_alloc&) {
            end({script::Ending::Failed,
                 obstacleText(script::Obstacle::OutOfMemory).toStdString(),
                 {},
                 m_tabs.shown()});
        }
        return;
    }
    passScreen();
    if (m_sinceOutput.hasExpired(scriptOutputInterval.count())) {
        passOutput();
    }
    const std::chrono::milliseconds waited{m_sinceStop.isValid() ? m_sinceStop.elapsed() : 0};
    if (!isEnding() || waited < patienceWithLua) {
        return;
    }
    const std::optional<script::ScriptState> state = m_environment->runner.stateIfAvailable();
    if (state || waited > patienceWithChange) {
        leaveThreadBehind();
        end({script::Ending::Stopped, {}, {}, state.value_or(m_tabs.shown())});
    }
}

/// It ends as soon as Lua's library returns, and until then gets only time that nothing else wants.
void ScriptRun::leaveThreadBehind() {
    m_finalStop.request_stop();
    const sched_param none{};
    pthread_setschedparam(m_thread.native_handle(), SCHED_IDLE, &none);
    m_thread.detach();
    m_wasLeftBehind = true;
}

void ScriptRun::end(const script::RunResult& result) {
    m_isOver = true;
    m_timer.stop();
    m_environment->host->connectTo(nullptr);
    m_input.reset();
    m_tabs.finish(result.state);
    passOutput();
    Q_EMIT finished(result);
}

void ScriptRun::passOutput() {
    Q_EMIT said(m_environment->host->takeOutput());
    m_sinceOutput.start();
}

void ScriptRun::passScreen() {
    BoardView& view = m_workspace.current().view();
    const Camera& camera = view.viewpoint().camera();
    const std::optional<PixelPoint> mouse = view.driver().mouse();
    constexpr script::LayerId noLayer{std::numeric_limits<std::uint64_t>::max()};
    m_environment->host->setScreen({m_tabs.currentLayer().value_or(noLayer),
                                    view.viewpoint().view(),
                                    {view.viewport()->width(), view.viewport()->height()},
                                    mouse ? std::optional{camera.cellAt(*mouse)} : std::nullopt,
                                    m_workspace.editor().brush().state});
}

ScriptDialogs* ScriptRun::dialogs() {
    passOutput();
    return isEnding() ? nullptr : &m_dialogs;
}

void ScriptRun::display(const script::ScriptState& state) {
    m_tabs.show(state);
    passScreen();
}

void ScriptRun::setDrawingState(CellState state) {
    m_workspace.editor().chooseState(state);
    passScreen();
}

void ScriptRun::handleEvent(const QString& event) {
    m_input->handle(event);
    passScreen();
}

} // namespace chromalife
