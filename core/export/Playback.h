#pragma once

#include "core/export/ExportOptions.h"
#include "core/export/Film.h"

namespace chromalife {

/// In which order and for how long an animation shows its film's frames. Time is counted in ticks of the frame rate.
struct Playback {
    Direction direction = Direction::Forward; ///< Never Automatic.
    int frames = 1;
    int holdTicks = 0; ///< How much longer the first and the last frame stay.
    int rounds = 1;    ///< A video repeats a short loop to fill its duration.
    /// `ticks` in `seconds`. A video's may differ a little from the rate asked for, so that it ends with a whole round.
    struct Rate {
        std::int64_t ticks = 10;
        std::int64_t seconds = 1;
    } rate;

    /// The indexes of the frames in one round.
    std::vector<int> order() const;
    int ticksOf(int index) const { return index == 0 || index == frames - 1 ? 1 + holdTicks : 1; }
    int ticksInRound() const;
    double seconds() const;
};

/// `scene` with as many frames as the options' duration has room for. A chosen number of frames stays.
Scene fittedToDuration(Scene scene, const ExportOptions& options);

Playback playbackOf(const Film& film, const ExportOptions& options);

/// Calls `visit(frame, ticks)` in the order of the playback, until it returns false.
Result<void> play(const Film& film, const Playback& playback, const Job& job,
                  const std::function<bool(const Frame&, int ticks)>& visit);

} // namespace chromalife
