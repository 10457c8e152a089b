#pragma once

#include "app/canvas/Palettes.h"
#include "core/edit/Coloring.h"
#include "core/edit/RandomFill.h"
#include "core/edit/Stamp.h"
#include "core/render/Style.h"

namespace chromalife {

enum class ColorMode { OneColor, RandomPerCell, Rainbow };

struct EditorOptions {
    int brushSize = 1;
    bool fillsShapes = false;
    Symmetry symmetry = Symmetry::None;
    PasteMode pasteMode = PasteMode::Or;
    bool showsLabels = true;

    // The rest are remembered from one start to the next.
    ColorMode colorMode = ColorMode::RandomPerCell;
    Color color{255, 159, 28};
    std::vector<Color> recentColors; ///< The latest first.
    PaletteName palette = PaletteName::AnyColor;
    OwnPalette ownPalette; ///< For PaletteName::Own.

    int fillPercent = 20;
    FillColors fillColors = FillColors::Patches;
    Symmetry fillSymmetry = Symmetry::None;

    Look look = Look::Dark;
    bool showsGrid = true;
    bool showsTrails = false;
    bool explainsCells = false;

    static constexpr std::size_t recentColorCount = 10;

    /// A setting that is missing or makes no sense keeps its default.
    static EditorOptions remembered();
    /// Writes only what differs from `before`.
    void remember(const EditorOptions& before) const;

    /// Never empty.
    std::vector<Color> paletteColors() const;
    /// What random and rainbow colors are drawn from.
    ColorSource colorSource() const;
    /// `shape` by the color mode. Nothing if it is beyond the edit limit.
    std::optional<Board> colored(const Board& shape, const HueRamp& ramp, Seed seed) const;
    /// With a fresh seed.
    RandomFillOptions randomFill() const;

    bool operator==(const EditorOptions&) const = default;
};

} // namespace chromalife
