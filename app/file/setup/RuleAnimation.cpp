#include "app/file/setup/RuleAnimation.h"

#include "app/ui/widgets/BoardImage.h"
#include "core/engine/Engine.h"
#include "core/rules/SampleWorld.h"

namespace chromalife {
namespace {

constexpr std::size_t mostFrames = 150;
/// A sample that has come to rest is shown so for a moment, and then starts again.
constexpr int restingFrames = 8;

} // namespace

RuleAnimation::RuleAnimation(const Rule& rule, const Job& job) : m_rule(rule) {
    const std::optional<World> start = sampleWorld(rule);
    if (!start) {
        return;
    }
    m_area = start->grid.area();
    m_boards.push_back(start->board);
    const std::unique_ptr<Engine> engine = makeEngine({EngineKind::Tiles, 1});
    engine->load(*start);
    // Every other generation of an alternating rule would flash.
    const Steps stride = rule.alternates() ? 2 : 1;
    for (int resting = 0; resting < restingFrames && m_boards.size() < mostFrames;) {
        if (engine->advanceTo(engine->generation() + stride, job) != AdvanceEnd::Reached) {
            break;
        }
        const Board board = engine->world().board;
        resting = board == m_boards.back() ? resting + 1 : 0;
        m_boards.push_back(board);
    }
}

QImage RuleAnimation::frame(std::size_t tick, qreal devicePixelRatio) const {
    const Board board = m_boards.empty() ? Board{} : m_boards[tick % m_boards.size()];
    return thumbnail(board, m_rule, size, devicePixelRatio, m_area);
}

} // namespace chromalife
