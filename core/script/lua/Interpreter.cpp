#include "core/script/lua/Interpreter.h"

#include "core/script/api/Functions.h"
#include "core/script/lua/Sandbox.h"

#include <clocale>
#include <csignal>

#include <pthread.h>

namespace chromalife::script {
namespace {

/// Nothing else uses it, and a program ignores it by default.
constexpr int stopSignal = SIGURG;
constexpr int instructionsPerCheck = 100;
constexpr std::size_t mostCallers = 10;

thread_local std::atomic<lua_State*> runningCoroutine = nullptr;

/// While it lives, this thread writes and reads numbers with a point, whatever the user's language.
class PlainLocale {
public:
    PlainLocale() : m_plain(newlocale(LC_ALL_MASK, "C", nullptr)), m_former(uselocale(m_plain)) {}
    PlainLocale(const PlainLocale&) = delete;
    PlainLocale& operator=(const PlainLocale&) = delete;
    ~PlainLocale() {
        uselocale(m_former);
        freelocale(m_plain);
    }

private:
    locale_t m_plain;
    locale_t m_former;
};

std::FILE* streamTo(Host& host) {
    const auto write = [](void* cookie, const char* text, std::size_t size) -> ssize_t {
        try {
            static_cast<Host*>(cookie)->print({text, size});
            return static_cast<ssize_t>(size);
        } catch (const std::bad_alloc&) {
            return 0;
        }
    };
    std::FILE* stream = fopencookie(&host, "w", {nullptr, write, nullptr, nullptr});
    std::setvbuf(stream, nullptr, _IONBF, 0);
    return stream;
}

/// Each Lua function on the stack as "file:line", from the innermost on.
std::vector<std::string> placesOnStack(lua_State* lua) {
    constexpr int deepest = 200;
    std::vector<std::string> places;
    lua_Debug frame{};
    for (int level = 1; level < deepest && lua_getstack(lua, level, &frame) != 0; ++level) {
        lua_getinfo(lua, "Sl", &frame);
        if (frame.currentline > 0) {
            const char* file = frame.source[0] == '@' ? frame.source + 1 : frame.short_src;
            places.push_back(std::string{file} + ':' + std::to_string(frame.currentline));
        }
    }
    return places;
}

void loadText(lua_State* lua, const Source& source) {
    const auto load = [&](const std::string& text) {
        return luaL_loadbufferx(lua, text.data(), text.size(), ('=' + source.name).c_str(), "t") == LUA_OK;
    };
    if (source.isConsoleLine) {
        if (load("return " + source.text)) {
            return;
        }
        lua_pop(lua, 1);
    }
    if (!load(source.text)) {
        lua_error(lua);
    }
}

} // namespace

bool namesLine(std::string_view message) {
    const std::string_view line = message.substr(0, message.find('\n'));
    for (std::size_t colon = line.find(':'); colon != std::string_view::npos; colon = line.find(':', colon + 1)) {
        const std::size_t end = line.find_first_not_of("0123456789", colon + 1);
        if (end != std::string_view::npos && end > colon + 1 && line.substr(end).starts_with(": ")) {
            return true;
        }
    }
    return false;
}

Interpreter::Running::Running(Interpreter& interpreter, lua_State* thread)
    : m_interpreter(&interpreter), m_outer(runningCoroutine.exchange(thread)) {
    if (interpreter.isEnding()) {
        setHook(thread, 1);
    }
}

Interpreter::Running::~Running() {
    runningCoroutine = m_outer;
    if (m_outer && m_interpreter->isEnding()) {
        setHook(m_outer, 1);
    }
}

Interpreter::Interpreter(Setup setup, Host& host)
    : m_setup(std::move(setup)), m_host(&host), m_permissions(m_setup, host),
      m_memory(
          m_setup.memory, [this] { return measureBoards(); }, [this] { reclaimMemory(); }),
      m_output(streamTo(host)), m_emptyInput(fopencookie(nullptr, "r", {})) {
    // Without SA_RESTART, so that a read that waits for a pipe or a terminal ends too.
    struct sigaction action{};
    action.sa_handler = [](int /*signal*/) {
        if (lua_State* lua = runningCoroutine) {
            setHook(lua, 1);
        }
    };
    sigaction(stopSignal, &action, nullptr);
}

Interpreter::~Interpreter() {
    m_exitStatus = 0; // So that no finalizer runs.
    closeLua();
    std::fclose(m_output);
    std::fclose(m_emptyInput);
}

Interpreter& Interpreter::of(lua_State* lua) {
    void* self = nullptr;
    lua_getallocf(lua, &self);
    return *static_cast<Interpreter*>(self);
}

void* Interpreter::allocate(void* self, void* block, std::size_t oldSize, std::size_t size) {
    MemoryMeter& memory = static_cast<Interpreter*>(self)->m_memory;
    // malloc() keeps this much for itself, which matters with millions of small tables.
    constexpr Bytes overhead = 16;
    const Bytes held = block ? oldSize + overhead : 0;
    if (size == 0) {
        std::free(block);
        memory.changeLua(held, 0);
        return nullptr;
    }
    try {
        if (size + overhead > held && !memory.hasRoomFor(size + overhead - held)) {
            return nullptr;
        }
    } catch (const std::bad_alloc&) {
        return nullptr;
    }
    void* moved = std::realloc(block, size);
    if (moved) {
        memory.changeLua(held, size + overhead);
    }
    return moved;
}

Bytes Interpreter::measureBoards() {
    const std::scoped_lock lock{m_sessionMutex};
    return m_session ? m_session->layers.bytes() : 0;
}

void Interpreter::reclaimMemory() {
    if (m_session) {
        m_session->dropEngine();
    }
    if (lua_State* lua = runningCoroutine) {
        lua_gc(lua, LUA_GCCOLLECT);
    }
}

void Interpreter::setHook(lua_State* lua, int instructions) {
    lua_sethook(lua, onHook, LUA_MASKCOUNT, instructions);
}

bool Interpreter::isOverdue() const {
    return m_exitStatus || m_isTidyingUp || !m_session || Clock::now() > m_session->deadline.load();
}

/// The first error can be caught, so that a script can tidy up. After the deadline every instruction fails.
void Interpreter::onHook(lua_State* lua, lua_Debug* /*event*/) {
    Interpreter& self = of(lua);
    if (!self.isEnding()) {
        lua_sethook(lua, nullptr, 0, 0);
        return;
    }
    const bool isLate = self.isOverdue();
    setHook(lua, isLate ? 1 : instructionsPerCheck);
    if (isLate || !self.m_hasAborted) {
        self.abort(lua);
    }
}

int Interpreter::abort(lua_State* lua) {
    if (m_session && m_stop.stop_requested() && !std::exchange(m_hasAborted, true)) {
        m_session->deadline = Clock::now() + Runner::gracePeriod;
        m_placesAtStop = placesOnStack(lua);
    }
    lua_pushlstring(lua, abortMessage.data(), abortMessage.size());
    return lua_error(lua);
}

void Interpreter::startTidyingUp() {
    if (m_hasAborted && !m_isTidyingUp) {
        m_session->stop = m_finalStop;
        m_session->job.stop = m_finalStop.get_token();
        m_permissions.setStop(m_finalStop);
        m_isTidyingUp = true;
    }
}

void Interpreter::stopIfLooping(lua_State* lua) {
    if (!m_isTidyingUp) {
        return;
    }
    const std::vector<std::string> places = placesOnStack(lua);
    if (!places.empty() && places.size() <= m_placesAtStop.size() &&
        std::equal(places.begin(), places.end(), m_placesAtStop.end() - std::ssize(places))) {
        m_finalStop.request_stop();
        throw Abort{};
    }
}

void Interpreter::exit(lua_State* lua, int status) {
    m_exitStatus = status;
    setHook(lua, 1);
}

int Interpreter::locateError(lua_State* lua) {
    Interpreter& self = of(lua);
    if (self.isEnding()) {
        return 1;
    }
    self.m_callers = placesOnStack(lua);
    const std::string message = luaL_tolstring(lua, 1, nullptr);
    if (!self.m_callers.empty()) {
        if (!namesLine(message)) {
            lua_pushfstring(lua, "%s: %s", self.m_callers.front().c_str(), message.c_str());
        }
        self.m_callers.erase(self.m_callers.begin());
        self.m_callers.resize(std::min(self.m_callers.size(), mostCallers));
    }
    return 1;
}

/// All that can raise a Lua error happens in here.
int Interpreter::start(lua_State* lua) {
    Interpreter& self = of(lua);
    if (!self.m_source) {
        return 0; // debug.getinfo() can hand this function to a script.
    }
    const Source& source = *std::exchange(self.m_source, nullptr);
    if (!self.m_hasLibraries) {
        openSafeLibraries(lua);
        openFunctions(lua, source.isConsoleLine);
        self.m_hasLibraries = true;
    }
    if (source.path.empty()) {
        self.m_permissions.enterFolder(self.m_setup.scriptsFolder.empty() ? self.m_setup.temporaryFolder
                                                                          : self.m_setup.scriptsFolder);
        loadText(lua, source);
    } else {
        const Permissions::Path file = std::filesystem::absolute(source.path);
        self.m_permissions.grant(file, Permissions::Right::Read);
        self.m_permissions.enterFolder(file.parent_path());
        loadScript(lua, file);
    }
    lua_call(lua, 0, source.isConsoleLine ? LUA_MULTRET : 0);
    return lua_gettop(lua) > 0 ? printWithTables(lua) : 0;
}

void Interpreter::execute(const Source& source, RunResult& result) {
    m_lua = m_lua ? m_lua : lua_newstate(allocate, this);
    int status = LUA_ERRMEM;
    if (m_lua) {
        const Running running{*this, m_lua};
        lua_settop(m_lua, 0);
        lua_pushcfunction(m_lua, locateError);
        lua_pushcfunction(m_lua, withExceptionsAsErrors<start>);
        m_source = &source;
        status = lua_pcall(m_lua, 0, 0, 1);
    }
    if (status == LUA_ERRMEM) {
        result.error = m_host->textOf(Obstacle::OutOfMemory);
    } else if (status != LUA_OK && lua_type(m_lua, -1) == LUA_TSTRING) {
        result.error = lua_tostring(m_lua, -1);
    }
    if (result.error.empty() || result.error.find(abortMessage) != std::string::npos) {
        result.error = m_session->caughtError;
        m_callers.clear();
    }
    if (m_exitStatus.value_or(0) != 0) {
        result.error = "os.exit(" + std::to_string(*m_exitStatus) + ')';
    }
    const bool failedToTidyUp = m_isTidyingUp && !m_finalStop.stop_requested() && !result.error.empty();
    if (m_stop.stop_requested() && !failedToTidyUp) {
        result = {Ending::Stopped};
    } else if (!result.error.empty()) {
        result = {Ending::Failed, namesLine(result.error) ? result.error : source.name + ": " + result.error,
                  m_callers};
    }
}

void Interpreter::closeLua() {
    if (m_lua) {
        lua_close(std::exchange(m_lua, nullptr));
    }
    m_hasLibraries = false;
}

RunResult Interpreter::run(const Source& source, const ScriptState& initial, const std::stop_token& stop,
                           const std::stop_token& finalStop) {
    const PlainLocale locale;
    m_stop = {};
    m_finalStop = {};
    m_hasAborted = false;
    m_isTidyingUp = false;
    m_exitStatus.reset();
    m_callers.clear();
    m_permissions.beginRun();
    m_permissions.setStop(m_stop);
    for (const LayerState& layer : initial.layers) {
        if (!layer.info.path.empty()) {
            m_permissions.grant(layer.info.path, Permissions::Right::Read);
        }
    }
    {
        const std::scoped_lock lock{m_sessionMutex};
        m_session.emplace(initial, *m_host, m_permissions, m_memory, m_choices, m_stop);
    }
    RunResult result;
    {
        const auto interrupt = [this, thread = pthread_self()] {
            m_session->deadline = Clock::now() + Runner::gracePeriod;
            pthread_kill(thread, stopSignal);
        };
        const std::stop_callback onStop{m_stop.get_token(), interrupt};
        const std::stop_callback onFinalStop{m_finalStop.get_token(), interrupt};
        const std::stop_callback forward{stop, [this] { m_stop.request_stop(); }};
        const std::stop_callback forwardFinal{finalStop, [this] { m_finalStop.request_stop(); }};
        execute(source, result);
        if (!source.isConsoleLine) {
            closeLua(); // It closes the files that the script left open.
        }
        std::fflush(m_output);
        m_permissions.finishRun();
    }
    const std::scoped_lock lock{m_sessionMutex};
    if (!m_session->closingMessage.empty()) {
        m_host->show(m_session->closingMessage);
    }
    result.state = m_session->state();
    m_session->noteChoices();
    m_session->dropEngine();
    m_session.reset();
    return result;
}

std::optional<ScriptState> Interpreter::stateIfAvailable() {
    const std::unique_lock lock{m_sessionMutex, std::try_to_lock};
    return lock && m_session ? std::optional{m_session->state()} : std::nullopt;
}

} // namespace chromalife::script
