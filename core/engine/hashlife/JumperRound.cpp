#include "core/engine/hashlife/Jumper.h"

// One round of a Jumper. Each pass fetches what a later one reads, and few have a branch that depends on it.
namespace chromalife::hashlife {
namespace {

std::array<Quad, 4> quartersOf(std::span<const Id, 9> n) {
    return {{{n[0], n[1], n[3], n[4]}, {n[1], n[2], n[4], n[5]}, {n[3], n[4], n[6], n[7]}, {n[4], n[5], n[7], n[8]}}};
}

} // namespace

[[gnu::flatten]] void Jumper::runRound() {
    m_requesting.clear();
    m_finishing.clear();
    m_joins.clear();
    m_corners.clear();
    m_partials.clear();

    startTasks();
    for (TaskIndex index = 0; !m_finishing.isFull() && (index = m_tasks.takeReady(Stage::Quarters)) != Tasks::caller;) {
        m_store.prepare(PackedQuad{m_tasks.quadOf(index)}, m_finishing.next().join);
        m_finishing.next().task = index;
        m_finishing.keepNextIf(true);
    }
    for (TaskIndex index = 0;
         m_requesting.size() < mostTasks && (index = m_tasks.takeReady(Stage::Ninths)) != Tasks::caller;) {
        requestQuarters(index);
    }
    for (const TaskIndex index : m_starting.items()) {
        requestNinths(index);
    }
    advanceBaseCases();
    for (Finishing& finishing : m_finishing.items()) {
        m_store.guess(finishing.join);
    }
    for (JoinRequest& request : m_joins.items()) {
        m_store.guess(request.join);
    }
    finishTasks();
    answerRequests();
    for (const TaskIndex index : m_requesting.items()) {
        m_tasks.queueIfReady(index);
    }
}

/// The lowest levels come first, which keeps the number of tasks small and their squares in the cache.
inline void Jumper::startTasks() {
    m_baseCases.clear();
    m_starting.clear();
    for (TaskIndex index = 0; !m_baseCases.isFull() && (index = m_tasks.start(m_baseLevel)) != Tasks::caller;) {
        m_baseCases.add(index);
        m_store.prefetchLeaves(m_tasks.quadOf(index));
    }
    for (int level = m_tasks.startableLevelAbove(m_baseLevel); level <= Tasks::topLevel && !m_starting.isFull();
         level = m_tasks.startableLevelAbove(level)) {
        for (TaskIndex index = 0; !m_starting.isFull() && (index = m_tasks.start(level)) != Tasks::caller;) {
            m_starting.add(index);
            m_store.prefetchBranches(m_tasks.quadOf(index));
        }
    }
    m_computedCount += m_baseCases.size() + m_starting.size();
}

inline void Jumper::request(PackedQuad quad, Place place) {
    m_tasks.at(place) = emptyId;
    JoinRequest& request = m_joins.next();
    m_joins.keepNextIf(!quad.isEmpty());
    m_store.prepare(quad, request.join);
    request.place = place;
}

inline void Jumper::requestCorner(Id square, Place place) {
    Branch& branch = m_store.branch(square);
    branch.wasReused = true;
    m_tasks.at(place) = branch.result;
    m_corners.addIf(!isKnown(branch.result), {square, place});
}

inline void Jumper::requestNinths(TaskIndex index) {
    Task& task = m_tasks[index];
    task.stage = Stage::Ninths;
    m_requesting.add(index);
    const Quad corners = m_tasks.quadOf(index);
    const Quad& a = m_store.parts(corners[0]);
    const Quad& b = m_store.parts(corners[1]);
    const Quad& c = m_store.parts(corners[2]);
    const Quad& d = m_store.parts(corners[3]);
    if (task.isPartial && partialSpan(task.level) < fullSpan(task.level - 1)) [[unlikely]] {
        requestPartial(index, std::array{corners[0], m_store.join({a[1], b[0], a[3], b[2]}), corners[1],
                                         m_store.join({a[2], a[3], c[0], c[1]}), m_store.join({a[3], b[2], c[1], d[0]}),
                                         m_store.join({b[2], b[3], d[0], d[1]}), corners[2],
                                         m_store.join({c[1], d[0], c[3], d[2]}), corners[3]});
        return;
    }
    const Place first = Tasks::firstPlaceOf(index);
    request({a[1], b[0], a[3], b[2]}, first + 1);
    request({a[2], a[3], c[0], c[1]}, first + 3);
    request({a[3], b[2], c[1], d[0]}, first + 4);
    request({b[2], b[3], d[0], d[1]}, first + 5);
    request({c[1], d[0], c[3], d[2]}, first + 7);
    requestCorner(corners[0], first);
    requestCorner(corners[1], first + 2);
    requestCorner(corners[2], first + 6);
    requestCorner(corners[3], first + 8);
}

inline void Jumper::requestQuarters(TaskIndex index) {
    Task& task = m_tasks[index];
    task.stage = Stage::Quarters;
    m_requesting.add(index);
    const std::span n = m_tasks.idsOf(index);
    if (!task.isPartial) [[likely]] {
        // Each overwrites a ninth that the later ones do not read.
        const Place first = Tasks::firstPlaceOf(index);
        request({n[0], n[1], n[3], n[4]}, first);
        request({n[1], n[2], n[4], n[5]}, first + 1);
        request({n[3], n[4], n[6], n[7]}, first + 2);
        request({n[4], n[5], n[7], n[8]}, first + 3);
    } else if (partialSpan(task.level) > fullSpan(task.level - 1)) {
        Quad quarters;
        std::ranges::transform(quartersOf(n), quarters.begin(), [&](const Quad& quad) { return m_store.join(quad); });
        requestPartial(index, quarters);
    } else {
        // The ninths have gone all the way.
        std::ranges::transform(quartersOf(n), n.begin(),
                               [&](const Quad& quad) { return center(quad, task.level - 1); });
    }
}

/// Few squares are so large that they go less than their full span, so the callers join these at once.
[[gnu::noinline]] void Jumper::requestPartial(TaskIndex index, std::span<const Id> squares) {
    Place place = Tasks::firstPlaceOf(index);
    for (const Id square : squares) {
        m_tasks.at(place) = emptyId;
        m_partials.addIf(square != emptyId, {square, place++});
    }
}

inline void Jumper::advanceBaseCases() {
    for (std::size_t number = 0; number < m_baseCases.size(); ++number) {
        const TaskIndex index = m_baseCases[number];
        const Span generations = m_tasks[index].isPartial ? partialSpan(m_baseLevel) : fullSpan(m_baseLevel);
        m_baseCase.advance(m_tasks.quadOf(index), static_cast<int>(generations), m_parityMark != 0, m_leaves[number]);
        m_store.prepare(m_leaves[number]);
    }
    for (std::size_t number = 0; number < m_baseCases.size(); ++number) {
        m_store.prefetchMatch(m_leaves[number]);
    }
}

inline void Jumper::finishTasks() {
    for (const Finishing& finishing : m_finishing.items()) {
        finish(finishing.task, m_store.confirm(finishing.join));
    }
    for (std::size_t number = 0; number < m_baseCases.size(); ++number) {
        finish(m_baseCases[number], m_store.internPrepared(m_leaves[number]));
    }
}

inline void Jumper::finish(TaskIndex index, Id result) {
    Branch& branch = m_store.branch(m_tasks[index].square);
    (m_tasks[index].isPartial ? branch.partial : branch.result) = result;
    m_tasks.finish(index, result);
}

inline void Jumper::answerRequests() {
    // Most guesses are right, and most results known.
    ShortList<const JoinRequest*, mostJoins> others;
    for (const JoinRequest& request : m_joins.items()) {
        Branch& branch = m_store.branch(request.join.guess);
        const Id result = branch.result;
        others.addIf((request.join.quad.differenceFrom(branch.parts) | (result & pendingFlag)) != 0, &request);
        branch.wasReused = true;
        m_tasks.at(request.place) = result;
    }
    for (const JoinRequest* request : others.items()) {
        answer({m_store.confirm(request->join), request->place});
    }
    for (const Request corner : m_corners.items()) {
        answer(corner);
    }
    for (const Request partial : m_partials.items()) {
        answerPartial(partial);
    }
}

inline TaskIndex Jumper::addTask(Request request, bool isPartial) {
    Branch& branch = m_store.branch(request.square);
    branch.wasReused = false;
    return m_tasks.add(request.square, branch.parts, m_tasks[Tasks::ownerOf(request.place)].level - 1, isPartial);
}

inline void Jumper::answer(Request request) {
    Branch& branch = m_store.branch(request.square);
    if (branch.result == unknownId) {
        branch.result = pendingFlag | addTask(request, false);
    }
    m_tasks.fill(request.place, branch.result);
}

[[gnu::noinline]] void Jumper::answerPartial(Request request) {
    Branch& branch = m_store.branch(request.square);
    const Span wanted = partialSpan(m_tasks[Tasks::ownerOf(request.place)].level - 1) + m_parityMark;
    branch.wasReused = true;
    if (branch.partialSpan != wanted) {
        branch.partial = pendingFlag | addTask(request, true);
        branch.partialSpan = wanted & (~Span{0} >> 1);
    }
    m_tasks.fill(request.place, branch.partial);
}

} // namespace chromalife::hashlife
