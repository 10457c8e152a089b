#include "core/history/RepeatWatch.h"

#include <algorithm>
#include <bit>

namespace chromalife {

bool hasDiedOut(Population population, const Rule& rule) {
    // Some of Investigator's states give birth without being alive.
    return population == 0 && !rule.hasB0() && rule.family() != RuleFamily::Investigator;
}

std::optional<Steps> RepeatWatch::see(const StepReport& report, const Rule& rule) {
    if (report.mutation || !report.shapeHash || report.generation != m_latest + 1) {
        reset();
    }
    m_latest = report.generation;
    if (hasDiedOut(rule.hasMarks() ? report.population : report.occupied, rule)) {
        return 1;
    }
    if (!report.shapeHash) {
        return std::nullopt;
    }
    const Landmark now{report.generation, *report.shapeHash};
    for (const Landmark& landmark : m_landmarks) {
        if (m_seen > 0 && landmark.hash == now.hash &&
            rule.isBackgroundAlive(landmark.generation) == rule.isBackgroundAlive(now.generation)) {
            reset();
            return now.generation - landmark.generation;
        }
    }
    std::fill_n(m_landmarks.begin(), std::min(std::countr_zero(m_seen++) / 2 + 1, scales), now);
    return std::nullopt;
}

} // namespace chromalife
