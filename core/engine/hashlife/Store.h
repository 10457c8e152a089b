#pragma once

#include "core/base/Hash.h"
#include "core/engine/hashlife/HashIndex.h"
#include "core/engine/hashlife/Pool.h"
#include "core/engine/hashlife/Squares.h"

#include <cstring>
#include <functional>

namespace chromalife::hashlife {

/// Called often during long work. It may throw Interrupted.
using Poll = std::function<void()>;

/// A branch that is being looked for.
struct Join {
    PackedQuad quad;
    std::uint32_t hash = 0;
    Id guess = emptyId;
};

/// Holds one copy of each square. Reading is always allowed, adding only after makeRoom().
class Store {
public:
    /// How many branches, and how many leaves, may be added after each makeRoom().
    static constexpr std::uint32_t headroom = 2048;

    /// With `usesSecondThread`, the system is asked for memory ahead of need.
    explicit Store(bool usesSecondThread);

    Branch& branch(Id id) { return m_branches[id]; }
    const Quad& parts(Id id) const { return m_branches[id].parts; }
    LeafView leaf(Id id) const {
        const Leaf& found = m_leaves[id & ~leafFlag];
        return {
            found.rows, found.color, {found.colorCount == 0 ? nullptr : &m_colors[found.firstColor], found.colorCount}};
    }

    [[gnu::always_inline]] void prefetchBranches(const Quad& quad) const {
#pragma GCC unroll 4
        for (const Id id : quad) {
            __builtin_prefetch(&m_branches[id]);
        }
    }
    [[gnu::always_inline]] void prefetchLeaves(const Quad& quad) const {
#pragma GCC unroll 4
        for (const Id id : quad) {
            prefetchLeaf(id & ~leafFlag);
        }
    }

    /// The leaf with these cells. Colors that are all alike count as one color.
    Id intern(LeafDraft& draft) {
        prepare(draft);
        return internPrepared(draft);
    }
    // The same in three steps, with time for other work while memory is fetched. The second may be left out.
    void prepare(LeafDraft& draft) const;
    [[gnu::always_inline]] void prefetchMatch(const LeafDraft& draft) const {
        prefetchLeaf(m_leafIndex.guess(draft.hash));
    }
    Id internPrepared(const LeafDraft& draft);

    Id join(const Quad& quad);
    // The same in three steps. The guess is nearly always right if the branch exists already, and always an id.
    [[gnu::always_inline]] void prepare(PackedQuad quad, Join& join) const {
        const std::uint32_t hash = hashOf(quad);
        m_branchIndex.prefetch(hash);
        join.quad.top = quad.top;
        join.quad.bottom = quad.bottom;
        join.hash = hash;
    }
    [[gnu::always_inline]] void guess(Join& join) const {
        join.guess = m_branchIndex.guess(join.hash);
        __builtin_prefetch(&m_branches[join.guess]);
    }
    Id confirm(const Join& join) {
        return join.quad.differenceFrom(parts(join.guess)) == 0 ? join.guess : joinWithHash(join.quad, join.hash);
    }

    /// The middle half of four branches side by side.
    Quad centerOf(const Quad& quad) const {
        return {parts(quad[0])[3], parts(quad[1])[2], parts(quad[2])[1], parts(quad[3])[0]};
    }

    Bytes bytes() const;
    /// False if more squares would not fit in `budget`.
    bool makeRoom(Bytes budget, const Poll& poll);
    /// Drops all but `roots` and as many results as leave a good part of `budget` free. This changes every id, and
    /// updates `roots` to match.
    void collect(std::span<Id* const> roots, Bytes budget, const Poll& poll);

private:
    friend class GarbageCollector;

    struct Leaf {
        LeafRows rows;
        std::uint32_t hash;
        Color color;
        std::uint32_t firstColor;
        std::uint32_t colorCount;
    };

    [[gnu::always_inline]] void prefetchLeaf(std::uint32_t index) const {
        const auto* bytes = reinterpret_cast<const char*>(&m_leaves[index]);
        __builtin_prefetch(bytes);
        __builtin_prefetch(bytes + 64);
        __builtin_prefetch(bytes + 128);
    }

    static std::uint32_t hashOf(PackedQuad quad) {
        const std::uint64_t mixed = foldedProduct(quad.top ^ 0xff58476d1ce4e5b9, quad.bottom ^ 0xf4d049bb133111eb);
        return static_cast<std::uint32_t>(mixed ^ mixed >> 32);
    }

    Id joinWithHash(PackedQuad quad, std::uint32_t hash);

    Pool<Branch> m_branches; ///< A branch always comes after its parts.
    Pool<Leaf> m_leaves;
    Pool<Color> m_colors;
    HashIndex m_branchIndex;
    HashIndex m_leafIndex;
    bool m_usesSecondThread;
};

} // namespace chromalife::hashlife
