#include "core/engine/transitions/BaseTransition.h"

#include "core/rules/NextCell.h"

#include <cstring>

namespace chromalife::states {
namespace {

constexpr int knownBlockBits = 13;
constexpr int bitsPerMarkState = 5;

void enterBaseRule(const Rule& base, BaseTables& tables) {
    for (Surroundings cells = 0; cells < base.table().size(); ++cells) {
        const auto at = [&](int place) { return cells >> (8 - place) & 1; };
        const unsigned entry = at(0) | at(1) << 1 | at(2) << 2 | at(3) << 3;
        const unsigned bit = at(5) | at(6) << 1 | at(7) << 2;
        tables.lives[at(4) | at(8) << 1][entry] |= static_cast<std::uint8_t>(base.lives(cells) ? 1 << bit : 0);
    }
}

/// The next state of each of the first few, if the base rule leaves the cell dead and if it makes it live.
void enterStates(BaseTables& tables, std::initializer_list<int> ifDead, std::initializer_list<int> ifLive) {
    for (std::size_t state = 0; state < ifDead.size(); ++state) {
        tables.change[state] = static_cast<std::uint8_t>(ifDead.begin()[state] - state);
        tables.change[BaseTables::lastListed + 1 + state] = static_cast<std::uint8_t>(ifLive.begin()[state] - state);
    }
}

} // namespace

BaseTransition::BaseTransition(const Rule& rule) : m_rule(rule) {
    enterBaseRule(rule.stepAt({}), m_tables);
    if (rule.family() == RuleFamily::Generations) {
        enterStates(m_tables, {0, 2, 3, 4, 5, 6, 7, 8}, {1, 1, 3, 4, 5, 6, 7, 8});
        m_tables.firstMissing = static_cast<State>(rule.stateCount());
    } else if (rule.family() == RuleFamily::Investigator) {
        enterStates(m_tables, {0, 0}, {1, 1});
        m_tables.highestHandled = 1;
    } else {
        enterStates(m_tables, {0, 2, 2, 4, 4, 4}, {1, 1, 1, 3, 3, 5});
        m_tables.aliveBits = 1;
        m_tables.highestHandled = 5;
    }
}

void BaseTransition::step(const Patch& patch) {
    stepByBase(patch, m_tables);
    if (m_rule.family() == RuleFamily::Generations) {
        return;
    }
    State* const end = patch.next + patch.length();
    for (State* next = patch.next; next != end;) {
        next = static_cast<State*>(std::memchr(next, BaseTables::unhandled, end - next));
        if (!next) {
            return;
        }
        m_known.resize(std::size_t{1} << knownBlockBits);
        for (; next != end && *next == BaseTables::unhandled; ++next) {
            *next = nextAt(patch.cells + (next - patch.next), patch.stride);
        }
    }
}

State BaseTransition::nextAt(const State* cell, std::ptrdiff_t stride) {
    const auto stateAt = [&](int place) { return cell[(place / 3 - 1) * stride + (place % 3 - 1)]; };
    std::uint64_t key = 0;
#pragma GCC unroll 9
    for (int place = 0; place < 9; ++place) {
        key = key << bitsPerMarkState | stateAt(place);
    }
    std::uint64_t& known = m_known[key * goldenGamma >> (64 - knownBlockBits)];
    if (known >> 8 != key) {
        StateBlock block;
        for (int place = 0; place < 9; ++place) {
            block[place] = stateNumbered(stateAt(place));
        }
        known = key << 8 | numberOf(nextState(m_rule, block));
    }
    return static_cast<State>(known);
}

} // namespace chromalife::states
