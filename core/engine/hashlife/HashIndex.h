#pragma once

#include "core/engine/hashlife/Pool.h"

#include <algorithm>
#include <bit>
#include <span>

namespace chromalife::hashlife {

/// Finds the items of a Pool by their content. A slot is 32 bits: an item's index in the low bits, and in the rest
/// the part of its hash that did not choose the slot, so that a search rarely reads an item in vain. Slots fill up
/// in groups of four, which are searched without a branch for each.
class HashIndex {
public:
    /// How many slots `items` need; the index is then at most five eighths full.
    static std::size_t slotsFor(std::size_t items) { return std::bit_ceil(items + items * 3 / 5); }

    std::size_t slotCount() const { return m_slots ? std::size_t{m_mask} + 1 : 0; }
    Bytes bytes() const { return slotCount() * sizeof(std::uint32_t); }

    void clear() {
        m_clearing = {};
        *this = {};
    }

    /// Empties the index, and frees the old slots before it takes new ones.
    void reset(std::size_t slotCount, Paging paging) {
        clear();
        const Bytes size = slotCount * sizeof(std::uint32_t);
        m_pages = {size, size >= Pages::hugePage ? Pages::Kind::Huge : Pages::Kind::Small};
        m_slots = m_pages.as<std::uint32_t>();
        m_mask = static_cast<std::uint32_t>(slotCount - 1);
        if (paging.usesSecondThread && size >= Pages::hugePage / 4) {
            m_clearing = m_pages.makeResident(0, size);
        }
    }

    [[gnu::always_inline]] void prefetch(std::uint32_t hash) const { __builtin_prefetch(m_slots + homeOf(hash)); }

    /// Most likely the index of the item with this hash if there is one, and otherwise 0.
    std::uint32_t guess(std::uint32_t hash) const { return guessIn(m_slots + homeOf(hash), tagOf(hash)); }

    /// The index of the item that `matches`, or else of the one that `add` makes. Index 0 is never stored.
    template <typename Matches, typename Add>
    [[gnu::always_inline]] std::uint32_t findOrAdd(std::uint32_t hash, Matches matches, Add add) {
        const std::uint32_t tag = tagOf(hash);
        for (std::uint32_t place = homeOf(hash);; place = (place + groupSize) & m_mask) {
            std::uint32_t* const group = m_slots + place;
            if (const std::uint32_t likely = guessIn(group, tag); likely != 0) {
                if (matches(likely)) {
                    return likely;
                }
                for (const std::uint32_t slot : std::span{group, groupSize}) {
                    if ((slot ^ tag) <= m_mask && matches(slot ^ tag)) {
                        return slot ^ tag;
                    }
                }
            }
            if (group[groupSize - 1] == 0) {
                const std::uint32_t index = add();
                group[usedIn(group)] = tag | index;
                m_next = index + 1;
                return index;
            }
        }
    }

    /// Enters the next few of a pool's `count` items after a reset. Returns whether all of them are in.
    template <typename HashOf>
    bool catchUp(std::uint32_t count, HashOf hashOf) {
        constexpr std::uint32_t batch = 1 << 15;
        constexpr std::uint32_t lookAhead = 24;
        const std::uint32_t end = std::min(count, m_next + batch);
        for (std::uint32_t index = m_next; index < end; ++index) {
            prefetch(hashOf(std::min(index + lookAhead, count - 1)));
            const std::uint32_t hash = hashOf(index);
            std::uint32_t place = homeOf(hash);
            while (m_slots[place + groupSize - 1] != 0) {
                place = (place + groupSize) & m_mask;
            }
            m_slots[place + usedIn(m_slots + place)] = tagOf(hash) | index;
        }
        m_next = std::max(m_next, end);
        return m_next >= count;
    }

private:
    static constexpr std::uint32_t groupSize = 4;
    /// Set in every tag, so that an empty slot matches none.
    static constexpr int usedBit = 31;

    std::uint32_t homeOf(std::uint32_t hash) const { return hash & m_mask & -groupSize; }
    std::uint32_t tagOf(std::uint32_t hash) const { return (hash & ~m_mask) | 1U << usedBit; }

    std::uint32_t guessIn(const std::uint32_t* group, std::uint32_t tag) const {
        // With std::min, which returns a reference, GCC makes branches of this.
        const auto lesser = [](std::uint32_t a, std::uint32_t b) { return a < b ? a : b; };
        const std::uint32_t least =
            lesser(lesser(group[0] ^ tag, group[1] ^ tag), lesser(group[2] ^ tag, group[3] ^ tag));
        return least & -static_cast<std::uint32_t>(least <= m_mask);
    }

    /// Of a group that is not full.
    static std::uint32_t usedIn(const std::uint32_t* group) {
        return (group[0] >> usedBit) + (group[1] >> usedBit) + (group[2] >> usedBit);
    }

    Pages m_pages;
    std::future<void> m_clearing;
    std::uint32_t* m_slots = nullptr;
    std::uint32_t m_mask = 0;
    std::uint32_t m_next = 1; ///< The first item that has no slot yet.
};

} // namespace chromalife::hashlife
