#include "core/render/Renderer.h"

#include "core/base/Parallel.h"
#include "core/render/StatePatch.h"

namespace chromalife {
namespace {

bool isPlain(const Layer& layer) {
    return layer.opacity >= 1 && !layer.tint && layer.outlineWidth == 0;
}

} // namespace

void Renderer::draw(std::span<const Layer> layers, const Camera& camera, const Style& style, const Rect& gridArea,
                    std::span<Pixel> pixels) {
    if (camera.size.width <= 0 || camera.size.height <= 0) {
        return;
    }
    if (std::exchange(m_style, style) != style) {
        m_patches.clear();
    }
    std::swap(m_patches, m_earlierPatches);
    const bool hasOutlines = std::ranges::any_of(layers, [](const Layer& layer) { return layer.outlineWidth > 0; });
    m_raster.reset(camera, style, gridArea, hasOutlines ? std::span<Pixel>{} : pixels);
    // A frame needs room for a hole, and for the grid line beside it.
    const auto isFramed = [&](const Layer& layer) {
        return layer.frameWidth > 0 && camera.scale >= 2 * layer.frameWidth + 3;
    };
    constexpr std::size_t placementsForAThread = 64;
    for (const Layer& layer : layers) {
        if (!isFramed(layer)) {
            const std::vector<Placement> placements = placementsOf(layer);
            forEachInParallel(placements.size(), placementsForAThread,
                              [&](std::size_t index) { drawBlocks(placements[index], layer); });
        }
    }
    m_raster.enlarge(pixels);
    for (const Layer& layer : layers) {
        if (isFramed(layer)) {
            for (const Placement& placement : placementsOf(layer)) {
                drawFrames(placement, layer, pixels);
            }
        }
        if (layer.outlineWidth > 0) {
            m_raster.outline(m_raster.blocksOf(layer.cells.bounds().translated(layer.offset)), layer.outlineWidth,
                             pixels);
        }
    }
    for (auto& [hash, patch] : m_earlierPatches) {
        m_sparePatches.push_back(std::move(patch));
    }
    m_earlierPatches.clear();
}

/// Draws the patches that are not in the cache.
std::vector<Renderer::Placement> Renderer::placementsOf(const Layer& layer) {
    const int level = m_raster.level();
    Plan plan;
    if (const NodePtr root = layer.cells.rootAt(std::max(layer.cells.level(), Node::minRootLevel + level))) {
        const Point shift{layer.offset.x >> level, layer.offset.y >> level};
        place(*root, Board::rootCorner(root->level() - level) + shift, plan);
        constexpr std::size_t patchesForAThread = 32;
        // The nodes of a zoomed-out patch hold many tiles, so each is worth more.
        forEachInParallel(plan.undrawn.size(), std::max<std::size_t>(patchesForAThread >> std::min(2 * level, 5), 4),
                          [&](std::size_t index) {
                              const auto [node, patch] = plan.undrawn[index];
                              (needsStateColors(*node, m_style) ? drawStatePatch : drawPatch)(*node, m_style, *patch);
                          });
    }
    return std::move(plan.placements);
}

/// `corner` is in blocks.
void Renderer::place(const Node& node, Point corner, Plan& plan) {
    const Rect part = m_raster.blocksOf(node.bounds()).translated(corner).intersected(m_raster.area());
    if (part.isEmpty()) {
        return;
    }
    const int levelInBlocks = node.level() - m_raster.level();
    if (levelInBlocks > Tile::level) {
        for (int index = 0; index < 4; ++index) {
            if (const NodePtr& quadrant = node.quadrants()[index]) {
                place(*quadrant, corner + quadrantOffset(levelInBlocks, index), plan);
            }
        }
    } else {
        plan.placements.push_back({&patchFor(node, plan), corner, part});
    }
}

void Renderer::drawBlocks(const Placement& placement, const Layer& layer) {
    const auto& [patch, corner, part] = placement;
    const auto weight = static_cast<std::uint32_t>(256 * layer.opacity);
    const Pixel tint = layer.tint ? pixelOf(*layer.tint) : 0;
    const Pixel kept = layer.outlineWidth > 0 ? Raster::marked(~Pixel{0}) : ~Pixel{0};
    const auto blend = [=](Pixel over, Pixel under) {
        const Pixel both = mixed(under, tint != 0 ? tint : over, weight) & kept;
        return over != 0 ? both : under;
    };
    for (Coordinate y = part.top; y <= part.bottom; ++y) {
        const Pixel* from = &(*patch)[(y - corner.y) * Tile::size + (part.left - corner.x)];
        Pixel* to = m_raster.at({part.left, y});
        if (isPlain(layer)) {
            cover({from, from + part.width()}, to);
        } else {
            std::transform(from, from + part.width(), to, to, blend);
        }
    }
}

void Renderer::drawFrames(const Placement& placement, const Layer& layer, std::span<Pixel> pixels) const {
    const auto& [patch, corner, part] = placement;
    for (Coordinate y = part.top; y <= part.bottom; ++y) {
        for (Coordinate x = part.left; x <= part.right; ++x) {
            if (const Pixel ink = (*patch)[(y - corner.y) * Tile::size + (x - corner.x)]) {
                m_raster.frame({x, y}, layer.frameWidth, layer.tint ? pixelOf(*layer.tint) : ink, pixels);
            }
        }
    }
}

const Patch& Renderer::patchFor(const Node& node, Plan& plan) {
    if (auto earlier = m_earlierPatches.extract(node.hash())) {
        m_patches.insert(std::move(earlier));
    }
    std::unique_ptr<Patch>& patch = m_patches[node.hash()];
    if (patch) {
        return *patch;
    }
    if (m_sparePatches.empty()) {
        patch = std::make_unique<Patch>();
    } else {
        patch = std::move(m_sparePatches.back());
        m_sparePatches.pop_back();
    }
    plan.undrawn.emplace_back(&node, patch.get());
    return *patch;
}

Picture rendered(const Board& board, const Camera& camera, const Style& style, const Rect& gridArea) {
    Picture picture{camera.size, std::vector<Pixel>(static_cast<std::size_t>(camera.size.width) * camera.size.height)};
    Renderer{}.draw(std::array{Layer{board}}, camera, style, gridArea, picture.pixels);
    return picture;
}

} // namespace chromalife
