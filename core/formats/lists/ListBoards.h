#pragma once

#include "core/formats/printed/LiveSymbol.h"

#include <nlohmann/json_fwd.hpp>

namespace chromalife {

/// Makes boards of JSON values: rows of symbols, strings or colors, or coordinates, wherever in the value they are.
class ListBoards {
public:
    explicit ListBoards(const ReadOptions& options) : m_options(&options) {}

    /// A value without a board is passed over.
    Result<void> add(const nlohmann::json& value, std::int64_t line);
    bool hasColors() const { return m_printed.hasColors; }
    bool isEmpty() const { return m_printed.boards.empty() && m_symbolBoards.empty(); }
    Result<Printed> finish() &&;

private:
    Result<void> collect(const nlohmann::json& value, std::optional<Point> size, int depth);
    Result<void> addObject(const nlohmann::json& object, std::optional<Point> size, int depth);
    Result<void> addSymbol(std::vector<bool>& row, std::string_view symbol);
    Result<void> addRows(const nlohmann::json& rows);
    Result<void> addColors(const nlohmann::json& rows);
    Result<void> addPlaces(const nlohmann::json& places, std::optional<Point> size);
    Result<void> checkEven(const nlohmann::json& rows) const;

    const ReadOptions* m_options;
    Printed m_printed;
    std::vector<SymbolBoard> m_symbolBoards;
    std::optional<SymbolPair> m_symbols;
    std::int64_t m_line = 0;
};

bool isTriple(const nlohmann::json& value);
/// Whether it is a flat list of strings that are rows, as `[".#.", "..#"]` is, and not the words of one row.
bool isDrawing(const nlohmann::json& value);
bool isPlace(const nlohmann::json& value);
/// Whether it lists `[x, y, 1]` for live cells, or `[x, y, 0 or 1]` for each cell of a rectangle.
bool arePlacesWithStates(const nlohmann::json& value);

} // namespace chromalife
