#include "core/script/api/CellArray.h"

#include "core/board/Leaves.h"
#include "core/board/States.h"

#include <cstring>

namespace chromalife::script {
namespace {

/// They hold until the array loses cells. Cells that were added have none.
void readColors(lua_State* lua, int index, CellArray& array) {
    lua_getfield(lua, LUA_REGISTRYINDEX, arrayColorsKey);
    lua_pushvalue(lua, index);
    lua_rawget(lua, -2);
    std::size_t size = 0;
    const char* bytes = lua_tolstring(lua, -1, &size);
    if (size <= array.cells.size() * sizeof(Color)) {
        for (ArrayCell& cell : std::span{array.cells}.first(size / sizeof(Color))) {
            std::memcpy(&cell.color, bytes, sizeof(Color));
            bytes += sizeof(Color);
        }
    }
    lua_pop(lua, 2);
}

void attachColors(lua_State* lua, const CellArray& array) {
    std::vector<Color> colors;
    colors.reserve(array.cells.size());
    for (const ArrayCell& cell : array.cells) {
        colors.push_back(cell.color);
    }
    lua_getfield(lua, LUA_REGISTRYINDEX, arrayColorsKey);
    lua_pushvalue(lua, -2);
    lua_pushlstring(lua, reinterpret_cast<const char*>(colors.data()), colors.size() * sizeof(Color));
    lua_rawset(lua, -3);
    lua_pop(lua, 1);
}

/// `band` is tiles of one row, from left to right.
void visitBand(std::span<const PlacedLeaf> band, const std::function<void(Point, Cell)>& visit) {
    std::vector<std::size_t> visited(band.size());
    for (int y = 0; y < Tile::size; ++y) {
        for (std::size_t index = 0; index < band.size(); ++index) {
            const Tile& tile = band[index].leaf->tile();
            for (Tile::Row rest = tile.rows()[y]; rest != 0; rest &= rest - 1) {
                visit(band[index].corner + Point{std::countr_zero(rest), y},
                      tile.isUniform() ? tile.summary() : tile.cells()[visited[index]++]);
            }
        }
    }
}

} // namespace

AffineMap::AffineMap(const Call& call, int index)
    : m_offset{call.integer(index, 0), call.integer(index + 1, 0)},
      m_xFactors{call.integer(index + 2, 1), call.integer(index + 3, 0)},
      m_yFactors{call.integer(index + 4, 0), call.integer(index + 5, 1)} {}

void AffineMap::apply(const Call& call, CellArray& array) const {
    const auto mapped = [&](Point place, Point factors, Coordinate offset) {
        Point products;
        Coordinate sum = 0;
        if (__builtin_mul_overflow(place.x, factors.x, &products.x) ||
            __builtin_mul_overflow(place.y, factors.y, &products.y) ||
            __builtin_add_overflow(products.x, products.y, &sum) || __builtin_add_overflow(sum, offset, &sum)) {
            call.fail("a cell is outside the universe.");
        }
        return sum;
    };
    for (ArrayCell& cell : array.cells) {
        cell.place = {mapped(cell.place, m_xFactors, m_offset.x), mapped(cell.place, m_yFactors, m_offset.y)};
    }
}

CellArray arrayArgument(const Call& call, int index) {
    luaL_checktype(call.lua, index, LUA_TTABLE);
    const lua_Unsigned length = lua_rawlen(call.lua, index);
    CellArray array{{}, length % 2 == 1};
    const int stride = array.hasStates ? 3 : 2;
    call.session.memory.require(Population{length / stride} * sizeof(ArrayCell));
    array.cells.reserve(length / stride);
    for (std::int64_t first = 1; array.cells.size() < length / stride; first += stride) {
        call.session.abortIfOverdue();
        array.cells.push_back({{call.element(index, first), call.element(index, first + 1)},
                               array.hasStates ? call.element(index, first + 2) : 1,
                               {}});
    }
    readColors(call.lua, index, array);
    return array;
}

int pushArray(const Call& call, const CellArray& array) {
    const std::size_t count = array.cells.size();
    const bool isPadded = array.hasStates && count > 0 && count % 2 == 0;
    const std::size_t length = count * (array.hasStates ? 3 : 2) + (isPadded ? 1 : 0);
    if (length > std::numeric_limits<int>::max()) {
        throw std::bad_alloc{};
    }
    lua_createtable(call.lua, static_cast<int>(length), 0);
    lua_Integer position = 0;
    const auto append = [&](std::int64_t number) {
        lua_pushinteger(call.lua, number);
        lua_rawseti(call.lua, -2, ++position);
    };
    bool hasColors = false;
    for (const ArrayCell& cell : array.cells) {
        call.session.abortIfOverdue();
        append(cell.place.x);
        append(cell.place.y);
        if (array.hasStates) {
            append(cell.state);
        }
        hasColors = hasColors || cell.color.isAlive();
    }
    if (isPadded) {
        append(0);
    }
    if (hasColors) {
        attachColors(call.lua, array);
    }
    return 1;
}

void visitInReadingOrder(const Call& call, const Board& board, const std::function<void(Point, Cell)>& visit) {
    call.session.memory.require(Population{countLeaves(board)} * 2 * sizeof(PlacedLeaf));
    std::vector<PlacedLeaf> leaves;
    board.forEachLeaf(board.bounds(), [&](Point corner, const NodePtr& leaf) {
        call.session.abortIfOverdue();
        leaves.push_back({corner, leaf});
    });
    std::ranges::sort(leaves, {}, [](const PlacedLeaf& placed) { return std::pair{placed.corner.y, placed.corner.x}; });
    for (auto first = leaves.begin(); first != leaves.end();) {
        call.session.abortIfOverdue();
        const auto end = std::find_if(first, leaves.end(),
                                      [&](const PlacedLeaf& placed) { return placed.corner.y != first->corner.y; });
        visitBand({first, end}, visit);
        first = end;
    }
}

CellArray arrayOf(const Call& call, const Board& board, const Rule& rule) {
    constexpr Population beyondAnyMemory = Population{1} << 64;
    call.session.memory.require(std::min(board.population(), beyondAnyMemory) * CellArray::bytesPerCell);
    CellArray array{{}, rule.stateCount() > 2};
    array.cells.reserve(static_cast<std::size_t>(board.population()));
    const bool hasColors = !board.isOneColor() || board.color() != Color::white();
    visitInReadingOrder(call, board, [&](Point place, Cell cell) {
        array.cells.push_back({place, numberOf(cell.state()), hasColors ? cell.color() : Color{}});
    });
    return array;
}

Board boardOf(const Call& call, const CellArray& array, const Rect& area) {
    const Rule& rule = call.document().rule();
    CellBuffer buffer{Board{}};
    Bytes bytes = 0;
    for (const ArrayCell& cell : array.cells) {
        call.session.abortIfOverdue();
        if (!area.contains(cell.place)) {
            call.fail("a cell is outside the grid boundary.");
        }
        if (buffer.needsDraft(cell.place) && buffer.changedTiles() >= CellBuffer::mostChangedTiles) {
            const Board before = buffer.unchangedBoard();
            bytes += buffer.board().bytesBeyond(before);
            call.session.memory.require(bytes);
        }
        buffer.set(cell.place, rule.cell(call.stateOf(cell.state), cell.color.isAlive() ? cell.color : Color::white()));
    }
    return buffer.board();
}

Cell paintedCell(Session& session, CellState state, Color color, Cell old) {
    for (const Color choice : {color, session.choices.brush, old.color()}) {
        if (choice.isAlive()) {
            return session.document().rule().cell(state, choice);
        }
    }
    return Cell{state};
}

Board withStatesOf(const Rule& rule, const Board& board) {
    const bool isWhite = board.isOneColor() && board.color() == Color::white();
    if (rule.hasState(board.highestState()) && (isWhite || rule.isPlain())) {
        return board;
    }
    const CellState highest = stateNumbered(rule.stateCount() - 1);
    return withEachCell(board, [&](Cell cell) { return rule.cell(std::min(cell.state(), highest), cell.color()); });
}

} // namespace chromalife::script
