#pragma once

#include "core/analysis/Cycle.h"
#include "core/base/Job.h"
#include "core/rules/World.h"

#include <memory>

namespace chromalife::analysis {

/// An object in its place. Equal objects in the same phase share their cycle.
struct Piece {
    Point offset;
    std::shared_ptr<const Cycle> cycle;
};

struct Separation {
    Steps delay = 0; ///< The pieces are those of this many generations after the cells that were given.
    std::vector<Piece> pieces;
};

/// Takes cells apart into the smallest objects that run on as they would alone, so that two blocks side by side are
/// two and a pulsar is one. It watches them for up to `maxRounds` times `window` generations, and is empty unless
/// each then repeats within `window`.
std::optional<Separation> separated(const Cells& cells, Steps window, Steps maxRounds, const World& world,
                                    const Job& job);

/// Whether no piece will ever run into another, or into an edge.
bool stayApart(std::span<const Piece> pieces, const Grid& grid);

/// The cells of the pieces `steps` later or earlier, if each were alone.
Cells extrapolated(std::span<const Piece> pieces, Steps steps, const Rule& rule, const Grid& grid);

/// Groups of cells that share no neighbor with any other group.
std::vector<Cells> clustersOf(const Cells& cells);

} // namespace chromalife::analysis
