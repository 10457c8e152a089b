#pragma once

#include "core/analysis/cells/Symmetry.h"
#include "core/analysis/circuits/ShapeMatcher.h"
#include "core/rules/World.h"

#include <optional>
#include <span>
#include <vector>

namespace chromalife {

using Occurrence = analysis::ShapeMatcher::Match;

/// Finds some cells in each orientation that the rule allows and, if they repeat, in each phase. Colors play no part.
class ObjectSearch {
public:
    static constexpr Population mostSampleCells = 20'000;
    static constexpr Population mostBoardCells = 20'000'000;

    /// Empty if the sample has no live cells, or too many.
    static std::optional<ObjectSearch> of(const World& sample);

    /// In reading order. An occurrence touches no other cell, and if the sample repeats, it will not in the next
    /// generation either, so the arms of a pulsar are no blinkers. It may reach beyond a joined edge. Empty if the
    /// board has too many cells.
    std::optional<std::vector<Occurrence>> occurrencesIn(const World& world) const;
    Rect boxOf(const Occurrence& occurrence) const;

    /// The board with `replacement` in place of each occurrence. It is put on the middle of the sample, and is then run
    /// and turned as the sample was. Empty if that makes too many cells, or cells beyond a dead edge.
    std::optional<Board> replaced(const World& world, std::span<const Occurrence> occurrences,
                                  const Board& replacement) const;

private:
    struct Variant {
        analysis::Symmetry symmetry;
        Steps phase = 0;
        Rect box;
        std::optional<analysis::CellsInContext> next; ///< One generation later, if the sample repeats.
    };

    ObjectSearch() = default;

    analysis::ShapeMatcher m_matcher;
    std::vector<Variant> m_variants;
    Coordinate m_longestSide = 0; ///< Of any variant.
    Point m_middle;               ///< Of the sample, where the matcher has it.
    Generation m_generation;
};

} // namespace chromalife
