#include "core/analysis/run/Trace.h"

#include "core/analysis/cells/Simplified.h"
#include "core/analysis/cells/Stepper.h"
#include "core/board/Transform.h"

namespace chromalife::analysis {

Trace::Trace(const World& world, const AnalysisLimits& limits, Job job)
    : m_start(simplified(world)), m_limits(limits), m_job(std::move(job)),
      m_populations{static_cast<std::int64_t>(std::min(m_start.board.population(), limits.population))},
      m_keyframes{{0, m_start.board}} {
    if (m_start.board.isEmpty()) {
        m_repeat = Repeat{};
    } else if (m_start.board.population() > limits.population) {
        m_isExhausted = true;
    } else {
        m_engine = makeReportingEngine();
        m_engine->load(m_start);
    }
}

void Trace::extendTo(Steps wanted) {
    const Generation target = m_start.generation + std::min(wanted, m_limits.generations);
    if (m_repeat || m_isExhausted) {
        return;
    }
    while (m_start.generation + age() < target && !m_repeat && !m_isExhausted) {
        const AdvanceEnd end =
            m_engine->advanceTo(target, {m_job.stop, {}}, [this](const StepReport& report) { return record(report); });
        if (m_job.isCanceled() || end == AdvanceEnd::OutOfMemory || end == AdvanceEnd::EdgeOfUniverse) {
            m_isExhausted = true;
        } else if (!m_repeat && m_populations.back() == m_populations.front()) {
            compareWithStart();
        }
    }
    m_isExhausted = m_isExhausted || age() >= m_limits.generations;
    m_keyframes[age()] = m_engine->world().board;
    m_job.report(std::min(1.0, std::max(static_cast<double>(age()) / static_cast<double>(m_limits.generations + 1),
                                        static_cast<double>(m_work) / static_cast<double>(m_limits.work))));
}

bool Trace::record(const StepReport& report) {
    m_populations.push_back(static_cast<std::int64_t>(report.occupied));
    m_work += report.occupied * costOfCell(m_start.rule);
    m_isExhausted = m_work > m_limits.work || report.occupied > m_limits.population;
    if (report.occupied == 0) {
        m_repeat = Repeat{age(), {}};
    } else if (const auto [first, isNew] = m_ageOfShape.try_emplace(report.shapeHash.value(), age()); !isNew) {
        m_repeat = Repeat{first->second, {age() - first->second, {}}};
    }
    // The start has no hash, and may come back in another place, so the engine pauses wherever it might be back.
    return !m_repeat && !m_isExhausted && m_populations.back() != m_populations.front();
}

void Trace::compareWithStart() {
    const Board now = m_engine->world().board;
    const Point shift = now.bounds().topLeft() - m_start.board.bounds().topLeft();
    const bool mayMove = m_start.grid.isUnbounded();
    if ((mayMove || shift == Point{}) && canRepeat(m_start.rule, age(), shift) &&
        now.bounds() == m_start.board.bounds().translated(shift) && now == translated(m_start.board, shift)) {
        m_repeat = Repeat{0, {age(), shift}};
    }
}

World Trace::worldAt(Steps wanted) const {
    const auto& [keyAge, cells] = *std::prev(m_keyframes.upper_bound(wanted));
    return run(worldWith(cells, keyAge), wanted - keyAge);
}

World Trace::worldWith(Board cells, Steps atAge) const {
    return {std::move(cells), m_start.rule, m_start.grid, {}, m_start.generation + atAge};
}

World Trace::run(const World& from, Steps steps) const {
    if (steps == 0) {
        return from;
    }
    const auto engine = makeReportingEngine();
    engine->load(from);
    engine->advanceTo(from.generation + steps, {m_job.stop, {}});
    return engine->world();
}

Population Trace::cellWork() const {
    // Following single cells is far slower than running an engine.
    return m_limits.work / 32 / costOfCell(m_start.rule);
}

} // namespace chromalife::analysis
