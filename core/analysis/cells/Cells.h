#pragma once

#include "core/rules/World.h"

#include <vector>

// Shapes as plain lists, which suit the many small objects that an analysis takes a board apart into.
namespace chromalife::analysis {

struct ReadingOrder {
    constexpr bool operator()(Point a, Point b) const { return a.y != b.y ? a.y < b.y : a.x < b.x; }
};

/// The cells outside state 0, without their colors.
struct Cells {
    std::vector<Point> places;     ///< In reading order.
    std::vector<CellState> states; ///< One for each place, or none if all are in state 1.
    bool isOdd = false;            ///< At an odd generation of a rule that alternates.

    std::size_t size() const { return places.size(); }
    bool isEmpty() const { return places.empty(); }
    CellState stateAt(std::size_t index) const { return states.empty() ? CellState::Alive : states[index]; }

    /// Out of reading order, sorted() must follow.
    void add(Point place, CellState state) {
        if (state != CellState::Alive || !states.empty()) {
            states.resize(places.size(), CellState::Alive);
            states.push_back(state);
        }
        places.push_back(place);
    }

    bool operator==(const Cells&) const = default;
};

struct CellsHash {
    std::size_t operator()(const Cells& cells) const noexcept;
};

Cells cellsOf(const World& world);
/// In white.
Board toBoard(const Cells& cells);
Rect boundsOf(const Cells& cells);

/// Whether `board` has each of the cells, moved by `offset`, in its state.
bool containsAll(const Board& board, const Cells& cells, Point offset = {});
bool isMovedCopy(const Cells& copy, const Cells& original, Point offset);

Cells sorted(Cells cells);
Cells moved(Cells cells, Point offset);
/// Where both have a cell, that of `a` stays.
Cells united(const Cells& a, const Cells& b);

constexpr bool isPlainTorus(const Grid& grid) {
    return grid.edges == Edges::Torus && grid.shift == Point{};
}

/// The cells as they would lie if a torus were cut open along their widest gaps. Other grids change nothing.
Cells unwrapped(Cells cells, const Grid& grid);
/// Brings cells that have left a torus back onto it.
Cells wrapped(Cells cells, const Grid& grid);
Point wrapped(Point place, const Grid& torus);

} // namespace chromalife::analysis
