#include "core/history/RunRecord.h"

namespace chromalife {
namespace {

constexpr std::size_t runsKept = 4;

} // namespace

RunRecord::RunRecord(Timeline timeline) : m_timeline(std::move(timeline)) {
    addKnownWorldsFrom(Generation{});
}

void RunRecord::follow(const Timeline& timeline) {
    const std::optional<Generation> fork = forkOf(m_timeline, timeline);
    if (!fork) {
        return;
    }
    const Timeline before = std::exchange(m_timeline, timeline);
    if (m_series.last() > *fork) {
        std::erase_if(m_replaced, [&](const Run& run) { return run.timeline == before; });
        m_replaced.push_front({before, m_series});
    }
    m_series.dropFrom(*fork);
    for (const Run& run : m_replaced) {
        if (forkOf(run.timeline, m_timeline).value_or(Generation::last()) > *fork) {
            add(run.timeline, run.series);
        }
    }
    if (m_replaced.size() > runsKept) {
        m_replaced.pop_back();
    }
    addKnownWorldsFrom(*fork);
}

void RunRecord::add(const Timeline& timeline, const Series& series) {
    if (const std::optional<Generation> fork = forkOf(timeline, m_timeline)) {
        Series shared = series;
        shared.dropFrom(*fork);
        m_series.merge(shared);
    } else {
        m_series.merge(series);
    }
}

std::optional<RunRecord::Replaced> RunRecord::replaced() const {
    if (m_replaced.empty()) {
        return std::nullopt;
    }
    const Run& run = m_replaced.front();
    const std::optional<Generation> fork = forkOf(run.timeline, m_timeline);
    return fork && *fork < run.series.last() ? std::optional{Replaced{&run.timeline, &run.series, *fork}}
                                             : std::nullopt;
}

void RunRecord::addKnownWorldsFrom(Generation generation) {
    for (const EditPtr& edit : m_timeline.edits()) {
        const bool counts = edit->generation >= generation && edit == m_timeline.editAt(edit->generation);
        if (const std::optional<World> world = counts ? edit->knownWorld() : std::nullopt) {
            m_series.add(*world);
        }
    }
}

} // namespace chromalife
