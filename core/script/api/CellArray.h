#pragma once

#include "core/script/api/Call.h"

namespace chromalife::script {

/// Names the registry's table of the colors that go with cell arrays. Golly's arrays have no room for them.
constexpr const char* arrayColorsKey = "chromalife.colors";

struct ArrayCell {
    Point place;
    std::int64_t state = 1;
    Color color; ///< Black if the array has no colors.
};

/// One of Golly's cell arrays: {x, y, ...}, or {x, y, state, ...} padded to an odd length.
struct CellArray {
    /// Here and in Lua together.
    static constexpr Bytes bytesPerCell = sizeof(ArrayCell) + 3 * 16 + 2 * sizeof(Color);

    std::vector<ArrayCell> cells;
    bool hasStates = false;
};

/// x0, y0, axx, axy, ayx and ayy.
class AffineMap {
public:
    /// From the six arguments that start at `index`, all optional.
    AffineMap(const Call& call, int index);
    void apply(const Call& call, CellArray& array) const;

private:
    Point m_offset;
    Point m_xFactors;
    Point m_yFactors;
};

CellArray arrayArgument(const Call& call, int index);
/// Returns 1.
int pushArray(const Call& call, const CellArray& array);

/// Row by row, as Golly gives them. A stop ends it.
void visitInReadingOrder(const Call& call, const Board& board, const std::function<void(Point, Cell)>& visit);
CellArray arrayOf(const Call& call, const Board& board, const Rule& rule);
/// Its states must suit the current rule, and its cells lie in `area`.
Board boardOf(const Call& call, const CellArray& array, const Rect& area);

/// The cell of `state` to put in place of `old`: in `color` unless that is black, or else in the brush's, the old
/// cell's or white.
Cell paintedCell(Session& session, CellState state, Color color, Cell old);
/// With each state that `rule` lacks replaced by its highest, as Golly does, and without colors where it has none.
Board withStatesOf(const Rule& rule, const Board& board);

} // namespace chromalife::script
