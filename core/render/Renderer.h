#pragma once

#include "core/board/Board.h"
#include "core/render/PatchKernel.h"
#include "core/render/Raster.h"

#include <optional>
#include <unordered_map>
#include <utility>

namespace chromalife {

/// Cells to draw over the layers before them.
struct Layer {
    Board cells;
    double opacity = 1;
    std::optional<Color> tint; ///< Shows in place of the cells' own colors.
    Point offset;              ///< The cells must still lie in the universe after it.
    int outlineWidth = 0;      ///< In pixels. Later layers that cover these cells break the line.
    /// In pixels. Where cells are large enough, each is drawn as a hollow square, over all filled layers.
    int frameWidth = 0;

    bool operator==(const Layer&) const = default;
};

/// Draws boards at a cost by the pixel, however many cells there are. It keeps what it reduced for the last picture,
/// so use one renderer for a series of them.
class Renderer {
public:
    /// `pixels` holds the camera's rows one after another. What lies beyond `gridArea` is shaded.
    void draw(std::span<const Layer> layers, const Camera& camera, const Style& style, const Rect& gridArea,
              std::span<Pixel> pixels);

private:
    using Patches = std::unordered_map<std::uint64_t, std::unique_ptr<Patch>>;

    struct Placement {
        const Patch* patch = nullptr;
        Point corner;
        Rect part; ///< The blocks of it that show.
    };

    /// A layer's work, in pieces that do not depend on others of their list.
    struct Plan {
        std::vector<std::pair<const Node*, Patch*>> undrawn;
        std::vector<Placement> placements;
    };

    std::vector<Placement> placementsOf(const Layer& layer);
    void place(const Node& node, Point corner, Plan& plan);
    const Patch& patchFor(const Node& node, Plan& plan);
    void drawBlocks(const Placement& placement, const Layer& layer);
    void drawFrames(const Placement& placement, const Layer& layer, std::span<Pixel> pixels) const;

    Style m_style;
    Raster m_raster;
    Patches m_patches; ///< By their nodes' hashes.
    Patches m_earlierPatches;
    std::vector<std::unique_ptr<Patch>> m_sparePatches;
};

struct Picture {
    PixelSize size;
    std::vector<Pixel> pixels; ///< In reading order.

    Color at(int x, int y) const { return Color::fromRgb(pixels[static_cast<std::size_t>(y) * size.width + x]); }
};

Picture rendered(const Board& board, const Camera& camera, const Style& style = {},
                 const Rect& gridArea = Rect::universe());

} // namespace chromalife
