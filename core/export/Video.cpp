#include "core/export/Video.h"

#include "core/export/FramePainter.h"
#include "core/export/Playback.h"

namespace chromalife {

Result<void> paintVideo(const Film& film, const ExportOptions& options, const Job& job,
                        const std::function<bool(std::span<const Pixel>)>& visit) {
    ExportLayout layout = layoutOf(film, options);
    FramePainter painter{layout.camera, frameStyleOf(options), options.isTransparent, std::move(layout.labels)};
    return play(film, playbackOf(film, options), job, [&](const Frame& frame, int ticks) {
        const Picture& picture = painter.paintStraight(frame);
        for (int tick = 0; tick < ticks; ++tick) {
            if (!visit(picture.pixels)) {
                return false;
            }
        }
        return true;
    });
}

} // namespace chromalife
