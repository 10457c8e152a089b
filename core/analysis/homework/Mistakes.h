#pragma once

#include "core/rules/World.h"

#include <optional>
#include <span>
#include <vector>

// One generation of a small board, as a student's program computes it, rightly or with one of the usual mistakes.
namespace chromalife {

enum class Mistake {
    InPlace,       ///< It overwrites cells that later ones still have to count.
    Wraps,         ///< It joins the edges.
    NegativeIndex, ///< Index -1 is the last row or column, but nothing lies beyond the last.
    CountsItself,
    SkipsBorder,
    RecolorsSurvivors,
    AveragesAllEight,
    DoesNotWrap,
};

/// What a program was meant to compute: a rule of the Life-like family on a finite grid.
struct Assignment {
    Rule rule;
    Grid grid;
    Point corner; ///< Where the printed boards have the grid's top-left cell.
    Point origin; ///< Where they have row 0 and column 0.

    Rect area() const { return Rect::ofSize(corner, grid.width, grid.height); }
    /// Grid::cellSeenAt, for places on the printed boards.
    std::optional<Point> cellSeenAt(Point place) const;
};

/// A way to compute a generation.
struct Method {
    std::optional<Mistake> mistake;
    /// The other common form of that mistake: in place by columns, a border that is cleared, a survivor that counts in
    /// its own mean, or a division by the neighbors that lie on the board.
    bool isOtherForm = false;
};

/// Each form of each mistake.
std::span<const Method> mistakenMethods();

/// Every cell of an area, in reading order.
using Colors = std::vector<Color>;

Colors colorsOf(const Board& board, const Rect& area);

/// A cell that is not what a method makes of it.
struct Deviation {
    Point place;
    Color expected;
};

/// The cells of `printed` that `method` does not make of `before`, in the order that it goes, and no more than `most`.
/// A mean may be rounded either way.
std::vector<Deviation> deviationsFrom(const Method& method, const Assignment& assignment, const Colors& before,
                                      const Colors& printed, std::size_t most);

} // namespace chromalife
