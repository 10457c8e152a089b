#include "core/history/CycleFinder.h"

#include <bit>
#include <numeric>

namespace chromalife {

void CycleFinder::see(const World& world) {
    if (m_anchor && m_anchor->board == world.board &&
        world.rule.isBackgroundAlive(m_anchor->generation) == world.rule.isBackgroundAlive(world.generation)) {
        m_period = std::gcd(m_period, world.generation - m_anchor->generation);
    }
    // The anchor stays ever longer, so it comes to lie in the cycle for long enough to be met again.
    if (!hasFound() && std::has_single_bit(++m_looks)) {
        m_anchor = world;
    }
}

Generation CycleFinder::lastReturn(Generation from, Generation target) const {
    return hasFound() && m_anchor && from >= m_anchor->generation ? target - (target - from) % m_period : from;
}

} // namespace chromalife
