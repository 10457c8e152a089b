#pragma once

#include "core/engine/transitions/Patch.h"
#include "core/rules/Rule.h"

#include <memory>

namespace chromalife::states {

/// A rule made ready to step patches of states. It has buffers to work in, so each thread needs its own.
class Transition {
public:
    Transition() = default;
    Transition& operator=(const Transition&) = delete;
    virtual ~Transition() = default;

    virtual void step(const Patch& patch) = 0;
    /// Much faster than making another one from the rule.
    virtual std::unique_ptr<Transition> copy() const = 0;

protected:
    Transition(const Transition&) = default;
};

/// For any family but LifeLike, which is run at one bit a cell.
std::unique_ptr<Transition> makeTransition(const Rule& rule);

} // namespace chromalife::states
