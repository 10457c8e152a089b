#include "core/engine/hashlife/Jumper.h"

namespace chromalife::hashlife {
namespace {

/// A step is one stage of one task, and adds at most nine squares.
constexpr std::size_t stepsPerCheckpoint = 128;
/// In color, a base case takes much longer than a step, and a checkpoint is also where a jump can be stopped.
constexpr std::size_t stepsPerBaseCase = 2;

} // namespace

Jumper::Jumper(Store& store, BaseCase& baseCase, Poll checkpoint)
    : m_store(store), m_baseCase(baseCase), m_baseLevel(baseCase.level()), m_checkpoint(std::move(checkpoint)) {
    static_assert(9 * stepsPerCheckpoint + 5 * Tasks::topLevel + 14 * mostTasks + mostBaseCases < Store::headroom);
}

Root Jumper::jump(Root root, Span span, bool isOddStep) {
    // The result is the center half, and must hold the cells even if they spread at the speed of light.
    const int level = std::max(root.level, 65 - std::countl_zero(span - 1)) + 2;
    m_span = span;
    m_parityMark = isOddStep ? 2 * longestJump : 0;
    m_tasks.reset();
    m_tasks.idsOf(Tasks::caller)[0] = root.id;
    m_checkpoint();
    root.id = m_tasks.idsOf(Tasks::caller)[0];
    while (root.level < level) {
        root = padded(root);
    }
    try {
        return trimmed({root.id == emptyId ? emptyId : advance(root), level - 1});
    } catch (...) {
        abandonTasks();
        throw;
    }
}

std::vector<Id*> Jumper::roots() {
    std::vector<Id*> ids{m_tasks.idsOf(Tasks::caller).data()};
    for (TaskIndex index = 0; index < m_tasks.count(); ++index) {
        if (Task& task = m_tasks[index]; task.square != emptyId) {
            ids.push_back(&task.square);
            for (Id& id : m_tasks.idsOf(index).first(task.stage == Stage::Ninths ? 9 : 4)) {
                ids.push_back(&id);
            }
        }
    }
    return ids;
}

Root Jumper::padded(Root root) {
    const Quad inner = m_store.parts(root.id);
    Quad outer{};
    for (int index = 0; index < 4; ++index) {
        Quad quad{};
        quad[3 - index] = inner[index];
        outer[index] = m_store.join(quad);
    }
    return {m_store.join(outer), root.level + 1};
}

Root Jumper::trimmed(Root root) {
    const auto hasEmptyRim = [&](const Quad& quad) {
        Id rim = emptyId;
        for (int index = 0; index < 4; ++index) {
            const Quad& parts = m_store.parts(quad[index]);
            rim |= parts[index] | parts[index ^ 1] | parts[index ^ 2];
        }
        return rim == emptyId;
    };
    Quad quad = m_store.parts(root.id);
    for (; root.level > Root{}.level && hasEmptyRim(quad); --root.level) {
        quad = m_store.centerOf(quad);
    }
    return {m_store.join(quad), root.level};
}

void Jumper::abandonTasks() {
    for (TaskIndex index = 0; index < m_tasks.count(); ++index) {
        const Task& task = m_tasks[index];
        if (task.square != emptyId && task.isPartial) {
            m_store.branch(task.square).partialSpan = 0;
            m_store.branch(task.square).partial = emptyId;
        } else if (task.square != emptyId) {
            m_store.branch(task.square).result = unknownId;
        }
    }
    m_tasks.reset();
}

Id Jumper::advance(Root root) {
    const Place place = Tasks::firstPlaceOf(Tasks::caller);
    m_tasks[Tasks::caller].level = root.level + 1;
    answerPartial({root.id, place});
    for (std::size_t steps = 0; m_tasks[Tasks::caller].missing != 0;) {
        if (steps >= stepsPerCheckpoint) {
            steps = 0;
            m_checkpoint();
        }
        runRound();
        steps += stepsPerBaseCase * m_baseCases.size() + m_requesting.size() + m_finishing.size();
    }
    return m_tasks.at(place);
}

[[gnu::noinline]] Id Jumper::center(const Quad& quad, int level) {
    if (level > m_baseLevel) {
        return m_store.join(m_store.centerOf(quad));
    }
    return quad == Quad{} ? emptyId : m_baseCase.center(quad);
}

} // namespace chromalife::hashlife
