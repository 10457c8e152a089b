#pragma once

#include "core/script/Session.h"

#include <cstdio>
#include <mutex>

struct lua_State; // NOLINT(readability-identifier-naming): Lua's name.
struct lua_Debug; // NOLINT(readability-identifier-naming): likewise.

namespace chromalife::script {

/// The error that ends a script without a complaint. It is Golly's, since scripts look for it.
constexpr std::string_view abortMessage = "GOLLY: ABORT SCRIPT";

/// A Lua state, and what it takes to bound its memory and to stop it.
///
/// A hook that is always set would halve Lua's speed. So a stop sends the script's thread a signal, whose handler sets
/// the hook, as Lua's own interpreter does for Ctrl+C.
class Interpreter {
public:
    /// Marks `thread` as the coroutine that runs, for as long as it lives.
    class Running {
    public:
        Running(Interpreter& interpreter, lua_State* thread);
        Running(const Running&) = delete;
        Running& operator=(const Running&) = delete;
        ~Running();

    private:
        Interpreter* m_interpreter;
        lua_State* m_outer;
    };

    Interpreter(Setup setup, Host& host);
    Interpreter(const Interpreter&) = delete;
    Interpreter& operator=(const Interpreter&) = delete;
    ~Interpreter();

    static Interpreter& of(lua_State* lua);

    RunResult run(const Source& source, const ScriptState& initial, const std::stop_token& stop,
                  const std::stop_token& finalStop);
    std::optional<ScriptState> stateIfAvailable();

    const Setup& setup() const { return m_setup; }
    Host& host() const { return *m_host; }
    Permissions& permissions() { return m_permissions; }
    /// Null outside a run.
    Session* session() { return m_session ? &*m_session : nullptr; }
    /// Held while the session is used.
    std::recursive_mutex& sessionMutex() { return m_sessionMutex; }

    /// Whether the script was stopped, or has called os.exit().
    bool isEnding() const { return m_exitStatus || (m_isTidyingUp ? m_finalStop : m_stop).stop_requested(); }
    bool isTidyingUp() const { return m_isTidyingUp; }
    /// For g.continue(): a script that has caught its stop goes on, until a final one.
    void startTidyingUp();
    /// For pcall(): a script that comes back to the call that caught its stop is not tidying up, but looping.
    void stopIfLooping(lua_State* lua);
    void exit(lua_State* lua, int status);
    /// Raises the Lua error that ends the script.
    int abort(lua_State* lua);

    /// A stream that goes to the host, or one that is at its end.
    std::FILE* output() const { return m_output; }
    std::FILE* emptyInput() const { return m_emptyInput; }

    bool isInFinalizer = false;

private:
    using Clock = std::chrono::steady_clock;

    static void* allocate(void* self, void* block, std::size_t oldSize, std::size_t size);
    static void onHook(lua_State* lua, lua_Debug* event);
    static int locateError(lua_State* lua);
    static int start(lua_State* lua);
    static void setHook(lua_State* lua, int instructions);

    void execute(const Source& source, RunResult& result);
    void closeLua();
    bool isOverdue() const;
    Bytes measureBoards();
    void reclaimMemory();

    Setup m_setup;
    Host* m_host;
    Permissions m_permissions;
    MemoryMeter m_memory;
    std::FILE* m_output;
    std::FILE* m_emptyInput;
    lua_State* m_lua = nullptr;
    bool m_hasLibraries = false;
    const Source* m_source = nullptr; ///< Until it has been loaded.

    std::recursive_mutex m_sessionMutex;
    Choices m_choices;
    std::optional<Session> m_session;
    std::vector<std::string> m_callers;

    std::stop_source m_stop;
    std::stop_source m_finalStop;
    bool m_hasAborted = false;
    std::vector<std::string> m_placesAtStop;
    std::atomic<bool> m_isTidyingUp = false;
    std::optional<int> m_exitStatus;
};

} // namespace chromalife::script
