#include "core/script/lua/Sandbox.h"

#include <algorithm>

namespace chromalife::script {
namespace {

constexpr std::size_t mostShownEntries = 60;
constexpr int deepestShownTable = 2;

std::string tableText(lua_State* lua, int depth);

/// Of the value on top of the stack, which it takes.
std::string takeValueText(lua_State* lua, int depth, bool quotesStrings) {
    const int below = lua_gettop(lua) - 1;
    std::string text;
    if (lua_type(lua, -1) == LUA_TTABLE && luaL_getmetafield(lua, -1, "__tostring") == LUA_TNIL) {
        text = depth < deepestShownTable ? tableText(lua, depth + 1) : "{…}";
    } else {
        text = luaL_tolstring(lua, below + 1, nullptr);
    }
    const bool isQuoted = quotesStrings && lua_type(lua, below + 1) == LUA_TSTRING;
    lua_settop(lua, below);
    return isQuoted ? '"' + text + '"' : text;
}

/// Its list first, and then its other keys in the order of the alphabet.
std::string tableText(lua_State* lua, int depth) {
    luaL_checkstack(lua, LUA_MINSTACK, nullptr);
    const int table = lua_gettop(lua);
    const auto length = static_cast<lua_Integer>(lua_rawlen(lua, table));
    std::vector<std::string> entries;
    for (lua_Integer position = 1; position <= length && entries.size() <= mostShownEntries; ++position) {
        lua_rawgeti(lua, table, position);
        entries.push_back(takeValueText(lua, depth, true));
    }
    const auto listed = std::ssize(entries);
    for (lua_pushnil(lua); entries.size() <= mostShownEntries && lua_next(lua, table) != 0;) {
        const lua_Integer position = lua_isinteger(lua, -2) != 0 ? lua_tointeger(lua, -2) : 0;
        const std::string value = takeValueText(lua, depth, true);
        if (position < 1 || position > length) {
            lua_pushvalue(lua, -1);
            entries.push_back(takeValueText(lua, deepestShownTable, false) + " = " + value);
        }
    }
    lua_settop(lua, table);
    std::sort(entries.begin() + listed, entries.end());
    if (entries.size() > mostShownEntries) {
        entries.back() = "…";
    }
    std::string text;
    for (const std::string& entry : entries) {
        text += (text.empty() ? "" : ", ") + entry;
    }
    return '{' + text + '}';
}

} // namespace

int printWithTables(lua_State* lua) {
    luaL_checkstack(lua, LUA_MINSTACK, nullptr);
    for (int index = 1; index <= lua_gettop(lua); ++index) {
        if (lua_type(lua, index) == LUA_TTABLE) {
            lua_pushvalue(lua, index);
            replaceArgument(lua, index, takeValueText(lua, 0, false));
        }
    }
    return printValues(lua);
}

} // namespace chromalife::script
