#pragma once

#include "core/script/ScriptError.h"
#include "core/script/Session.h"

#include <lua.hpp>

#include <mutex>

namespace chromalife::script {

/// One call from a script: its arguments, counted from 1, and its results. A wrong argument raises an error.
struct Call {
    lua_State* lua;
    Session& session;
    const char* name;
    std::unique_lock<std::recursive_mutex> lock; ///< On the session.

    LayerDocument& document() const { return session.document(); }

    bool has(int index) const { return lua_type(lua, index) > LUA_TNIL; }
    std::int64_t integer(int index) const { return luaL_checkinteger(lua, index); }
    std::int64_t integer(int index, std::int64_t usual) const { return luaL_optinteger(lua, index, usual); }
    std::int64_t integerIn(int index, std::int64_t least, std::int64_t most) const;
    std::string text(int index) const;
    std::string text(int index, const char* usual) const { return has(index) ? text(index) : usual; }
    bool boolean(int index) const;
    bool boolean(int index, bool usual) const {
        return lua_gettop(lua) < index ? usual : lua_toboolean(lua, index) != 0;
    }
    /// From two arguments. It is in the grid.
    Point place(int index) const;
    /// From three arguments, each taken modulo 256.
    Color color(int index) const;
    /// `{}` or `{x, y, width, height}`.
    Rect anyRect(int index) const;
    /// Likewise, in the grid.
    Rect rect(int index) const;
    std::vector<std::int64_t> integers(int index) const;
    /// An element of the table at `index`.
    std::int64_t element(int index, std::int64_t position) const;
    /// The selection, of which there must be one.
    Rect selection() const;

    void requireInGrid(Point cell) const;
    CellState stateOf(std::int64_t number) const;
    [[noreturn]] void fail(const std::string& problem) const;

    /// Pushes the values, and returns their number.
    template <typename... Values>
    int results(const Values&... values) const {
        (push(values), ...);
        return sizeof...(values);
    }
    /// For the table on top of the stack.
    template <typename Value>
    void setField(const char* key, const Value& value) const {
        push(value);
        lua_setfield(lua, -2, key);
    }

    template <std::integral Number>
    void push(Number number) const {
        if constexpr (std::is_same_v<Number, bool>) {
            lua_pushboolean(lua, static_cast<int>(number));
        } else {
            lua_pushinteger(lua, static_cast<lua_Integer>(number));
        }
    }
    void push(double number) const { lua_pushnumber(lua, number); }
    void push(std::string_view string) const { lua_pushlstring(lua, string.data(), string.size()); }
    void push(const Rect& area) const;
    void push(const std::vector<std::int64_t>& numbers) const;
    int pushColor(Color rgb) const { return results(rgb.red(), rgb.green(), rgb.blue()); }
};

/// With the separator that the call's first argument names between the thousands.
std::string groupedDigits(const Call& call, std::string digits);
/// A number, or a string in which all but digits, letters and a leading sign is ignored.
std::int64_t looseNumber(const Call& call, int index);

} // namespace chromalife::script
