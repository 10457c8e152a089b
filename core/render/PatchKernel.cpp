#include "core/render/PatchKernel.h"

#include "core/base/Simd.h"
#include "core/render/BlockPopulations.h"

#include <cstring>

// Highway compiles this file once for each instruction set. Its loops have fixed lengths and no branches, so that the
// compiler turns them into vectors.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/render/PatchKernel.cpp"
#include <hwy/cache_control.h>
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace chromalife::HWY_NAMESPACE {
namespace {

constexpr std::uint32_t fullDensity = 64;

constexpr std::uint32_t maskIf(bool condition) {
    return 0 - static_cast<std::uint32_t>(condition);
}

HWY_INLINE void prefetch(std::span<const std::byte> bytes) {
    constexpr std::size_t cacheLine = 64;
    for (std::size_t offset = 0; offset < bytes.size(); offset += cacheLine) {
        hwy::Prefetch(&bytes[offset]);
    }
    if (!bytes.empty()) {
        hwy::Prefetch(&bytes.back());
    }
}

HWY_INLINE std::size_t population(const Tile& tile, int top, int height) {
    std::size_t count = 0;
    for (int y = top; y < top + height; ++y) {
        count += std::popcount(tile.rows()[y]);
    }
    return count;
}

/// A tile as square blocks of 2^Level cells a side.
template <int Level>
struct Blocks {
    static constexpr int side = 1 << Level;
    static constexpr int across = Tile::size / side;
    using Numbers = std::array<std::uint32_t, std::size_t{across} * across>;

    /// The lowest bit of each block that has a live cell in this row.
    static Tile::Row occupied(Tile::Row row) {
        for (int level = 0; level < Level; ++level) {
            row |= row >> (1 << level);
        }
        return row & (~Tile::Row{0} / bitSpan(0, side));
    }

    /// Those of the blocks' top rows: enough that nearly every block of a soup has a live cell in them.
    HWY_INLINE static void prefetchColors(const Tile& tile) {
        constexpr int topRows = std::clamp(12 / side, 1, side);
        std::span<const Cell> rest = tile.cells();
        for (int top = 0; top < Tile::size && !rest.empty(); top += side) {
            prefetch(std::as_bytes(rest.first(population(tile, top, topRows))));
            rest = rest.subspan(population(tile, top, side));
        }
    }

    /// The color of the first live cell of each block, or 0, because a mean would cost by the cell.
    static Numbers colors(const Tile& tile) {
        Numbers samples{};
        const Cell* next = tile.cells().data();
        Tile::Row sampled = 0;
        for (int y = 0; y < Tile::size; ++y) {
            const Tile::Row row = tile.rows()[y];
            const Tile::Row fresh = occupied(row) & ~(y % side == 0 ? 0 : sampled);
            sampled = y % side == 0 ? fresh : sampled | fresh;
            std::uint32_t* blocks = &samples[y / side * across];
            for (Tile::Row rest = fresh; rest != 0; rest &= rest - 1) {
                const Tile::Row before = ~rest & (rest - 1);
                blocks[std::countr_zero(rest) >> Level] = next[std::popcount(row & before)].color().rgb();
            }
            next += std::popcount(row);
        }
        return samples;
    }
};

template <Look Shown, int Level>
void paintTile(const Tile& tile, Pixel background, Pixel* out) {
    static constexpr Style style{Shown};
    constexpr int across = Blocks<Level>::across;
    typename Blocks<Level>::Numbers pixels;
    if (tile.isOneColor()) {
        pixels.fill(pixelOf(style.ink(tile.color())));
    } else {
        pixels = Blocks<Level>::colors(tile);
        for (Pixel& pixel : pixels) {
            pixel = pixelOf(style.ink(Color::fromRgb(pixel))) & maskIf(pixel != 0);
        }
    }
    if constexpr (Level > 0) {
        const auto counts = blockPopulations<Level>(tile);
        for (int block = 0; block < across * across; ++block) {
            const std::uint32_t density = counts[block] * fullDensity >> (2 * Level);
            pixels[block] = shaded(background, pixels[block], density) & maskIf(counts[block] != 0);
        }
    }
    for (int y = 0; y < across; ++y) {
        std::memcpy(out + y * Tile::size, &pixels[y * across], across * sizeof(Pixel));
    }
}

/// A node and its top-left pixel.
struct Part {
    const Node* node;
    Pixel* out;
};

/// Lists what lies `depth` levels below a node that is `pixels` wide.
void collect(const Part& part, int depth, int pixels, std::vector<Part>& parts) {
    if (depth == 0) {
        parts.push_back(part);
        return;
    }
    const std::ptrdiff_t half = pixels / 2;
    for (int index = 0; index < 4; ++index) {
        if (const NodePtr& quadrant = part.node->quadrants()[index]) {
            collect({quadrant.get(), part.out + (index / 2 * Tile::size + index % 2) * half}, depth - 1, pixels / 2,
                    parts);
        }
    }
}

/// Tiles lie all over memory, so each is fetched while those before it are painted.
template <Look Shown, int Level>
void paintTiles(std::span<const Part> leaves, Pixel background) {
    for (std::size_t index = 0; index < leaves.size() + 2; ++index) {
        if (index < leaves.size()) {
            prefetch(std::as_bytes(std::span{&leaves[index].node->tile(), 1}));
        }
        if (index >= 1 && index - 1 < leaves.size()) {
            Blocks<Level>::prefetchColors(leaves[index - 1].node->tile());
        }
        if (index >= 2) {
            paintTile<Shown, Level>(leaves[index - 2].node->tile(), background, leaves[index - 2].out);
        }
    }
}

template <Look Shown>
void paintNode(const Node& node, Pixel background, Patch& patch) {
    const int blockLevel = node.level() - Tile::level;
    std::vector<Part> parts;
    collect({&node, patch.data()}, std::min(blockLevel, Tile::level), Tile::size, parts);
    if (blockLevel < Tile::level) {
        constexpr std::array painters{&paintTiles<Shown, 0>, &paintTiles<Shown, 1>, &paintTiles<Shown, 2>,
                                      &paintTiles<Shown, 3>, &paintTiles<Shown, 4>, &paintTiles<Shown, 5>};
        painters.at(blockLevel)(parts, background);
        return;
    }
    static constexpr Style style{Shown};
    for (const auto& [block, out] : parts) {
        *out = shaded(background, pixelOf(style.ink(block->color())),
                      static_cast<std::uint32_t>(block->population() >> (2 * blockLevel - 6)));
    }
}

void paintPatch(const Node& node, const Style& style, Patch& patch) {
    (style.isPaper() ? paintNode<Look::Paper> : paintNode<Look::Dark>)(node, pixelOf(style.background()), patch);
}

void coverPixels(const Pixel* over, Pixel* under, std::size_t count) {
    namespace hn = hwy::HWY_NAMESPACE;
    const hn::ScalableTag<Pixel> tag;
    std::size_t index = 0;
    for (; index + hn::Lanes(tag) <= count; index += hn::Lanes(tag)) {
        const auto top = hn::LoadU(tag, over + index);
        hn::StoreU(hn::IfThenElse(hn::Eq(top, hn::Zero(tag)), hn::LoadU(tag, under + index), top), tag, under + index);
    }
    for (; index < count; ++index) {
        under[index] = over[index] | (under[index] & maskIf(over[index] == 0));
    }
}

} // namespace
} // namespace chromalife::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace chromalife {

HWY_EXPORT(paintPatch);
HWY_EXPORT(coverPixels);

void drawPatch(const Node& node, const Style& style, Patch& patch) {
    patch.fill(0);
    if (node.isLeaf() && node.isOneColor()) {
        const Pixel ink = pixelOf(style.ink(node.color()));
        node.tile().forEachCell([&patch, ink](int x, int y, Cell /*cell*/) { patch[y * Tile::size + x] = ink; });
    } else {
        HWY_DYNAMIC_DISPATCH(paintPatch)(node, style, patch);
    }
}

void cover(std::span<const Pixel> over, Pixel* under) {
    HWY_DYNAMIC_DISPATCH(coverPixels)(over.data(), under, over.size());
}

} // namespace chromalife
#endif
