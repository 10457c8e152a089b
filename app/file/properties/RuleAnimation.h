#pragma once

#include <QImage>

#include "core/base/Job.h"
#include "core/rules/World.h"

#include <chrono>
#include <vector>

namespace chromalife {

/// The first generations of the liveliest of a rule's sample worlds, to be shown over and over.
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
    Rect m_area;
    std::vector<Board> m_boards;
};

} // namespace chromalife
