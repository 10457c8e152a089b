#pragma once

#include "core/board/Board.h"

namespace chromalife {

/// Collects cells in any order, later ones over earlier ones. Cells beyond the universe are ignored.
class BoardBuilder {
public:
    BoardBuilder();
    BoardBuilder(const BoardBuilder&) = delete;
    BoardBuilder& operator=(const BoardBuilder&) = delete;
    ~BoardBuilder();

    void set(Point place, Cell cell = Color::white()) { setRun(place, 1, cell); }
    /// `length` cells from `first` to the right.
    void setRun(Point first, Coordinate length, Cell cell = Color::white());

    Board build() const;

private:
    struct Drafts;

    std::unique_ptr<Drafts> m_drafts;
};

} // namespace chromalife
