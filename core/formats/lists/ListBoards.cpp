#include "core/formats/lists/ListBoards.h"

#include "core/base/Ascii.h"
#include "core/board/BoardBuilder.h"
#include "core/formats/Encoding.h"
#include "core/formats/Limits.h"
#include "core/formats/Lines.h"
#include "core/formats/printed/Coordinates.h"

#include <nlohmann/json.hpp>

#include <functional>

namespace chromalife {
namespace {

using Json = nlohmann::json;

constexpr int deepestBoard = 8;

enum class ListShape { None, Rows, Colors, Pairs, Places };

template <typename Test>
bool isListOf(const Json& value, Test test) {
    return value.is_array() && !value.empty() && std::all_of(value.begin(), value.end(), test);
}

bool isWhole(const Json& value) {
    return value.is_number_integer();
}

/// The first member that has one of these names, in any letter case.
const Json* memberOf(const Json& object, std::initializer_list<std::string_view> names) {
    for (auto member = object.begin(); member != object.end(); ++member) {
        if (std::ranges::count(names, ascii::lowered(member.key())) > 0) {
            return &*member;
        }
    }
    return nullptr;
}

std::optional<Point> pairOf(const Json* x, const Json* y) {
    const bool isPair = x != nullptr && y != nullptr && isWhole(*x) && isWhole(*y);
    const Point pair = isPair ? Point{x->get<Coordinate>(), y->get<Coordinate>()} : Point{};
    return isPair && Rect::universe().contains(pair) ? std::optional{pair} : std::nullopt;
}

std::optional<Point> placeOf(const Json& value) {
    if (value.is_object()) {
        return pairOf(memberOf(value, {"x", "col", "column"}), memberOf(value, {"y", "row"}));
    }
    return value.is_array() && value.size() == 2 ? pairOf(&value[0], &value[1]) : std::nullopt;
}

/// What tells whether an object or an `[x, y, state]` is alive.
const Json* stateOf(const Json& cell) {
    if (cell.is_object()) {
        return memberOf(cell, {"alive", "isalive", "live", "state", "value"});
    }
    return cell.is_array() && cell.size() == 3 ? &cell[2] : nullptr;
}

std::string symbolOf(const Json& cell) {
    const Json* state = stateOf(cell);
    const Json& value = state != nullptr ? *state : cell;
    if (isWhole(value)) {
        return std::to_string(value.get<std::int64_t>());
    }
    return value.is_string() ? value.get<std::string>() : value.dump();
}

std::optional<Color> colorOfValue(const Json& value) {
    if (isTriple(value)) {
        return Color{value[0].get<int>(), value[1].get<int>(), value[2].get<int>()};
    }
    return value.is_string() ? colorSpelledBy(value.get_ref<const std::string&>()) : std::nullopt;
}

/// Dead cells may be null or None.
bool areColorRows(const Json& rows) {
    bool hasColor = false;
    const auto isCell = [&](const Json& cell) {
        const bool isColor = colorOfValue(cell).has_value();
        hasColor = hasColor || isColor;
        return isColor || cell.is_null() || (cell.is_string() && cell.get_ref<const std::string&>() == "None");
    };
    return isListOf(rows, [&](const Json& row) { return isListOf(row, std::cref(isCell)); }) && hasColor;
}

std::optional<Point> sizeStatedIn(const Json& object) {
    if (const Json* size = memberOf(object, {"size", "dimensions"})) {
        if (size->is_object()) {
            return pairOf(memberOf(*size, {"width", "cols", "columns", "x"}), memberOf(*size, {"height", "rows", "y"}));
        }
        return size->is_array() ? placeOf(*size) : pairOf(size, size);
    }
    return pairOf(memberOf(object, {"width", "cols", "columns"}), memberOf(object, {"height", "rows"}));
}

/// Strings as rows have two characters among them, unlike a list of tags.
bool areDrawnRows(const Json& strings) {
    std::vector<std::string_view> characters;
    for (const Json& row : strings) {
        std::string_view rest = row.get_ref<const std::string&>();
        while (!rest.empty() && characters.size() <= 3) { // A third is a typing error.
            const std::string_view character = rest.substr(0, std::max<std::size_t>(1, utf8Length(rest)));
            rest.remove_prefix(character.size());
            if (std::ranges::count(characters, character) == 0) {
                characters.push_back(character);
            }
        }
    }
    return characters.size() <= 3 && strings.size() > 1 && strings[0].get_ref<const std::string&>().size() != 1;
}

/// As "0 1 0" and ".,#,." are.
bool isSpacedOut(const Json& row) {
    const std::string_view text = row.is_string() ? std::string_view{row.get_ref<const std::string&>()} : "";
    for (std::size_t index = 0; index < text.size(); ++index) {
        if (ascii::isOneOf(text[index], " ,") != (index % 2 == 1)) {
            return false;
        }
    }
    return text.size() >= 3;
}

ListShape shapeOf(const Json& value) {
    const auto isFlat = [](const Json& row) {
        return isListOf(row, [](const Json& cell) {
            const Json* state = cell.is_object() && !isPlace(cell) ? stateOf(cell) : &cell;
            return state != nullptr && state->is_primitive();
        });
    };
    if (isListOf(value, arePlacesWithStates)) {
        return ListShape::None; // Several boards.
    }
    if (areColorRows(value)) {
        return ListShape::Colors;
    }
    if (isListOf(value, [](const Json& each) { return each.is_object() && isPlace(each); })) {
        return ListShape::Places;
    }
    const auto isBits = [](const Json& pair) { return Rect{0, 0, 1, 1}.contains(placeOf(pair).value_or(Point{})); };
    if ((isListOf(value, isPlace) && !isListOf(value, isBits)) || arePlacesWithStates(value)) {
        return ListShape::Pairs;
    }
    const bool isStrings = isListOf(value, [](const Json& row) { return row.is_string(); }) && areDrawnRows(value);
    return isStrings || isListOf(value, isFlat) ? ListShape::Rows : ListShape::None;
}

/// How many values the boards within `value` have.
std::size_t weightOf(const Json& value, int depth) {
    if (!value.is_structured() || depth > deepestBoard) {
        return 0;
    }
    const bool isBoard = shapeOf(value) != ListShape::None;
    std::size_t weight = 0;
    for (const Json& part : value) {
        weight +=
            isBoard
                ? std::max<std::size_t>(part.is_string() ? part.get_ref<const std::string&>().size() : part.size(), 1)
                : weightOf(part, depth + 1);
    }
    return weight;
}

/// A flat list of exactly as many cells as the size has.
std::optional<Json> foldedRows(const Json& object, std::optional<Point> size) {
    const auto cells = std::ranges::find_if(object, [&](const Json& member) {
        return size && size->x > 0 && member.is_array() && member.size() > 2 &&
               std::ssize(member) / size->x == size->y && std::ssize(member) % size->x == 0 &&
               isListOf(member, [](const Json& cell) { return cell.is_primitive(); });
    });
    if (!size || cells == object.end()) {
        return std::nullopt;
    }
    Json rows = Json::array();
    for (auto start = cells->begin(); start != cells->end(); start += size->x) {
        rows.push_back(Json(start, start + size->x));
    }
    return rows;
}

} // namespace

bool isTriple(const Json& value) {
    return value.size() == 3 &&
           isListOf(value, [](const Json& channel) { return isWhole(channel) && channel >= 0 && channel <= 255; });
}

bool isDrawing(const Json& value) {
    const auto isText = [](const Json& row) { return row.is_string(); };
    if (!isListOf(value, isText) || !areDrawnRows(value)) {
        return false;
    }
    const auto isOneCell = [](const Json& row) {
        const auto& text = row.get_ref<const std::string&>();
        const bool isWord = text.size() > 1 && ascii::isLetter(text.front()) && deadnessOf(text) != 0;
        return isWord || text == "0.0" || text == "255" || colorSpelledBy(text);
    };
    const auto isLong = [](const Json& row) {
        return std::ranges::count_if(row.get_ref<const std::string&>(), [](char c) { return (c & 0xc0) != 0x80; }) >= 3;
    };
    return std::ranges::any_of(value, isLong) && std::ranges::none_of(value, isOneCell);
}

bool isPlace(const Json& value) {
    return placeOf(value).has_value();
}

bool arePlacesWithStates(const Json& value) {
    Rect box;
    std::int64_t live = 0;
    const bool areTriples = isListOf(value, [&](const Json& each) {
        const auto place = each.is_array() && each.size() == 3 ? pairOf(&each[0], &each[1]) : std::nullopt;
        if (!place || !isWhole(each[2]) || each[2] < 0 || each[2] > 1) {
            return false;
        }
        box = box.united(Rect::spanning(*place, *place));
        live += each[2].get<int>();
        return true;
    });
    const std::int64_t count = std::ssize(value);
    if (!areTriples || count < 3 || live == 0 || Rect{0, 0, 1, 1}.contains(box)) {
        return false;
    }
    const bool isEachCell = count % box.width() == 0 && count / box.width() == box.height();
    return value[0] != value[1] && (live == count || isEachCell);
}

Result<void> ListBoards::add(const Json& value, std::int64_t line) {
    m_line = line;
    return collect(value, std::nullopt, 0);
}

Result<void> ListBoards::collect(const Json& value, std::optional<Point> size, int depth) {
    if (!value.is_structured() || depth > deepestBoard) {
        return {};
    }
    if (value.is_object()) {
        return addObject(value, size, depth);
    }
    switch (shapeOf(value)) {
    case ListShape::Rows: return addRows(value);
    case ListShape::Colors: return addColors(value);
    case ListShape::Pairs:
    case ListShape::Places: return addPlaces(value, size);
    case ListShape::None: break;
    }
    Result<void> done;
    for (auto part = value.begin(); part != value.end() && done; ++part) {
        done = collect(*part, size, depth + 1);
    }
    return done;
}

/// Its board is the largest, unless a member's name says which.
Result<void> ListBoards::addObject(const Json& object, std::optional<Point> size, int depth) {
    size = sizeStatedIn(object) ? sizeStatedIn(object) : size;
    const Json* board = memberOf(object, {"board", "cells", "grid", "alive", "live"});
    if (!board || weightOf(*board, depth + 1) == 0) {
        std::size_t heaviest = 0;
        const Json* named = std::exchange(board, nullptr);
        for (const Json& member : object) {
            if (const std::size_t weight = weightOf(member, depth + 1); weight > heaviest) {
                heaviest = weight;
                board = &member;
            }
        }
        board = !board && named && named->is_array() && named->empty() ? named : board;
    }
    if (isEmpty()) {
        if (const Json* name = memberOf(object, {"name", "title"}); name && name->is_string()) {
            m_printed.titles = {"Name: " + name->get<std::string>()};
        }
        if (const Json* rule = memberOf(object, {"rule", "rulestring"}); rule && rule->is_string()) {
            m_printed.rule = rule->get<std::string>();
        }
    }
    if (board) {
        return board->empty() ? addPlaces(*board, size) : collect(*board, size, depth + 1);
    }
    const std::optional<Json> rows = foldedRows(object, size);
    return rows ? addRows(*rows) : Result<void>{};
}

Result<void> ListBoards::addSymbol(std::vector<bool>& row, std::string_view symbol) {
    if (!m_symbols) {
        m_symbols = SymbolPair{std::string{symbol}};
    }
    row.push_back(symbol != m_symbols->first);
    if (row.back() && !m_symbols->second) {
        m_symbols->second = symbol;
    }
    return row.back() && symbol != m_symbols->second ? failure(ErrorKind::ThirdSymbol, m_line, excerpt(symbol))
                                                     : Result<void>{};
}

Result<void> ListBoards::checkEven(const Json& rows) const {
    for (std::size_t y = 0; y < rows.size(); ++y) {
        if (rows[y].size() != rows[0].size()) {
            return failure(ErrorKind::UnevenList, m_line,
                           std::to_string(y + 1) + '/' + std::to_string(rows[y].size()) + '/' +
                               std::to_string(rows[0].size()));
        }
    }
    return limits::fitsPicture(std::ssize(rows[0]), std::ssize(rows)) ? Result<void>{}
                                                                      : failure(ErrorKind::PictureTooLarge);
}

Result<void> ListBoards::addRows(const Json& rows) {
    Result<void> done = checkEven(rows);
    SymbolBoard board{{}, {}, m_line};
    const std::size_t gap = isListOf(rows, isSpacedOut) ? 1 : 0;
    for (auto line = rows.begin(); line != rows.end() && done; ++line) {
        std::vector<bool>& row = board.rows.emplace_back();
        std::string_view drawn = line->is_string() ? std::string_view{line->get_ref<const std::string&>()} : "";
        while (!drawn.empty() && done) {
            const std::size_t length = std::max<std::size_t>(1, utf8Length(drawn));
            done = addSymbol(row, drawn.substr(0, length));
            drawn.remove_prefix(std::min(length + gap, drawn.size()));
        }
        for (auto cell = line->begin(); line->is_array() && cell != line->end() && done; ++cell) {
            done = addSymbol(row, symbolOf(*cell));
        }
        board.grid = Grid::bounded(std::max<Coordinate>({board.grid.width, std::ssize(row), 1}), std::ssize(rows));
    }
    m_symbolBoards.push_back(std::move(board));
    return done;
}

Result<void> ListBoards::addColors(const Json& rows) {
    return checkEven(rows).map([&] {
        const Grid grid = Grid::bounded(std::ssize(rows[0]), std::ssize(rows));
        BoardBuilder cells;
        for (Coordinate y = 0; y < grid.height; ++y) {
            for (Coordinate x = 0; x < grid.width; ++x) {
                if (const Color color = colorOfValue(rows[y][x]).value_or(Color{0, 0, 0}); color.isAlive()) {
                    cells.set(grid.area().topLeft() + Point{x, y}, color);
                }
            }
        }
        m_printed.hasColors = true;
        m_printed.boards.push_back({cells.build(), grid, m_line});
    });
}

Result<void> ListBoards::addPlaces(const Json& places, std::optional<Point> size) {
    const bool isNamed = places.empty() || places[0].is_object();
    CoordinateList list{{}, size, isNamed ? PairOrder::XThenY : PairOrder::Unknown, m_line};
    for (const Json& place : places) {
        const Json* state = stateOf(place);
        const Json* stated = place.is_object() ? memberOf(place, {"color", "colour", "rgb"}) : nullptr;
        const std::optional<Color> color = stated != nullptr ? colorOfValue(*stated) : std::nullopt;
        const bool isDead = state != nullptr && state->is_primitive() && deadnessOf(symbolOf(place)) > 0;
        if (isDead) {
            continue;
        }
        list.pairs.push_back((place.is_array() ? pairOf(&place[0], &place[1]) : placeOf(place)).value_or(Point{}));
        if (color) {
            list.colors.resize(list.pairs.size(), Color::white());
            list.colors.back() = color->isAlive() ? *color : Color::white(); // A listed cell is alive, even in black.
        }
    }
    list.colors.resize(list.colors.empty() ? 0 : list.pairs.size(), Color::white());
    return addCoordinateBoard(m_printed, std::move(list), *m_options).map([&] {
        if (size && m_printed.boards.back().grid.isUnbounded()) {
            m_printed.warnings.push_back(
                {WarningKind::SizeLineMismatch, 0, std::to_string(size->x) + " × " + std::to_string(size->y)});
        }
    });
}

Result<Printed> ListBoards::finish() && {
    if (isEmpty()) {
        return failure(ErrorKind::NoBoardInList);
    }
    return addSymbolBoards(m_printed, m_symbolBoards, m_symbols.value_or(SymbolPair{}), *m_options).map([&] {
        std::ranges::stable_sort(m_printed.boards, {}, &PrintedBoard::line);
        return std::move(m_printed);
    });
}

} // namespace chromalife
