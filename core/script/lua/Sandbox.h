#pragma once

#include "core/script/ScriptError.h"
#include "core/script/lua/Interpreter.h"

#include <lua.hpp>

// Lua's standard library, with a guard on each function that reaches outside the script or could outlast a stop.
namespace chromalife::script {

void openSafeLibraries(lua_State* lua);
/// Parts of that.
void guardFiles(lua_State* lua);
void guardLoading(lua_State* lua);
/// What Golly's Lua 5.3 allows and 5.4 does not: `g.getgen() & 1` and `math.randomseed(g.millisecs())`.
void allowOlderLua(lua_State* lua);

/// Pushes a script's file as a function, or raises an error.
void loadScript(lua_State* lua, const Permissions::Path& name);
/// Puts a table into the registry, whose entries go when their keys do.
void addWeakTable(lua_State* lua, const char* key);
/// Lua's print().
int printValues(lua_State* lua);
/// Likewise for a console, which shows what is in a table.
int printWithTables(lua_State* lua);
/// Whether an error message starts as "file:12: " does.
bool namesLine(std::string_view message);

/// Lua would catch any C++ exception, and lose its message.
template <lua_CFunction Guarded>
int withExceptionsAsErrors(lua_State* lua) {
    try {
        return Guarded(lua);
    } catch (const Abort&) {
        return Interpreter::of(lua).abort(lua);
    } catch (const std::bad_alloc&) {
        return luaL_error(lua, "%s", Interpreter::of(lua).host().textOf(Obstacle::OutOfMemory).c_str());
    } catch (const std::exception& error) {
        return luaL_error(lua, "%s", error.what());
    }
}

/// Puts `Guard` in place of a function of a library, or of "_G". The guard may go on with callOriginal().
template <lua_CFunction Guard>
void replaceFunction(lua_State* lua, const char* library, const char* name) {
    lua_getglobal(lua, library);
    lua_getfield(lua, -1, name);
    lua_pushcclosure(lua, withExceptionsAsErrors<Guard>, 1);
    lua_setfield(lua, -2, name);
    lua_pop(lua, 1);
}

/// With the guard's own arguments, and in its own frame, where no script can find the original. That must have no
/// upvalues.
inline int callOriginal(lua_State* lua) {
    return lua_tocfunction(lua, lua_upvalueindex(1))(lua);
}

inline void replaceArgument(lua_State* lua, int index, const std::string& text) {
    lua_pushlstring(lua, text.data(), text.size());
    lua_replace(lua, index);
}

} // namespace chromalife::script
