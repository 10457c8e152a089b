#include "core/export/FramePainter.h"

#include <cmath>

namespace chromalife {

FramePainter::FramePainter(const Camera& camera, const Style& style, bool isTransparent,
                           std::vector<PlacedLabel> labels)
    : m_camera(camera), m_style(style), m_isTransparent(isTransparent), m_labels(std::move(labels)),
      m_picture{camera.size, std::vector<Pixel>(static_cast<std::size_t>(camera.size.width) * camera.size.height)},
      m_onWhite(isTransparent ? m_picture.pixels.size() : 0) {
    if (isTransparent) {
        m_style.backdrop = Color{};
    }
}

const Picture& FramePainter::paint(const Frame& frame) {
    std::vector<Layer> layers;
    for (const Board& earlier : frame.earlier) {
        constexpr double newestOpacity = 0.34;
        constexpr double fading = 0.72;
        const auto age = static_cast<double>(frame.earlier.size() - 1 - layers.size());
        layers.push_back({earlier, newestOpacity * std::pow(fading, age)});
    }
    layers.push_back({frame.cells});
    m_style.states = frame.states;
    m_renderer.draw(layers, m_camera, m_style, frame.grid.area(), m_picture.pixels);
    if (m_isTransparent) {
        findAlpha(layers, frame.grid.area());
    }
    for (const PlacedLabel& label : m_labels) {
        paintLabel(label);
    }
    return m_picture;
}

const Picture& FramePainter::paintStraight(const Frame& frame) {
    paint(frame);
    for (Pixel& pixel : m_isTransparent ? std::span{m_picture.pixels} : std::span<Pixel>{}) {
        if (const std::uint32_t alpha = pixel >> 24; alpha != 0 && alpha != 255) {
            const auto channel = [&](int shift) {
                return std::min((pixel >> shift & 0xff) * 255 / alpha, 255U) << shift;
            };
            pixel = alpha << 24 | channel(16) | channel(8) | channel(0);
        }
    }
    return m_picture;
}

void FramePainter::findAlpha(std::span<const Layer> layers, const Rect& gridArea) {
    Style onWhite = m_style;
    onWhite.backdrop = Color::white();
    m_rendererOnWhite.draw(layers, m_camera, onWhite, gridArea, m_onWhite);
    for (std::size_t index = 0; index < m_onWhite.size(); ++index) {
        const Color color = Color::fromRgb(m_picture.pixels[index]);
        const int seenThrough = Color::fromRgb(m_onWhite[index]).green() - color.green();
        const int alpha = std::max({255 - std::max(0, seenThrough), color.red(), color.green(), color.blue()});
        m_picture.pixels[index] = static_cast<Pixel>(alpha) << 24 | color.rgb();
    }
}

void FramePainter::paintLabel(const PlacedLabel& label) {
    const auto& [size, pixels] = label.picture;
    const Rect box = Rect::ofSize({label.left, label.top}, size.width, size.height)
                         .intersected(Rect::ofSize({}, m_picture.size.width, m_picture.size.height));
    for (Coordinate y = box.top; y <= box.bottom; ++y) {
        for (Coordinate x = box.left; x <= box.right; ++x) {
            Pixel& pixel = m_picture.pixels[y * m_picture.size.width + x];
            pixel = composited(pixel, pixels[(y - label.top) * size.width + x - label.left]);
        }
    }
}

} // namespace chromalife
