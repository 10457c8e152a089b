#include "core/engine/hashlife/GarbageCollector.h"

#include <algorithm>

namespace chromalife::hashlife {
namespace {

constexpr Bytes indexBytesPerItem = 10;
constexpr std::uint32_t visitsPerPoll = 1 << 13;

/// Without the instruction in the baseline, std::popcount is a library call, and a collection cannot stop while it
/// moves.
std::uint32_t countBits(std::uint64_t word) {
    constexpr std::uint64_t all = ~std::uint64_t{0};
    const std::uint64_t pairs = word - (word >> 1 & all / 3);
    const std::uint64_t nibbles = (pairs & all / 5) + (pairs >> 2 & all / 5);
    return static_cast<std::uint32_t>(((nibbles + (nibbles >> 4)) & all / 17) * (all / 255) >> 56);
}

} // namespace

void GarbageCollector::Marks::count() {
    m_before.reserve(m_words.size());
    std::uint32_t total = 0;
    for (const std::uint64_t word : m_words) {
        m_before.push_back(total);
        total += countBits(word);
    }
}

std::uint32_t GarbageCollector::Marks::rank(std::uint32_t index) const {
    return m_before[index / 64] + countBits(m_words[index / 64] & ((std::uint64_t{1} << index % 64) - 1));
}

GarbageCollector::GarbageCollector(Store& store, const Poll& poll)
    : m_store(store), m_poll(poll), m_branches(store.m_branches.size()), m_leaves(store.m_leaves.size()) {}

bool GarbageCollector::isMarked(Id id) const {
    return (id & leafFlag) != 0 ? m_leaves.has(id & ~leafFlag) : m_branches.has(id);
}

void GarbageCollector::mark(std::span<Id* const> roots, Bytes byteLimit) {
    for (const Id* root : roots) {
        markTree(*root);
    }
    // The newest results come first, and those that have proved useful before the rest.
    markResults(byteLimit, true);
    markResults(byteLimit, false);
}

void GarbageCollector::markResults(Bytes byteLimit, bool onlyReused) {
    for (Id id = m_store.m_branches.size() - 1; id != emptyId && m_kept < byteLimit; --id) {
        const Branch& branch = m_store.branch(id);
        if (branch.wasReused || !onlyReused) {
            markTree(id);
            markTree(branch.result);
            markTree(branch.partial);
        }
    }
}

void GarbageCollector::markTree(Id id) {
    m_pending.push_back(id);
    while (!m_pending.empty()) {
        const Id next = m_pending.back();
        m_pending.pop_back();
        if (++m_visits % visitsPerPoll == 0) {
            m_poll();
        }
        if (!isKnown(next) || isMarked(next)) {
            continue;
        }
        if ((next & leafFlag) != 0) {
            m_leaves.add(next & ~leafFlag);
            m_kept += sizeof(Store::Leaf) + m_store.leaf(next).colors.size_bytes() + indexBytesPerItem;
            continue;
        }
        m_branches.add(next);
        m_kept += sizeof(Branch) + indexBytesPerItem;
        const Quad& parts = m_store.parts(next);
        m_pending.insert(m_pending.end(), parts.begin(), parts.end());
    }
}

Id GarbageCollector::moved(Id id) const {
    if (!isKnown(id) || !isMarked(id)) {
        return isKnown(id) ? unknownId : id;
    }
    return (id & leafFlag) != 0 ? leafFlag | m_leaves.rank(id & ~leafFlag) : m_branches.rank(id);
}

void GarbageCollector::compact(std::span<Id* const> roots) {
    m_branches.count();
    m_leaves.count();
    // Nothing below allocates, so the store cannot be left half moved.
    m_store.m_branchIndex.clear();
    m_store.m_leafIndex.clear();
    compactBranches();
    compactLeaves();
    for (Id* root : roots) {
        *root = moved(*root);
    }
}

void GarbageCollector::compactBranches() {
    Pool<Branch>& branches = m_store.m_branches;
    Id kept = 1;
    for (Id id = 1; id < branches.size(); ++id) {
        if (!m_branches.has(id)) {
            continue;
        }
        Branch branch = branches[id];
        for (Id& part : branch.parts) {
            part = moved(part);
        }
        branch.result = moved(branch.result);
        branch.partial = moved(branch.partial);
        if (branch.partial == unknownId) {
            branch.partialSpan = 0;
        }
        branch.wasReused = false;
        branches[kept++] = branch;
    }
    branches.truncate(kept);
}

void GarbageCollector::compactLeaves() {
    Pool<Store::Leaf>& leaves = m_store.m_leaves;
    Pool<Color>& colors = m_store.m_colors;
    std::uint32_t kept = 1;
    std::uint32_t colorsKept = 0;
    for (std::uint32_t index = 1; index < leaves.size(); ++index) {
        if (!m_leaves.has(index)) {
            continue;
        }
        Store::Leaf leaf = leaves[index];
        if (leaf.colorCount != 0) {
            std::memmove(&colors[colorsKept], &colors[leaf.firstColor], leaf.colorCount * sizeof(Color));
            leaf.firstColor = colorsKept;
            colorsKept += leaf.colorCount;
        }
        leaves[kept++] = leaf;
    }
    leaves.truncate(kept);
    colors.truncate(colorsKept);
}

} // namespace chromalife::hashlife
