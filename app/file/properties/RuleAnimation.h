#pragma once

#include <QImage>

#include "core/analysis/SampleAnimation.h"

#include <chrono>

namespace chromalife {

/// The pictures of a rule's sample run, to be shown over and over.
class RuleAnimation {
public:
    static constexpr QSize size{102, 102};
    static constexpr std::chrono::milliseconds frameTime{100};

    /// A blank picture.
    RuleAnimation() = default;
    /// Runs the rule, so it belongs in the background.
    RuleAnimation(const Rule& rule, const Job& job);

    QImage frame(std::size_t tick, qreal devicePixelRatio) const;

private:
    Rule m_rule;
    ShortAnimation m_sample;
};

} // namespace chromalife
