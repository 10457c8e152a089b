#pragma once

#include "core/export/Layout.h"
#include "core/render/Renderer.h"

namespace chromalife {

/// Draws frames as an export shows them.
class FramePainter {
public:
    FramePainter(const Camera& camera, const Style& style, std::vector<PlacedLabel> labels = {});

    /// Valid until the next call.
    const Picture& paint(const Frame& frame);

private:
    void paintLabel(const PlacedLabel& label);

    Camera m_camera;
    Style m_style;
    std::vector<PlacedLabel> m_labels;
    Renderer m_renderer;
    Picture m_picture;
};

/// `over` has its alpha multiplied in.
constexpr Pixel composited(Pixel under, std::uint32_t over) {
    const std::uint32_t rest = 255 - (over >> 24);
    const auto channel = [&](int shift) {
        return std::min((over >> shift & 0xff) + ((under >> shift & 0xff) * rest + 127) / 255, 255U) << shift;
    };
    return 0xff000000 | channel(16) | channel(8) | channel(0);
}

} // namespace chromalife
