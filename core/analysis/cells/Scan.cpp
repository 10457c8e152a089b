#include "core/analysis/cells/Scan.h"

#include <map>

namespace chromalife::analysis {
namespace {

using Images = std::map<Point, std::size_t, ReadingOrder>;

/// Seeing is mutual, so the images of a cell lie next to the cells that it sees.
void addImages(Point cell, std::size_t index, const Grid& grid, Images& images) {
    const Rect area = grid.area();
    for (const Point toNeighbor : blockOffsets) {
        const Point neighbor = grid.cellSeenAt(cell + toNeighbor).value_or(cell);
        for (const Point toImage : blockOffsets) {
            const Point place = neighbor + toImage;
            if (!area.contains(place) && grid.cellSeenAt(place) == cell) {
                images[place] = index;
            }
        }
    }
}

} // namespace

Halo::Halo(std::span<const Point> inside, const Grid& grid) {
    const Rect interior = grid.area().grown(-1);
    Images images;
    for (std::size_t index = 0; index < inside.size(); ++index) {
        if (!interior.contains(inside[index])) {
            addImages(inside[index], index, grid, images);
        }
    }
    auto image = images.begin();
    for (std::size_t index = 0; index < inside.size() || image != images.end();) {
        if (image != images.end() && (index == inside.size() || ReadingOrder{}(image->first, inside[index]))) {
            cells.push_back(image->first);
            origins.push_back((image++)->second);
        } else {
            cells.push_back(inside[index]);
            origins.push_back(index++);
        }
    }
}

} // namespace chromalife::analysis
