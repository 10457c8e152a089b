#include "core/engine/tiles/WakeList.h"

#include <algorithm>
#include <cstring>

namespace chromalife::tiles {
namespace {

constexpr std::size_t flagsPerGroup = 64;

/// One bit for each of 64 places at which a group has a byte of 1 and not 0.
template <typename Flag>
std::uint64_t bitsOfFlags(const std::array<Flag*, 3>& groups) {
    static_assert(std::endian::native == std::endian::little);
    std::uint64_t bits = 0;
#pragma GCC unroll 8
    for (std::size_t first = 0; first < flagsPerGroup; first += 8) {
        const auto eightOf = [&](const Flag* group) {
            std::uint64_t bytes = 0;
            std::memcpy(&bytes, group + first, sizeof(bytes));
            return bytes;
        };
        const std::uint64_t eight = eightOf(groups[0]) | eightOf(groups[1]) | eightOf(groups[2]);
        bits |= (eight * 0x0102040810204080 >> 56) << first;
    }
    return bits;
}

} // namespace

void WakeList::clear() {
    if (m_room > flagsPerGroup) {
        *this = {};
    }
    std::ranges::fill(m_changes, ChangedRows{});
    std::ranges::fill(m_flags, Flag::Clear);
}

void WakeList::makeRoom(std::size_t count) {
    // It grows last, so it is still short after a try that ran out of memory.
    if (count <= m_taken.size()) {
        return;
    }
    const std::size_t room = (count / flagsPerGroup + 1) * flagsPerGroup;
    std::vector<Flag> flags(ReasonCount * room);
    m_changes.resize(count);
    m_taken.resize(count);
    for (std::size_t reason = 0; reason < ReasonCount; ++reason) {
        std::copy_n(m_flags.data() + reason * m_room, m_room, &flags[reason * room]);
    }
    m_flags = std::move(flags);
    m_room = room;
}

bool WakeList::isAwake(std::size_t index) const {
    return std::ranges::any_of(std::array{RowsChanged, FirstRow, LastRow},
                               [&](Reason reason) { return m_flags[reason * m_room + index] == Flag::Set; });
}

void WakeList::copy(std::size_t index, const WakeList& other, std::size_t otherIndex) {
    m_changes[index] = other.m_changes[otherIndex];
    for (std::size_t reason = 0; reason < ReasonCount; ++reason) {
        m_flags[reason * m_room + index] = other.m_flags[reason * other.m_room + otherIndex];
    }
}

std::span<AwakeTile> WakeList::take(std::span<const TilePtr> tiles) {
    AwakeTile* taken = m_taken.data();
    for (std::size_t first = 0; first < tiles.size(); first += flagsPerGroup) {
        const std::array groups{&m_flags[first], &m_flags[FirstRow * m_room + first],
                                &m_flags[LastRow * m_room + first]};
        const std::uint64_t awake = bitsOfFlags(groups);
        if (awake == 0) {
            continue;
        }
        ChangedRows* changes = &m_changes[first];
        for (std::uint64_t rest = awake; rest != 0; rest &= rest - 1) {
            const std::size_t index = std::countr_zero(rest);
            const RowSet changed = changes[index][Itself] | changes[index][West] | changes[index][East];
            const RowSet ends =
                static_cast<RowSet>(groups[FirstRow][index]) | static_cast<RowSet>(groups[LastRow][index]) << last;
            *taken++ = {tiles[first + index].get(), withAdjacentRows(changed) | ends};
            changes[index] = {};
        }
        for (Flag* group : groups) {
            std::memset(group, 0, flagsPerGroup);
        }
    }
    return {m_taken.data(), taken};
}

} // namespace chromalife::tiles
