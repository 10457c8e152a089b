#include "core/script/api/Call.h"

#include "core/base/Ascii.h"

#include <cmath>

namespace chromalife::script {

std::int64_t Call::integerIn(int index, std::int64_t least, std::int64_t most) const {
    const std::int64_t number = integer(index);
    if (number < least || number > most) {
        fail("argument " + std::to_string(index) + " is " + std::to_string(number) + ", but must be from " +
             std::to_string(least) + " to " + std::to_string(most) + '.');
    }
    return number;
}

std::string Call::text(int index) const {
    std::size_t size = 0;
    const char* start = luaL_checklstring(lua, index, &size);
    return {start, size};
}

bool Call::boolean(int index) const {
    luaL_checktype(lua, index, LUA_TBOOLEAN);
    return lua_toboolean(lua, index) != 0;
}

Point Call::place(int index) const {
    const Point cell{integer(index), integer(index + 1)};
    requireInGrid(cell);
    return cell;
}

Color Call::color(int index) const {
    const auto channel = [&](int offset) { return static_cast<int>(integer(index + offset) & 0xff); };
    return {channel(0), channel(1), channel(2)};
}

std::int64_t Call::element(int index, std::int64_t position) const {
    lua_rawgeti(lua, index, position);
    // As in Golly, what is no whole number counts as 0.
    const std::int64_t number = lua_tointeger(lua, -1);
    lua_pop(lua, 1);
    return number;
}

std::vector<std::int64_t> Call::integers(int index) const {
    luaL_checktype(lua, index, LUA_TTABLE);
    const lua_Unsigned count = lua_rawlen(lua, index);
    session.memory.require(Population{count} * sizeof(std::int64_t));
    std::vector<std::int64_t> numbers;
    for (std::int64_t position = 1; numbers.size() < count; ++position) {
        numbers.push_back(element(index, position));
    }
    return numbers;
}

Rect Call::anyRect(int index) const {
    luaL_checktype(lua, index, LUA_TTABLE);
    const lua_Unsigned count = lua_rawlen(lua, index);
    if (count == 0) {
        return {};
    }
    if (count != 4) {
        fail("the rectangle must be {} or {x, y, width, height}.");
    }
    for (int position = 1; position <= 4; ++position) {
        int isWhole = 0;
        lua_rawgeti(lua, index, position);
        lua_tointegerx(lua, -1, &isWhole);
        lua_pop(lua, 1);
        if (isWhole == 0) {
            fail("the rectangle must hold whole numbers.");
        }
    }
    const Point corner{element(index, 1), element(index, 2)};
    const Point size{element(index, 3), element(index, 4)};
    if (size.x <= 0 || size.y <= 0) {
        fail("the rectangle's width and height must be above 0.");
    }
    if (!Rect::universe().contains(corner) || size.x - 1 > coordinateLimit - corner.x ||
        size.y - 1 > coordinateLimit - corner.y) {
        fail("the rectangle is outside the universe.");
    }
    return Rect::ofSize(corner, size.x, size.y);
}

Rect Call::rect(int index) const {
    const Rect area = anyRect(index);
    if (!document().grid().area().contains(area)) {
        fail("the rectangle is outside the grid boundary.");
    }
    return area;
}

Rect Call::selection() const {
    if (document().selection.isEmpty()) {
        fail("no selection.");
    }
    return document().selection;
}

void Call::requireInGrid(Point cell) const {
    if (!document().grid().area().contains(cell)) {
        fail("the cell " + std::to_string(cell.x) + ',' + std::to_string(cell.y) + " is outside the grid boundary.");
    }
}

CellState Call::stateOf(std::int64_t number) const {
    if (number < 0 || number >= document().rule().stateCount()) {
        fail("state value is out of range (" + std::to_string(number) + ").");
    }
    return stateNumbered(static_cast<int>(number));
}

void Call::fail(const std::string& problem) const {
    throw ScriptError{std::string{name} + " error: " + problem};
}

void Call::push(const Rect& area) const {
    push(area.isEmpty() ? std::vector<std::int64_t>{} : std::vector{area.left, area.top, area.width(), area.height()});
}

void Call::push(const std::vector<std::int64_t>& numbers) const {
    lua_createtable(lua, static_cast<int>(numbers.size()), 0);
    lua_Integer position = 0;
    for (const std::int64_t number : numbers) {
        lua_pushinteger(lua, number);
        lua_rawseti(lua, -2, ++position);
    }
}

std::string groupedDigits(const Call& call, std::string digits) {
    const char separator = *luaL_optstring(call.lua, 1, "");
    const std::size_t first = digits.starts_with('-') ? 1 : 0;
    for (std::size_t end = digits.size(); separator != 0 && end > first + 3; end -= 3) {
        digits.insert(end - 3, 1, separator);
    }
    return digits;
}

std::int64_t looseNumber(const Call& call, int index) {
    std::optional<std::int64_t> number;
    if (lua_isinteger(call.lua, index) != 0) {
        number = call.integer(index);
    } else if (lua_type(call.lua, index) == LUA_TNUMBER) {
        const double whole = std::floor(lua_tonumber(call.lua, index));
        number = std::abs(whole) < 0x1p63 ? std::optional{static_cast<std::int64_t>(whole)} : std::nullopt;
    } else {
        std::string digits = call.text(index);
        if (std::ranges::any_of(digits, ascii::isLetter)) {
            call.fail("letters are not allowed in a number.");
        }
        const bool isNegative = ascii::trimmedStart(digits).starts_with('-');
        std::erase_if(digits, [](char c) { return !ascii::isDigit(c); });
        number = ascii::toNumber<std::int64_t>((isNegative ? "-0" : "0") + digits);
    }
    if (!number || *number > Generation::last().number() || *number < -Generation::last().number()) {
        call.fail("the number is beyond 2^62.");
    }
    return *number;
}

} // namespace chromalife::script
