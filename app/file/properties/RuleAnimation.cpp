#include "app/file/properties/RuleAnimation.h"

#include "app/ui/widgets/BoardImage.h"

namespace chromalife {

RuleAnimation::RuleAnimation(const Rule& rule, const Job& job) : m_rule(rule), m_sample(sampleAnimationOf(rule, job)) {}

QImage RuleAnimation::frame(std::size_t tick, qreal devicePixelRatio) const {
    const Board board = m_sample.frames.empty() ? Board{} : m_sample.frames[tick % m_sample.frames.size()];
    return thumbnail(board, m_rule, size, devicePixelRatio, m_sample.area);
}

} // namespace chromalife
