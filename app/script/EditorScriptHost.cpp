#include "app/script/EditorScriptHost.h"

#include "app/common/files/RecentFiles.h"
#include "app/script/ScriptRun.h"

#include <QClipboard>
#include <QGuiApplication>

namespace chromalife {
namespace {

constexpr std::size_t longestScriptMessage = 1000;
/// A script can print faster than a window can show it, and then only the end is kept.
constexpr std::size_t mostPrintedAtOnce = 1 << 17;

} // namespace

void EditorScriptHost::connectTo(ScriptRun* run) {
    const std::scoped_lock lock{m_mutex};
    m_run = run;
    m_isListening = false;
    m_events.clear();
    m_changed.notify_all();
}

EditorScriptHost::Output EditorScriptHost::takeOutput() {
    const std::scoped_lock lock{m_mutex};
    return std::exchange(m_output, {});
}

void EditorScriptHost::setScreen(const script::Screen& screen) {
    const std::scoped_lock lock{m_mutex};
    m_screen = screen;
}

bool EditorScriptHost::isListening() {
    const std::scoped_lock lock{m_mutex};
    return m_isListening;
}

void EditorScriptHost::addEvent(std::string event) {
    const std::scoped_lock lock{m_mutex};
    m_events.push_back(std::move(event));
    m_changed.notify_all();
}

void EditorScriptHost::doOnGuiThread(const std::function<void(ScriptRun&)>& task) {
    std::unique_lock lock{m_mutex};
    if (!m_run) {
        return;
    }
    m_isTaskDone = false;
    const auto perform = [self = shared_from_this(), run = m_run, task] {
        if (!run->isOver()) {
            task(*run);
        }
        const std::scoped_lock done{self->m_mutex};
        self->m_isTaskDone = true;
        self->m_changed.notify_all();
    };
    QMetaObject::invokeMethod(m_run, perform, Qt::QueuedConnection);
    m_changed.wait(lock, [this] { return m_isTaskDone || !m_run; });
}

template <typename Answer, typename Ask>
Answer EditorScriptHost::answerFromGuiThread(const Answer& ifNone, const Ask& ask) {
    const auto answer = std::make_shared<Answer>(ifNone);
    doOnGuiThread([answer, ask](ScriptRun& run) {
        if (ScriptDialogs* dialogs = run.dialogs()) {
            *answer = ask(*dialogs);
        }
    });
    const std::scoped_lock lock{m_mutex};
    return m_run ? *answer : ifNone;
}

void EditorScriptHost::show(std::string_view message) {
    const std::scoped_lock lock{m_mutex};
    m_output.message = message.substr(0, longestScriptMessage);
}

void EditorScriptHost::setTitle(std::string_view title) {
    const std::scoped_lock lock{m_mutex};
    m_output.title = title.substr(0, longestScriptMessage);
}

void EditorScriptHost::print(std::string_view text) {
    const std::scoped_lock lock{m_mutex};
    std::string& printed = m_output.printed;
    printed += text.substr(text.size() - std::min(text.size(), mostPrintedAtOnce));
    if (printed.size() > mostPrintedAtOnce) {
        printed.replace(0, printed.size() - mostPrintedAtOnce / 2, "…");
    }
}

bool EditorScriptHost::tell(const std::string& message, bool isWarning) {
    return answerFromGuiThread(false, [=](const ScriptDialogs& dialogs) { return dialogs.tell(message, isWarning); });
}

std::optional<std::string> EditorScriptHost::askText(const std::string& prompt, const std::string& initial,
                                                     const std::string& title) {
    return answerFromGuiThread(std::optional<std::string>{},
                               [=](const ScriptDialogs& dialogs) { return dialogs.askText(prompt, initial, title); });
}

std::optional<std::string> EditorScriptHost::askToSave(const std::string& query, const std::string& message) {
    return answerFromGuiThread(std::optional<std::string>{},
                               [=](const ScriptDialogs& dialogs) { return dialogs.askToSave(query, message); });
}

std::optional<std::string> EditorScriptHost::askPath(const script::PathQuestion& question) {
    return answerFromGuiThread(std::optional<std::string>{},
                               [=](ScriptDialogs& dialogs) { return dialogs.askPath(question); });
}

script::Consent EditorScriptHost::askConsent(const script::Request& request) {
    const script::Consent consent = answerFromGuiThread(
        script::Consent::StopScript, [=](const ScriptDialogs& dialogs) { return dialogs.askConsent(request); });
    if (consent == script::Consent::Denied) {
        print(denialOf(request) + '\n');
    }
    return consent;
}

std::string EditorScriptHost::clipboard() {
    return answerFromGuiThread(std::string{}, [](const ScriptDialogs& /*unused*/) {
        return QGuiApplication::clipboard()->text().toStdString();
    });
}

void EditorScriptHost::setClipboard(std::string text) {
    doOnGuiThread(
        [copy = QString::fromStdString(text)](ScriptRun& /*run*/) { QGuiApplication::clipboard()->setText(copy); });
}

std::optional<script::Screen> EditorScriptHost::screen() {
    const std::scoped_lock lock{m_mutex};
    return m_screen;
}

void EditorScriptHost::display(const script::ScriptState& state) {
    doOnGuiThread([state](ScriptRun& run) { run.display(state); });
}

void EditorScriptHost::setDrawingState(CellState state) {
    doOnGuiThread([state](ScriptRun& run) { run.setDrawingState(state); });
}

std::string EditorScriptHost::nextEvent(std::chrono::milliseconds wait) {
    std::unique_lock lock{m_mutex};
    m_isListening = true;
    if (wait.count() > 0) {
        m_changed.wait_for(lock, wait, [this] { return !m_events.empty(); });
    }
    if (m_events.empty()) {
        return {};
    }
    std::string event = std::move(m_events.front());
    m_events.pop_front();
    return event;
}

void EditorScriptHost::stopListening() {
    const std::scoped_lock lock{m_mutex};
    m_isListening = false;
    m_events.clear();
}

void EditorScriptHost::handleEvent(const std::string& event) {
    doOnGuiThread([text = QString::fromStdString(event)](ScriptRun& run) { run.handleEvent(text); });
}

void EditorScriptHost::rememberFile(const std::string& path) {
    doOnGuiThread([path](ScriptRun& /*run*/) { chromalife::rememberFile(FilePath::fromBytes(path)); });
}

} // namespace chromalife
