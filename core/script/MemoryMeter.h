#pragma once

#include "core/base/Quantities.h"

#include <functional>
#include <new>

namespace chromalife::script {

/// Holds Lua's heap, the script's boards and the engine together below one limit.
///
/// Measuring boards takes long, so their figure only grows until the limit seems to be reached.
class MemoryMeter {
public:
    /// `reclaim` frees garbage and caches.
    MemoryMeter(Bytes limit, std::function<Bytes()> measureBoards, std::function<void()> reclaim)
        : m_limit(limit), m_measureBoards(std::move(measureBoards)), m_reclaim(std::move(reclaim)) {}

    /// For Lua's allocator, which collects its own garbage if this is false.
    bool hasRoomFor(Population more) {
        if (more > room()) {
            m_boards = m_measureBoards();
        }
        return more <= room();
    }

    /// Throws std::bad_alloc unless there is room.
    void require(Population more) {
        if (hasRoomFor(more)) {
            return;
        }
        m_reclaim();
        if (!hasRoomFor(more)) {
            throw std::bad_alloc{};
        }
    }

    void addToBoards(Bytes more) {
        require(more);
        m_boards += more;
    }
    void changeLua(Bytes freed, Bytes taken) { m_lua += taken - freed; }
    void setEngine(Bytes used) { m_engine = used; }

    /// All that is free, and what the engine has already.
    Bytes roomForEngine() {
        hasRoomFor(m_boards > m_limit / 4 ? m_limit : 0);
        return room() + m_engine;
    }

private:
    Bytes room() const { return m_limit - std::min(m_limit, m_lua + m_boards + m_engine); }

    Bytes m_limit;
    std::function<Bytes()> m_measureBoards;
    std::function<void()> m_reclaim;
    Bytes m_lua = 0;
    Bytes m_boards = 0;
    Bytes m_engine = 0;
};

} // namespace chromalife::script
