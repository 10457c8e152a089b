#include "core/analysis/Classification.h"

#include "core/analysis/Analysis.h"

namespace chromalife {
namespace {

std::optional<PatternKind> kindOf(Behavior behavior) {
    switch (behavior) {
    case Behavior::StillLife: return PatternKind::StillLife;
    case Behavior::Oscillator: return PatternKind::Oscillator;
    case Behavior::Spaceship: return PatternKind::Spaceship;
    case Behavior::Gun: return PatternKind::Gun;
    case Behavior::Puffer: return PatternKind::Puffer;
    default: return std::nullopt;
    }
}

} // namespace

Classification classify(const World& world, const Job& job) {
    constexpr AnalysisLimits brief{1200, 600'000, 50'000};
    const Analysis fate = fateOf(world, brief, {job.stop, {}});
    Classification result{kindOf(fate.behavior), {}};
    if (fate.motion) {
        result.facts.period = fate.motion->period;
        result.facts.shift = fate.motion->travels() ? std::optional{fate.motion->shift} : std::nullopt;
    }
    return result;
}

} // namespace chromalife
