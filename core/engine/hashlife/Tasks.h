#pragma once

#include "core/engine/hashlife/Squares.h"

#include <bit>
#include <cstring>
#include <utility>
#include <vector>

namespace chromalife::hashlife {

using TaskIndex = std::uint32_t;

/// Names one of the ids of a task, which is to get the result of a smaller square.
using Place = std::uint32_t;

/// Says what a task has in its ids, or waits for.
enum class Stage : std::uint16_t {
    Parts,    ///< The four of its square. It has not started.
    Ninths,   ///< The results of nine overlapping squares of half the size.
    Quarters, ///< The four parts of its own result.
};

/// The work on the result of one square.
struct Task {
    Id square = emptyId; ///< Empty if the task is not in use.
    /// The places that wait for it form a list through their ids, with pendingFlag set. unknownId ends it.
    Id firstWaiter = unknownId;
    TaskIndex next = 0;        ///< In whichever list it is.
    std::uint32_t missing = 0; ///< Of its ids.
    int level = 0;
    Stage stage = Stage::Parts;
    bool isPartial = false;
};

/// The tasks of one jump: who waits for whom, and which can go on.
class Tasks {
public:
    /// Stands for whoever wants the jump, and waits for the root. It also ends the lists.
    static constexpr TaskIndex caller = 0;
    static constexpr int lowestLevel = 2;
    static constexpr int topLevel = 65;

    Tasks() { reset(); }

    /// Leaves only the caller.
    void reset();

    Task& operator[](TaskIndex index) { return m_tasks[index]; }
    TaskIndex count() const { return static_cast<TaskIndex>(m_tasks.size()); }

    static Place firstPlaceOf(TaskIndex index) { return index * idStride; }
    static TaskIndex ownerOf(Place place) { return place / idStride; }
    Id& at(Place place) { return m_ids[place]; }
    std::span<Id, 9> idsOf(TaskIndex index) { return std::span<Id, 9>{&at(firstPlaceOf(index)), 9}; }
    Quad quadOf(TaskIndex index) {
        const std::span ids = idsOf(index);
        return {ids[0], ids[1], ids[2], ids[3]};
    }

    /// This may move all tasks.
    TaskIndex add(Id square, const Quad& parts, int level, bool isPartial) {
        if (m_firstUnused == caller) [[unlikely]] {
            addUnused();
        }
        const TaskIndex index = std::exchange(m_firstUnused, m_tasks[m_firstUnused].next);
        Task& task = m_tasks[index];
        std::memcpy(idsOf(index).data(), &parts, sizeof parts);
        task.square = square;
        task.firstWaiter = unknownId;
        task.next = std::exchange(m_levels[level].firstUnstarted, index);
        task.stage = Stage::Parts;
        task.level = level;
        task.isPartial = isPartial;
        m_startableLevels |= bitOf(level);
        return index;
    }

    /// If the result is pending, the place waits for the task that it names.
    void fill(Place place, Id result) {
        if (isKnown(result)) {
            at(place) = result;
            return;
        }
        at(place) = std::exchange(m_tasks[result & ~pendingFlag].firstWaiter, place | pendingFlag);
        ++m_tasks[ownerOf(place)].missing;
    }

    /// The lowest level above `level` on which a task may be able to start, or else one above the top level.
    int startableLevelAbove(int level) const {
        return lowestLevel + std::countr_zero(m_startableLevels & ~(2 * bitOf(level) - 1));
    }

    /// Returns the caller if there is none to start on this level.
    TaskIndex start(int level) {
        Level& tasks = m_levels[level];
        if (tasks.firstUnstarted == caller || tasks.underWay == mostUnderWay) {
            m_startableLevels &= ~bitOf(level);
            return caller;
        }
        ++tasks.underWay;
        return std::exchange(tasks.firstUnstarted, m_tasks[tasks.firstUnstarted].next);
    }

    void queueIfReady(TaskIndex index) {
        Task& task = m_tasks[index];
        TaskIndex& first = m_firstReady[static_cast<std::size_t>(task.stage)];
        // Without a branch, since the processor could not predict it.
        task.next = first;
        first ^= (first ^ index) & -static_cast<TaskIndex>(task.missing == 0);
    }

    /// A task that has all it needs for this stage, or else the caller.
    TaskIndex takeReady(Stage stage) {
        TaskIndex& first = m_firstReady[static_cast<std::size_t>(stage)];
        return first == caller ? caller : std::exchange(first, m_tasks[first].next);
    }

    /// Hands the result to all who wait for it.
    void finish(TaskIndex index, Id result) {
        Task& task = m_tasks[index];
        for (Id link = task.firstWaiter; link != unknownId;) {
            const Place place = link & ~pendingFlag;
            link = std::exchange(at(place), result);
            --m_tasks[ownerOf(place)].missing;
            queueIfReady(ownerOf(place));
        }
        Level& tasks = m_levels[task.level];
        --tasks.underWay;
        m_startableLevels |= tasks.firstUnstarted == caller ? 0 : bitOf(task.level);
        task.square = emptyId;
        task.next = std::exchange(m_firstUnused, index);
    }

    /// Roughly how much of what the caller waits for is done, from 0 to 1.
    double progress() const;

private:
    /// On each level. More would only hold on to memory.
    static constexpr int mostUnderWay = 128;

    static constexpr Place idStride = 16;

    struct Level {
        TaskIndex firstUnstarted = caller;
        int underWay = 0;
    };

    void addUnused();
    static std::uint64_t bitOf(int level) { return std::uint64_t{1} << (level - lowestLevel); }

    std::vector<Task> m_tasks;
    std::vector<Id> m_ids;
    TaskIndex m_firstUnused = caller;
    std::array<TaskIndex, 3> m_firstReady{};
    std::array<Level, topLevel + 1> m_levels{};
    std::uint64_t m_startableLevels = 0;
};

} // namespace chromalife::hashlife
