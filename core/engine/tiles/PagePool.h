#pragma once

#include "core/engine/Pages.h"

#include <algorithm>
#include <list>
#include <vector>

namespace chromalife::tiles {

/// Hands out items from huge pages. A step touches a few places in each of many, and would otherwise wait for a TLB
/// miss at nearly every place. The pool must outlive its items.
template <typename Item>
class PagePool {
    struct Block;

public:
    struct Release {
        void operator()(Item* item) const {
            if (block) {
                std::destroy_at(item);
                block->spare.push_back(item);
                ++block->pool->m_spareCount;
            } else {
                delete item;
            }
        }

        Block* block; ///< Null for an item from the heap.
    };
    using Handle = std::unique_ptr<Item, Release>;

    /// A default-initialized item: in a spare place if there is any, else in a new block or on the heap.
    Handle take(bool mayAddBlock) {
        if (m_spareCount == 0 && !mayAddBlock) {
            return {new Item, {nullptr}};
        }
        if (m_spareCount == 0) {
            addBlock();
        }
        const auto block = std::ranges::find_if(m_blocks, [](const Block& some) { return !some.spare.empty(); });
        m_blocks.splice(m_blocks.begin(), m_blocks, block);
        Handle item{new (block->spare.back()) Item, {&*block}};
        block->spare.pop_back();
        --m_spareCount;
        return item;
    }

    /// Of the places that blocks hold and nobody uses.
    Bytes spareBytes() const { return m_spareCount * sizeof(Item); }

    /// Frees the blocks that nobody uses.
    void trim() {
        const auto isUnused = [](const Block& block) { return block.spare.size() == itemsPerBlock; };
        m_spareCount -= itemsPerBlock * m_blocks.remove_if(isUnused);
    }

private:
    static constexpr std::size_t itemsPerBlock = Pages::hugePage / sizeof(Item);

    struct Block {
        PagePool* pool;
        Pages pages;
        std::vector<Item*> spare;
    };

    void addBlock() {
        Block added{this, {Pages::hugePage, Pages::Kind::Huge}, std::vector<Item*>(itemsPerBlock)};
        for (std::size_t index = itemsPerBlock; Item*& place : added.spare) {
            place = added.pages.template as<Item>() + --index;
        }
        m_blocks.push_front(std::move(added));
        m_spareCount = itemsPerBlock;
    }

    std::list<Block> m_blocks;
    std::size_t m_spareCount = 0;
};

} // namespace chromalife::tiles
