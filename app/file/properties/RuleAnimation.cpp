#include "app/file/properties/RuleAnimation.h"

#include "app/ui/widgets/BoardImage.h"
#include "core/board/Combine.h"
#include "core/engine/Engine.h"
#include "core/rules/SampleWorld.h"

namespace chromalife {
namespace {

constexpr std::size_t mostFrames = 150;
/// A sample that has come to rest is shown so for a moment, and then starts again.
constexpr int restingFrames = 8;

/// With this many cells changing, a frame is as lively as it needs to be.
constexpr Population livelyChange = 60;

std::vector<Board> framesOf(const World& start, const Job& job) {
    std::vector<Board> boards{start.board};
    const std::unique_ptr<Engine> engine = makeEngine({EngineKind::Tiles, 1});
    engine->load(start);
    // Every other generation of an alternating rule would flash.
    const Steps stride = start.rule.alternates() ? 2 : 1;
    for (int resting = 0; resting < restingFrames && boards.size() < mostFrames;) {
        if (engine->advanceTo(engine->generation() + stride, job) != AdvanceEnd::Reached) {
            break;
        }
        const Board board = engine->world().board;
        resting = board == boards.back() ? resting + 1 : 0;
        boards.push_back(board);
    }
    return boards;
}

Population livelinessOf(const std::vector<Board>& boards) {
    Population sum = 0;
    for (std::size_t index = 1; index < boards.size(); ++index) {
        sum += std::min(toggled(boards[index - 1], boards[index]).population(), livelyChange);
    }
    return sum;
}

} // namespace

RuleAnimation::RuleAnimation(const Rule& rule, const Job& job) : m_rule(rule) {
    Population best = 0;
    for (const World& start : sampleWorlds(rule)) {
        std::vector<Board> boards = framesOf(start, job);
        if (const Population liveliness = livelinessOf(boards); m_boards.empty() || liveliness > best) {
            best = liveliness;
            m_area = start.grid.area();
            m_boards = std::move(boards);
        }
        if (best >= livelyChange * mostFrames * 3 / 4) {
            break;
        }
    }
}

QImage RuleAnimation::frame(std::size_t tick, qreal devicePixelRatio) const {
    const Board board = m_boards.empty() ? Board{} : m_boards[tick % m_boards.size()];
    return thumbnail(board, m_rule, size, devicePixelRatio, m_area);
}

} // namespace chromalife
