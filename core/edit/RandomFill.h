#pragma once

#include "core/base/Random.h"
#include "core/edit/ColorSource.h"
#include "core/edit/Symmetry.h"
#include "core/rules/Rule.h"

namespace chromalife {

enum class FillColors {
    RandomPerCell,
    Patches, ///< Regions of one color each, which take far longer to blend into gray.
    OneColor,
};

struct RandomFillOptions {
    double density = 0.2; ///< From 0 to 1.
    FillColors colors = FillColors::RandomPerCell;
    Color color = Color::white(); ///< For FillColors::OneColor.
    /// About the middle of the area. One that swaps the axes fills only the largest square there.
    Symmetry symmetry = Symmetry::None;
    Seed seed{};
    ColorSource source; ///< For the kinds with many colors.

    bool operator==(const RandomFillOptions&) const = default;
};

/// The same on every platform and wherever the area lies, and which cells live does not depend on the colors.
/// Takes time and memory by the area, so the caller must limit that. The cells are in state 1, but under a rule table
/// in all its states; they are white where the rule has no colors.
Board randomFill(const Rect& area, const RandomFillOptions& options, const Rule& rule = {});

/// Where a new soup goes: on all of a grid of moderate size, or else on the part of it that is in sight.
Rect soupArea(const Rect& gridArea, const Rect& visible);

} // namespace chromalife
