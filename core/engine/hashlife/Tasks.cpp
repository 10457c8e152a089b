#include "core/engine/hashlife/Tasks.h"

#include <algorithm>

namespace chromalife::hashlife {

void Tasks::reset() {
    m_tasks.assign(1, {});
    m_ids.assign(idStride, emptyId);
    m_firstUnused = caller;
    m_firstReady = {};
    m_levels = {};
    m_startableLevels = 0;
}

[[gnu::noinline]] void Tasks::addUnused() {
    m_ids.resize((m_tasks.size() + 1) * idStride);
    m_tasks.emplace_back();
    m_firstUnused = count() - 1;
}

double Tasks::progress() const {
    std::vector<TaskIndex> started;
    for (TaskIndex index = 0; index < m_tasks.size(); ++index) {
        if (m_tasks[index].square != emptyId && m_tasks[index].stage != Stage::Parts) {
            started.push_back(index);
        }
    }
    std::ranges::sort(started, {}, [this](TaskIndex index) { return m_tasks[index].level; });
    // For each task, the sum of the progress of those that it waits for.
    std::vector<double> below(m_tasks.size());
    for (const TaskIndex index : started) {
        const Task& task = m_tasks[index];
        const double fraction = ((task.stage == Stage::Ninths ? 9 : 13) - task.missing + below[index]) / 13;
        for (Id link = task.firstWaiter; link != unknownId;) {
            const Place place = link & ~pendingFlag;
            below[ownerOf(place)] += fraction;
            link = m_ids[place];
        }
    }
    return below[caller];
}

} // namespace chromalife::hashlife
