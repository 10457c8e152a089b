#pragma once

#include "core/base/Error.h"
#include "core/base/Job.h"
#include "core/history/Timeline.h"

namespace chromalife {

/// What an export shows. It is a copy, so the document that it came from may change meanwhile.
struct Scene {
    static constexpr int usualFrames = 100;
    static constexpr int maxFrames = 10'000;
    static constexpr int usualTrailFrames = 6;

    Timeline timeline;
    World shown;  ///< Any world of the timeline.
    Board window; ///< The places to show; empty for all. What lies outside it still runs.
    /// By default the generation shown, or a later one if a loop's colors take until then to settle.
    std::optional<Generation> first;
    /// By default one seamless loop, or `framesWithoutLoop` if there is none.
    std::optional<int> frames = 1;
    Steps step = 1; ///< Generations from one frame to the next.
    int framesWithoutLoop = usualFrames;
    int longestLoop = maxFrames; ///< In frames. A longer one counts as none.
    int trailFrames = 0;         ///< How many earlier frames show faintly in each.

    static Scene of(const World& world) { return {Timeline{world}, world}; }

    Generation start() const { return std::max(first.value_or(shown.generation), timeline.firstGeneration()); }
    Board visiblePart(const Board& board) const;

    Result<World> worldAt(Generation generation, const Job& job) const;
    /// Calls `visit` for the world shown and the one every `stride` generations after it, `count` times or until it
    /// returns false.
    Result<void> run(Steps stride, int count, const Job& job, const std::function<bool(const World&)>& visit) const;

    bool operator==(const Scene&) const = default;
};

} // namespace chromalife
