#include "core/export/Playback.h"

#include <cmath>
#include <numeric>

namespace chromalife {
namespace {

int ticksIn(double seconds, const ExportOptions& options) {
    return static_cast<int>(std::lround(seconds * options.framesPerSecond));
}

int holdTicksOf(Direction direction, const ExportOptions& options) {
    const int ticks = ticksIn(options.holdSeconds.value_or(direction == Direction::Forward ? 0 : 1), options);
    // At least half of the duration is motion.
    return options.seconds ? std::min(ticks, ticksIn(*options.seconds, options) / 4) : ticks;
}

} // namespace

std::vector<int> Playback::order() const {
    std::vector<int> indexes;
    indexes.reserve(2 * static_cast<std::size_t>(frames));
    for (int index = 0; index < frames; ++index) {
        indexes.push_back(direction == Direction::Backward ? frames - 1 - index : index);
    }
    for (int index = frames - 2; index > 0 && direction == Direction::ForwardAndBack; --index) {
        indexes.push_back(index);
    }
    return indexes;
}

int Playback::ticksInRound() const {
    int ticks = 0;
    for (const int index : order()) {
        ticks += ticksOf(index);
    }
    return ticks;
}

double Playback::seconds() const {
    return static_cast<double>(rate.seconds) * rounds * ticksInRound() / static_cast<double>(rate.ticks);
}

Scene fittedToDuration(Scene scene, const ExportOptions& options) {
    if (options.seconds) {
        const bool isAutomatic = options.direction == Direction::Automatic;
        const Direction withoutLoop = isAutomatic ? Direction::ForwardAndBack : options.direction;
        const int total = std::max(1, ticksIn(*options.seconds, options));
        const int moving = total - 2 * holdTicksOf(withoutLoop, options);
        scene.framesWithoutLoop = withoutLoop == Direction::ForwardAndBack ? moving / 2 + 1 : moving;
        scene.longestLoop =
            isAutomatic ? total - 2 * holdTicksOf(Direction::Forward, options) : scene.framesWithoutLoop;
    }
    return scene;
}

Playback playbackOf(const Film& film, const ExportOptions& options) {
    Playback playback{options.direction, film.frameCount(), 0, 1, {options.framesPerSecond, 1}};
    if (options.direction == Direction::Automatic) {
        const bool jumps = film.looping() == Looping::Unknown && film.frameCount() > 1;
        playback.direction = jumps ? Direction::ForwardAndBack : Direction::Forward;
    }
    playback.holdTicks = holdTicksOf(playback.direction, options);
    if (options.seconds && isVideo(options.format)) {
        const std::int64_t inRound = playback.ticksInRound();
        playback.rounds =
            static_cast<int>(std::max<std::int64_t>(1, (ticksIn(*options.seconds, options) + inRound / 2) / inRound));
        const std::int64_t scaledTicks = 1000 * inRound * playback.rounds;
        const std::int64_t milliseconds = std::llround(1000 * *options.seconds);
        const std::int64_t divisor = std::gcd(scaledTicks, milliseconds);
        playback.rate = {scaledTicks / divisor, milliseconds / divisor};
    }
    return playback;
}

Result<void> play(const Film& film, const Playback& playback, const Job& job,
                  const std::function<bool(const Frame&, int ticks)>& visit) {
    const int passesInRound = playback.direction == Direction::ForwardAndBack ? 2 : 1;
    const int passes = passesInRound * playback.rounds;
    bool goesOn = true;
    for (int pass = 0; pass < passes && goesOn; ++pass) {
        const bool isWayBack = pass % passesInRound == 1;
        int index = 0;
        const auto show = [&](const Frame& frame) {
            // On the way back, the two ends have just been shown or are about to be.
            const bool isSkipped = isWayBack && (index == 0 || index == playback.frames - 1);
            goesOn = isSkipped || visit(frame, playback.ticksOf(index));
            ++index;
            return goesOn;
        };
        const Job part = job.part(static_cast<double>(pass) / passes, (pass + 1.0) / passes);
        const bool isBackward = isWayBack || playback.direction == Direction::Backward;
        if (Result<void> played = isBackward ? film.playBackward(part, show) : film.play(part, show); !played) {
            return played;
        }
    }
    return {};
}

} // namespace chromalife
