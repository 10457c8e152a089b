#pragma once

#include <array>
#include <span>

namespace chromalife::hashlife {

/// A list that never allocates, and can leave out an item without a branch.
template <typename Item, std::size_t Capacity>
class ShortList {
public:
    std::size_t size() const { return m_size; }
    bool isFull() const { return m_size == Capacity; }
    Item& operator[](std::size_t index) { return m_items[index]; }
    std::span<Item> items() { return {m_items.data(), m_size}; }

    void clear() { m_size = 0; }
    void add(const Item& item) { m_items[m_size++] = item; }
    /// The item after the last, to be filled in place: a copy that is read just after it was written stalls.
    Item& next() { return m_items[m_size]; }
    void keepNextIf(bool isWanted) { m_size += static_cast<std::size_t>(isWanted); }
    /// There must be room for the item even if it is not wanted.
    void addIf(bool isWanted, Item item) {
        next() = item;
        keepNextIf(isWanted);
    }

private:
    std::array<Item, Capacity> m_items;
    std::size_t m_size = 0;
};

} // namespace chromalife::hashlife
