#include "core/base/Ascii.h"
#include "core/script/api/Functions.h"
#include "core/script/lua/Sandbox.h"

#include <condition_variable>

namespace chromalife::script {
namespace {

using namespace std::chrono_literals;
using SteadyClock = std::chrono::steady_clock;

const SteadyClock::time_point programStart = SteadyClock::now();

/// Shows the board that the question is about. Without an answer, the script stops.
template <typename Ask>
auto answerTo(const Call& call, const Ask& ask) {
    Session& session = call.session;
    abortIfStopped(session.job.stop);
    if (session.hasUndisplayedChanges) {
        session.display();
    }
    auto answer = ask(session.host);
    if (!answer) {
        session.stop.request_stop();
        throw Abort{};
    }
    return answer;
}

int showMessage(Call& call) {
    call.session.host.show(call.text(1));
    return 0;
}

template <bool IsWarning>
int tellUser(Call& call) {
    answerTo(call, [message = call.text(1)](Host& host) { return host.tell(message, IsWarning); });
    return 0;
}

int askForText(Call& call) {
    return call.results(
        *answerTo(call, [&](Host& host) { return host.askText(call.text(1), call.text(2, ""), call.text(3, "")); }));
}

int askWhetherToSave(Call& call) {
    return call.results(*answerTo(call, [&](Host& host) { return host.askToSave(call.text(1), call.text(2)); }));
}

int askForPath(const Call& call, PathQuestion::Kind kind) {
    Permissions& permissions = call.session.permissions;
    const PathQuestion question{kind, call.text(1, ""), call.text(2, ""), permissions.folder() / call.text(3, ""),
                                call.text(4, "")};
    const std::string path = *answerTo(call, [&](Host& host) { return host.askPath(question); });
    if (path.empty()) {
        return call.results(path);
    }
    // Whoever picks a file to open does not agree to lose it.
    permissions.grant(path, kind == PathQuestion::Kind::SaveFile ? Permissions::Right::Write : Permissions::Right::Add);
    return call.results(kind == PathQuestion::Kind::Folder ? (Permissions::Path{path} / "").native() : path);
}

int askForFileToOpen(Call& call) {
    using Kind = PathQuestion::Kind;
    const Kind file = call.boolean(5, true) ? Kind::ExistingFile : Kind::AnyFile;
    return askForPath(call, call.text(2, "") == "dir" ? Kind::Folder : file);
}

/// A script that only waits is put to sleep, so that it does not take a core. Without a window it would wait for ever.
int getEvent(Call& call) {
    Session& session = call.session;
    if (!call.boolean(1, true)) {
        session.host.stopListening();
        return call.results("");
    }
    const SteadyClock::time_point now = SteadyClock::now();
    const SteadyClock::duration waited = session.idle.notePoll(now);
    if (waited > 20ms && session.hasUndisplayedChanges) {
        session.display();
    }
    if (waited > 3s && !session.host.screen()) {
        throw ScriptError{session.host.textOf(Obstacle::NoEvents)};
    }
    constexpr int pollsPerSleep = 100;
    const bool sleeps = waited > 1s && session.idle.polls() % pollsPerSleep == 0;
    const std::string event = session.host.nextEvent(sleeps ? 5ms : 0ms);
    if (sleeps) {
        session.idle.noteSleep(SteadyClock::now() - now);
    }
    return call.results(event);
}

int passEventOn(Call& call) {
    const std::string event = call.text(1);
    if (event.empty()) {
        return 0;
    }
    constexpr std::array<std::string_view, 10> kinds{"key",    "kup",     "click",   "oclick",   "mup",
                                                     "zoomin", "zoomout", "ozoomin", "ozoomout", "file"};
    if (std::string_view rest = event; std::ranges::count(kinds, ascii::takeWord(rest)) == 0) {
        call.fail("unknown event.");
    }
    call.session.display();
    call.session.host.handleEvent(event);
    return 0;
}

int getPointer(Call& call) {
    const std::optional<Screen> screen = call.session.host.screen();
    if (!screen || !screen->pointer || !call.document().grid().area().contains(*screen->pointer)) {
        return call.results("");
    }
    return call.results(std::to_string(screen->pointer->x) + ' ' + std::to_string(screen->pointer->y));
}

int sleepAWhile(Call& call) {
    constexpr double year = 3e10;
    const double time = luaL_checknumber(call.lua, 1);
    const SteadyClock::time_point start = SteadyClock::now();
    std::mutex mutex;
    std::unique_lock lock{mutex};
    std::condition_variable_any{}.wait_for(
        lock, call.session.job.stop, std::chrono::duration<double, std::milli>{time > 0 ? std::min(time, year) : 0},
        [] { return false; });
    call.session.idle.noteSleep(SteadyClock::now() - start);
    return 0;
}

int continueAfterError(Call& call) {
    Interpreter::of(call.lua).startTidyingUp();
    const std::string message = call.text(1, "");
    if (!message.empty() && message.find(abortMessage) == std::string::npos) {
        (namesLine(message) ? call.session.caughtError : call.session.closingMessage) = message;
    }
    return 0;
}

int exitWithMessage(Call& call) {
    if (const std::string message = call.text(1, ""); !message.empty()) {
        call.session.closingMessage = message;
    }
    throw Abort{};
}

int millisecondsSinceStart(Call& call) {
    return call.results(std::chrono::duration<double, std::milli>{SteadyClock::now() - programStart}.count());
}

} // namespace

Functions userFunctions() {
    return {{"show", showMessage},
            {"error", showMessage},
            {"note", tellUser<false>},
            {"warn", tellUser<true>},
            {"getstring", askForText},
            {"savechanges", askWhetherToSave},
            {"opendialog", askForFileToOpen},
            {"savedialog", [](Call& call) { return askForPath(call, PathQuestion::Kind::SaveFile); }},
            {"settitle",
             [](Call& call) {
                 call.session.host.setTitle(call.text(1));
                 return 0;
             }},
            {"getevent", getEvent, Effect::Polls},
            {"doevent", passEventOn, Effect::Polls},
            {"getxy", getPointer, Effect::Polls},
            {"sleep", sleepAWhile, Effect::Polls},
            {"millisecs", millisecondsSinceStart},
            {"os", [](Call& call) { return call.results("Linux"); }},
            // A script is never interrupted by events here, and can always be stopped.
            {"check",
             [](Call& call) {
                 call.boolean(1);
                 return 0;
             }},
            {"continue", continueAfterError, Effect::TidiesUp},
            {"exit", exitWithMessage}};
}

} // namespace chromalife::script
