#include "core/engine/hashlife/Store.h"

#include "core/base/Hash.h"
#include "core/engine/hashlife/GarbageCollector.h"

#include <algorithm>

namespace chromalife::hashlife {
namespace {

/// Well within what an id can name.
constexpr std::uint32_t mostItems = pendingFlag - (1 << 24);
constexpr Bytes leastBudgetForHugePages = megabytes(96);

/// A small index grows in larger strides, which saves entering its items again and again.
std::size_t slotsWanted(const HashIndex& index, std::uint32_t items, Bytes budget) {
    const std::size_t needed = HashIndex::slotsFor(items + Store::headroom);
    if (needed <= index.slotCount()) {
        return index.slotCount();
    }
    const bool isSmall = needed * sizeof(Id) <= std::min(budget / 64, megabytes(8));
    return isSmall && index.slotCount() != 0 ? 2 * needed : needed;
}

} // namespace

Store::Store(bool usesSecondThread) : m_usesSecondThread(usesSecondThread) {
    // Fresh pages are zeroed, which is just what the empty branch and the empty leaf are.
    m_branches.append();
    m_leaves.append();
}

[[gnu::noinline]] void Store::prepare(LeafDraft& draft) const {
    const auto words = std::bit_cast<std::array<std::uint64_t, leafSize / 2>>(draft.rows);
    std::uint64_t live = 0;
    std::uint64_t mixed = 0;
#pragma GCC unroll 8
    for (std::size_t index = 0; index < words.size(); index += 2) {
        live |= words[index] | words[index + 1];
        mixed += foldedProduct(words[index] ^ scramble(index + 1), words[index + 1] ^ scramble(index + 2));
    }
    draft.isEmpty = live == 0;

    const std::span colors{draft.colors.data(), draft.colorCount};
    if (!colors.empty()) {
        const bool isOneColor = std::ranges::adjacent_find(colors, std::not_equal_to{}) == colors.end();
        draft.color = isOneColor ? colors.front() : Color::dead();
        draft.colorCount = isOneColor ? 0 : draft.colorCount;
    }
    draft.hash = static_cast<std::uint32_t>(draft.colorCount == 0 ? hashWith(mixed, draft.color.rgb())
                                                                  : hashBytes(std::as_bytes(colors), mixed));
    m_leafIndex.prefetch(draft.hash);
}

[[gnu::noinline]] Id Store::internPrepared(const LeafDraft& draft) {
    if (draft.isEmpty) {
        return emptyId;
    }
    const std::span colors{draft.colors.data(), draft.colorCount};
    const auto matches = [&](std::uint32_t index) {
        const LeafView other = leaf(index);
        return other.color == draft.color && other.rows == draft.rows && std::ranges::equal(other.colors, colors);
    };
    return leafFlag | m_leafIndex.findOrAdd(draft.hash, matches, [&] {
        std::uint32_t firstColor = 0;
        if (draft.colorCount != 0) {
            firstColor = m_colors.append(draft.colorCount);
            std::ranges::copy(colors, &m_colors[firstColor]);
        }
        const std::uint32_t index = m_leaves.append();
        m_leaves[index] = {draft.rows, draft.hash, draft.color, firstColor, draft.colorCount};
        return index;
    });
}

[[gnu::noinline]] Id Store::join(const Quad& quad) {
    const PackedQuad packed{quad};
    return packed.isEmpty() ? emptyId : joinWithHash(packed, hashOf(packed));
}

[[gnu::noinline]] Id Store::joinWithHash(PackedQuad quad, std::uint32_t hash) {
    if (quad.isEmpty()) {
        return emptyId;
    }
    const auto matches = [&](Id id) { return quad.differenceFrom(parts(id)) == 0; };
    return m_branchIndex.findOrAdd(hash, matches, [&] {
        const Id id = m_branches.append();
        m_branches[id] = {quad.unpacked(), unknownId, emptyId, 0, false};
        return id;
    });
}

Bytes Store::bytes() const {
    return m_branches.bytes() + m_leaves.bytes() + m_colors.bytes() + m_branchIndex.bytes() + m_leafIndex.bytes();
}

bool Store::makeRoom(Bytes budget, const Poll& poll) {
    const std::size_t branchSlots = slotsWanted(m_branchIndex, m_branches.size(), budget);
    const std::size_t leafSlots = slotsWanted(m_leafIndex, m_leaves.size(), budget);
    const Bytes needed =
        m_branches.bytes() + m_leaves.bytes() + m_colors.bytes() + (branchSlots + leafSlots) * sizeof(Id);
    if (needed > budget || std::max({m_branches.size(), m_leaves.size(), m_colors.size()}) > mostItems) {
        return false;
    }

    const bool isRoomy = budget >= leastBudgetForHugePages;
    const Paging paging{.usesHugePages = isRoomy, .usesSecondThread = isRoomy && m_usesSecondThread};
    m_branches.makeRoom(headroom, paging);
    m_leaves.makeRoom(headroom, paging);
    m_colors.makeRoom(std::size_t{headroom} * leafCells, paging);

    if (branchSlots != m_branchIndex.slotCount()) {
        m_branchIndex.reset(branchSlots, paging);
    }
    if (leafSlots != m_leafIndex.slotCount()) {
        m_leafIndex.reset(leafSlots, paging);
    }
    while (!m_branchIndex.catchUp(m_branches.size(), [&](Id id) { return hashOf(PackedQuad{parts(id)}); })) {
        poll();
    }
    while (!m_leafIndex.catchUp(m_leaves.size(), [&](std::uint32_t index) { return m_leaves[index].hash; })) {
        poll();
    }
    return true;
}

void Store::collect(std::span<Id* const> roots, Bytes budget, const Poll& poll) {
    // Where the ids run out before the budget does, part of what is there has to go all the same.
    GarbageCollector collector{*this, poll};
    collector.mark(roots, std::min(budget, bytes()) / 8 * 5);
    collector.compact(roots);
}

} // namespace chromalife::hashlife
