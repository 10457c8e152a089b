#pragma once

#include "app/common/script/BasicScriptHost.h"

#include <condition_variable>
#include <deque>
#include <mutex>

namespace chromalife {

class ScriptRun;

/// Stands between a script's thread and the window. What a script does often waits here until the window fetches it;
/// the rest is done on the GUI thread while the script waits. It may outlive the window.
// NOLINTNEXTLINE(misc-multiple-inheritance): a task for the GUI thread must keep it alive.
class EditorScriptHost : public BasicScriptHost, public std::enable_shared_from_this<EditorScriptHost> {
public:
    /// What the script has said since it was last asked.
    struct Output {
        std::optional<std::string> message;
        std::optional<std::string> title;
        std::string printed;
    };

    // For the GUI thread.

    /// Null ends the connection, after which every question is answered with a stop.
    void connectTo(ScriptRun* run);
    Output takeOutput();
    void setScreen(const script::Screen& screen);
    bool isListening();
    void addEvent(std::string event);

    // For the script's thread.

    void show(std::string_view message) override;
    void setTitle(std::string_view title) override;
    void print(std::string_view text) override;
    bool tell(const std::string& message, bool isWarning) override;
    std::optional<std::string> askText(const std::string& prompt, const std::string& initial,
                                       const std::string& title) override;
    std::optional<std::string> askToSave(const std::string& query, const std::string& message) override;
    std::optional<std::string> askPath(const script::PathQuestion& question) override;
    bool askToSkip(const std::string& problem) override { return tell(problem, true); }
    script::Consent askConsent(const script::Request& request) override;
    std::string clipboard() override;
    void setClipboard(std::string text) override;
    std::optional<script::Screen> screen() override;
    void display(const script::ScriptState& state) override;
    void setDrawingState(CellState state) override;
    std::string nextEvent(std::chrono::milliseconds wait) override;
    void stopListening() override;
    void handleEvent(const std::string& event) override;
    void rememberFile(const std::string& path) override;

protected:
    void warn(const QString& text) override { print(text.toStdString() + '\n'); }

private:
    /// Returns once `task` is done or the connection has ended, so it must own what it uses.
    void doOnGuiThread(const std::function<void(ScriptRun&)>& task);
    template <typename Answer, typename Ask>
    Answer answerFromGuiThread(const Answer& ifNone, const Ask& ask);

    std::mutex m_mutex;
    std::condition_variable m_changed;
    ScriptRun* m_run = nullptr;
    bool m_isTaskDone = false;
    Output m_output;
    script::Screen m_screen;
    bool m_isListening = false;
    std::deque<std::string> m_events;
};

} // namespace chromalife
