#include "core/script/lua/Sandbox.h"

#include <cmath>

namespace chromalife::script {
namespace {

/// Its upvalue is Lua's code for the operator.
int applyBitwise(lua_State* lua) {
    const auto operation = static_cast<int>(lua_tointeger(lua, lua_upvalueindex(1)));
    lua_settop(lua, operation == LUA_OPBNOT ? 1 : 2);
    for (int index = 1; index <= lua_gettop(lua); ++index) {
        int isWhole = 0;
        const lua_Integer number = lua_tointegerx(lua, index, &isWhole);
        if (isWhole == 0) {
            return luaL_error(lua, "attempt to perform bitwise operation on a %s value that is no whole number",
                              luaL_typename(lua, index));
        }
        lua_pushinteger(lua, number);
        lua_replace(lua, index);
    }
    lua_arith(lua, operation);
    return 1;
}

int seedWithAnyNumber(lua_State* lua) {
    if (lua_isnumber(lua, 1) != 0 && lua_isinteger(lua, 1) == 0) {
        const double seed = std::fmod(lua_tonumber(lua, 1), 0x1p62);
        lua_pushinteger(lua, std::isnan(seed) ? 0 : static_cast<lua_Integer>(seed));
        lua_replace(lua, 1);
    }
    // The original has an upvalue, so it needs a frame of its own.
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_insert(lua, 1);
    lua_call(lua, lua_gettop(lua) - 1, LUA_MULTRET);
    return lua_gettop(lua);
}

} // namespace

void allowOlderLua(lua_State* lua) {
    replaceFunction<seedWithAnyNumber>(lua, "math", "randomseed");
    lua_pushliteral(lua, "");
    lua_getmetatable(lua, -1);
    for (const auto& [event, operation] : {std::pair{"__band", LUA_OPBAND},
                                           {"__bor", LUA_OPBOR},
                                           {"__bxor", LUA_OPBXOR},
                                           {"__shl", LUA_OPSHL},
                                           {"__shr", LUA_OPSHR},
                                           {"__bnot", LUA_OPBNOT}}) {
        lua_pushinteger(lua, operation);
        lua_pushcclosure(lua, applyBitwise, 1);
        lua_setfield(lua, -2, event);
    }
    lua_pop(lua, 2);
}

} // namespace chromalife::script
