#pragma once

#include "core/base/Color.h"
#include "core/engine/transitions/Patch.h"
#include "core/engine/transitions/SumPlan.h"
#include "core/rules/Rule.h"

#include <span>

namespace chromalife::states {

/// Finds the cells that a step has put into state 1, and blends the colors of their parents: the cells in state 1 that
/// the rule counts. It has buffers to work in, so each thread needs its own.
class NewbornColors {
public:
    struct Birth {
        int x;
        int y;
        Color color;
    };

    explicit NewbornColors(const Rule& rule);

    /// For a patch that has been stepped. `colors` is the color of its top-left cell, in an array like the cells'. The
    /// result is in reading order, and lasts until the next call.
    std::span<const Birth> find(const Patch& patch, const Color* colors);

private:
    /// Of several cells: their red, green and blue, and how many they are.
    using ColorSum = std::array<std::uint32_t, 4>;

    void listBirths(const Patch& patch);
    void accumulate(const SumPlan& plan, const Patch& patch, const Color* colors);
    ColorSum accumulatedSumAt(const SumPlan& plan, const Patch& patch, std::ptrdiff_t index) const;

    int m_range;
    std::vector<SumPlan> m_plans; ///< Upright and, for triangles, upside down.
    std::vector<Birth> m_births;
    std::vector<ColorSum> m_sums;
    std::ptrdiff_t m_firstCellSum = 0; ///< The index in m_sums of the patch's top-left cell.
};

} // namespace chromalife::states
