#include "core/analysis/SampleAnimation.h"

#include "core/board/Combine.h"
#include "core/engine/Engine.h"
#include "core/rules/SampleWorld.h"

namespace chromalife {
namespace {

constexpr std::size_t mostSampleFrames = 150;
/// A sample that has come to rest is shown so for a moment, and then starts again.
constexpr int restingFrames = 8;

/// With this many cells changing, a frame is as lively as it needs to be.
constexpr Population livelyChange = 60;

std::vector<Board> sampleFramesOf(const World& start, const Job& job) {
    std::vector<Board> boards{start.board};
    const std::unique_ptr<Engine> engine = makeEngine({EngineKind::Tiles, 1});
    engine->load(start);
    // Every other generation of an alternating rule would flash.
    const Steps stride = start.rule.alternates() ? 2 : 1;
    for (int resting = 0; resting < restingFrames && boards.size() < mostSampleFrames;) {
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

ShortAnimation sampleAnimationOf(const Rule& rule, const Job& job) {
    ShortAnimation liveliest;
    Population best = 0;
    for (const World& start : sampleWorlds(rule)) {
        std::vector<Board> boards = sampleFramesOf(start, job);
        if (const Population liveliness = livelinessOf(boards); liveliest.frames.empty() || liveliness > best) {
            best = liveliness;
            liveliest = {std::move(boards), start.grid.area()};
        }
        if (best >= livelyChange * mostSampleFrames * 3 / 4) {
            break;
        }
    }
    return liveliest;
}

} // namespace chromalife
