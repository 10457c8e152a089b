#pragma once

#include "core/export/Layout.h"
#include "core/render/Renderer.h"

namespace chromalife {

/// Draws frames as an export shows them.
class FramePainter {
public:
    FramePainter(const Camera& camera, const Style& style, bool isTransparent = false,
                 std::vector<PlacedLabel> labels = {});

    /// Valid until the next call. Its alpha is multiplied in.
    const Picture& paint(const Frame& frame);
    /// Likewise, with the alpha apart, as files hold it.
    const Picture& paintStraight(const Frame& frame);

private:
    /// Gives m_picture, which is drawn on black, the alpha that its difference from the same on white shows.
    void findAlpha(std::span<const Layer> layers, const Rect& gridArea);
    void paintLabel(const PlacedLabel& label);

    Camera m_camera;
    Style m_style;
    bool m_isTransparent;
    std::vector<PlacedLabel> m_labels;
    Renderer m_renderer;
    Picture m_picture;
    Renderer m_rendererOnWhite;
    std::vector<Pixel> m_onWhite;
};

/// Both have their alpha multiplied in.
constexpr Pixel composited(Pixel under, Pixel over) {
    const std::uint32_t rest = 255 - (over >> 24);
    const auto channel = [&](int shift) {
        return std::min((over >> shift & 0xff) + ((under >> shift & 0xff) * rest + 127) / 255, 255U) << shift;
    };
    return channel(24) | channel(16) | channel(8) | channel(0);
}

} // namespace chromalife
