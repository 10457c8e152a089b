#include "core/export/FramePainter.h"

namespace chromalife {

FramePainter::FramePainter(const Camera& camera, const Style& style, std::vector<PlacedLabel> labels)
    : m_camera(camera), m_style(style), m_labels(std::move(labels)),
      m_picture{camera.size, std::vector<Pixel>(static_cast<std::size_t>(camera.size.width) * camera.size.height)} {}

const Picture& FramePainter::paint(const Frame& frame) {
    m_style.states = frame.states;
    m_renderer.draw(std::array{Layer{frame.cells}}, m_camera, m_style, frame.grid.area(), m_picture.pixels);
    for (const PlacedLabel& label : m_labels) {
        paintLabel(label);
    }
    return m_picture;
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
