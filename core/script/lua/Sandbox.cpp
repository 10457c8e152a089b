#include "core/script/lua/Sandbox.h"

namespace chromalife::script {
namespace {

constexpr const char* finalizersKey = "chromalife.finalizers";
constexpr const char* finalizerType = "chromalife.finalizer";

int exitScript(lua_State* lua) {
    const bool isBoolean = lua_type(lua, 1) == LUA_TBOOLEAN;
    const auto status = isBoolean ? 1 - lua_toboolean(lua, 1) : static_cast<int>(luaL_optinteger(lua, 1, 0));
    Interpreter::of(lua).exit(lua, status);
    throw Abort{};
}

/// The locale belongs to the whole program.
int keepLocale(lua_State* lua) {
    const std::string_view wanted = luaL_optstring(lua, 1, "C");
    lua_pushstring(lua, wanted == "C" ? "C" : nullptr);
    return 1;
}

/// For coroutine.resume and coroutine.close.
int runCoroutine(lua_State* lua) {
    luaL_checktype(lua, 1, LUA_TTHREAD);
    const Interpreter::Running running{Interpreter::of(lua), lua_tothread(lua, 1)};
    return callOriginal(lua);
}

/// The function that coroutine.wrap makes expects its coroutine as the first upvalue.
int runWrappedCoroutine(lua_State* lua) {
    const Interpreter::Running running{Interpreter::of(lua), lua_tothread(lua, lua_upvalueindex(1))};
    return lua_tocfunction(lua, lua_upvalueindex(2))(lua);
}

int wrapCoroutine(lua_State* lua) {
    callOriginal(lua);
    lua_getupvalue(lua, -1, 1);
    lua_insert(lua, -2);
    lua_pushcclosure(lua, runWrappedCoroutine, 2);
    return 1;
}

/// Lua calls the handler of an error from a hook with hooks turned off, so nothing could stop it.
int handleUnlessEnding(lua_State* lua) {
    if (!Interpreter::of(lua).isEnding()) {
        lua_pushvalue(lua, lua_upvalueindex(1));
        lua_insert(lua, 1);
        lua_call(lua, lua_gettop(lua) - 1, 1);
    }
    return 1;
}

int callProtected(lua_State* lua) {
    Interpreter::of(lua).stopIfLooping(lua);
    return callOriginal(lua);
}

int callWithHandler(lua_State* lua) {
    luaL_checktype(lua, 2, LUA_TFUNCTION);
    lua_pushvalue(lua, 2);
    lua_pushcclosure(lua, handleUnlessEnding, 1);
    lua_replace(lua, 2);
    return callProtected(lua);
}

/// Lua turns hooks off for __gc too, but only on its own coroutine, so the script's function gets a new one.
int runFinalizer(lua_State* lua) {
    Interpreter& interpreter = Interpreter::of(lua);
    luaL_checkudata(lua, 1, finalizerType); // debug.getinfo() can hand this function to a script.
    lua_settop(lua, 1);
    lua_getiuservalue(lua, 1, 1);
    if (interpreter.isEnding() || luaL_getmetafield(lua, 2, "__gc") == LUA_TNIL) {
        return 0;
    }
    lua_State* thread = lua_newthread(lua);
    lua_pushvalue(lua, 3);
    lua_pushvalue(lua, 2);
    lua_xmove(lua, thread, 2);
    const Interpreter::Running running{interpreter, thread};
    const bool wasInFinalizer = std::exchange(interpreter.isInFinalizer, true);
    int results = 0;
    lua_resume(thread, lua, 1, &results);
    interpreter.isInFinalizer = wasInFinalizer;
    return 0;
}

/// Lua finalizes a table only if __gc is there as its metatable is set. An object of ours that lives just as long
/// is finalized in its place.
int setMetatable(lua_State* lua) {
    lua_settop(lua, std::min(lua_gettop(lua), 2));
    if (lua_type(lua, 1) != LUA_TTABLE || lua_type(lua, 2) != LUA_TTABLE) {
        return callOriginal(lua);
    }
    lua_pushliteral(lua, "__gc");
    lua_pushvalue(lua, 3);
    if (lua_rawget(lua, 2) == LUA_TNIL || luaL_getmetafield(lua, 1, "__metatable") != LUA_TNIL) {
        return callOriginal(lua);
    }
    lua_pushvalue(lua, 3);
    lua_pushnil(lua);
    lua_rawset(lua, 2);
    lua_pushvalue(lua, 2);
    lua_setmetatable(lua, 1);
    lua_rawset(lua, 2);

    lua_getfield(lua, LUA_REGISTRYINDEX, finalizersKey);
    lua_pushvalue(lua, 1);
    if (lua_rawget(lua, 3) == LUA_TNIL) {
        lua_pushvalue(lua, 1);
        lua_newuserdatauv(lua, 0, 1);
        lua_pushvalue(lua, 1);
        lua_setiuservalue(lua, -2, 1);
        luaL_setmetatable(lua, finalizerType);
        lua_rawset(lua, 3);
    }
    lua_settop(lua, 1);
    return 1;
}

/// The upvalues of a guard are the unguarded functions.
int useUpvalue(lua_State* lua) {
    luaL_argcheck(lua, lua_iscfunction(lua, 1) == 0, 1, "Lua function expected");
    return callOriginal(lua);
}

void guardDebugLibrary(lua_State* lua) {
    replaceFunction<useUpvalue>(lua, "debug", "getupvalue");
    replaceFunction<useUpvalue>(lua, "debug", "setupvalue");
    lua_getglobal(lua, "debug");
    lua_newtable(lua);
    for (const char* name : {"getinfo", "getupvalue", "setupvalue", "traceback", "upvalueid", "upvaluejoin"}) {
        lua_getfield(lua, -2, name);
        lua_setfield(lua, -2, name);
    }
    lua_getfield(lua, LUA_REGISTRYINDEX, LUA_LOADED_TABLE);
    lua_pushvalue(lua, -2);
    lua_setfield(lua, -2, "debug");
    lua_pop(lua, 1);
    lua_setglobal(lua, "debug");
    lua_pop(lua, 1);
}

void guardStopping(lua_State* lua) {
    replaceFunction<runCoroutine>(lua, "coroutine", "resume");
    replaceFunction<runCoroutine>(lua, "coroutine", "close");
    replaceFunction<wrapCoroutine>(lua, "coroutine", "wrap");
    replaceFunction<callProtected>(lua, "_G", "pcall");
    replaceFunction<callWithHandler>(lua, "_G", "xpcall");
    replaceFunction<setMetatable>(lua, "_G", "setmetatable");
    addWeakTable(lua, finalizersKey);
    luaL_newmetatable(lua, finalizerType);
    lua_pushcfunction(lua, runFinalizer);
    lua_setfield(lua, -2, "__gc");
    // Or a script could give files a finalizer of its own.
    luaL_getmetatable(lua, LUA_FILEHANDLE);
    lua_pushliteral(lua, "file");
    lua_setfield(lua, -2, "__metatable");
    lua_pop(lua, 2);
}

} // namespace

void addWeakTable(lua_State* lua, const char* key) {
    lua_newtable(lua);
    lua_newtable(lua);
    lua_pushliteral(lua, "k");
    lua_setfield(lua, -2, "__mode");
    lua_setmetatable(lua, -2);
    lua_setfield(lua, LUA_REGISTRYINDEX, key);
}

int printValues(lua_State* lua) {
    Host& host = Interpreter::of(lua).host();
    const int count = lua_gettop(lua);
    luaL_checkstack(lua, LUA_MINSTACK, nullptr);
    for (int index = 1; index <= count; ++index) {
        std::size_t size = 0;
        const char* text = luaL_tolstring(lua, index, &size);
        host.print(index > 1 ? "\t" : "");
        host.print({text, size});
        lua_pop(lua, 1);
    }
    host.print("\n");
    return 0;
}

void openSafeLibraries(lua_State* lua) {
    luaL_openlibs(lua);
    replaceFunction<printValues>(lua, "_G", "print");
    replaceFunction<exitScript>(lua, "os", "exit");
    replaceFunction<keepLocale>(lua, "os", "setlocale");
    guardDebugLibrary(lua);
    guardStopping(lua);
    guardFiles(lua);
    guardLoading(lua);
    allowOlderLua(lua);
}

} // namespace chromalife::script
