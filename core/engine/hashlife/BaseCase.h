#pragma once

#include "core/board/Tile.h"
#include "core/engine/hashlife/Store.h"

namespace chromalife::hashlife {

/// The part of HashLife that knows the rule and what a leaf holds. It reads and adds the leaves of one store.
class BaseCase {
public:
    BaseCase() = default;
    BaseCase(const BaseCase&) = delete;
    BaseCase& operator=(const BaseCase&) = delete;
    virtual ~BaseCase() = default;

    /// Of a branch of four leaves, which is the smallest square that has a result.
    virtual int level() const = 0;
    /// The center of four leaves after at most their full span. The first generation is even unless `isOddStep`.
    virtual void advance(const Quad& leaves, int generations, bool isOddStep, LeafDraft& result) = 0;
    /// The center of four leaves as it is.
    virtual Id center(const Quad& leaves) = 0;

    virtual Quad quadrantsOf(const Tile& tile) = 0;
    virtual Tile tileOf(const Quad& quadrants) = 0;
};

} // namespace chromalife::hashlife
