#pragma once

#include "core/export/Scene.h"

namespace chromalife {

/// Frames after which a scene looks as it did in the first of them.
struct Loop {
    static constexpr int maxFrames = 2000;

    World first;
    int frames = 1;
    bool isSeamless = true; ///< Otherwise the same cells come back, but in other colors or with more trails.
};

/// The loop that a scene is in from `start`, its first world. It goes by what shows, so a gun loops in a window that
/// its gliders leave. Unless the scene fixes its first generation, the loop begins once the colors have settled.
std::optional<Loop> findLoop(const Scene& scene, const World& start, const Job& job = {});

} // namespace chromalife
