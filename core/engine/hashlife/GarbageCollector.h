#pragma once

#include "core/engine/hashlife/Store.h"

namespace chromalife::hashlife {

/// One garbage collection. The survivors slide to the front of their pools, in order, so the rest can be given back.
class GarbageCollector {
public:
    GarbageCollector(Store& store, const Poll& poll);

    /// Chooses the roots, and then as many results as fit in `byteLimit`. Changes nothing in the store.
    void mark(std::span<Id* const> roots, Bytes byteLimit);
    void compact(std::span<Id* const> roots);

private:
    /// A set of indices that can tell each member's place among the others.
    class Marks {
    public:
        explicit Marks(std::uint32_t size) : m_words(size / 64 + 1) { m_words[0] = 1; }

        bool has(std::uint32_t index) const { return (m_words[index / 64] >> index % 64 & 1) != 0; }
        void add(std::uint32_t index) { m_words[index / 64] |= std::uint64_t{1} << index % 64; }
        /// Call once, after the last add() and before rank().
        void count();
        std::uint32_t rank(std::uint32_t index) const;

    private:
        std::vector<std::uint64_t> m_words;
        std::vector<std::uint32_t> m_before;
    };

    bool isMarked(Id id) const;
    void markTree(Id id);
    void markResults(Bytes byteLimit, bool onlyReused);
    Id moved(Id id) const;
    void compactBranches();
    void compactLeaves();

    Store& m_store;
    const Poll& m_poll;
    Marks m_branches;
    Marks m_leaves;
    std::vector<Id> m_pending;
    Bytes m_kept = 0;
    std::uint32_t m_visits = 0;
};

} // namespace chromalife::hashlife
