#include "app/ui/widgets/BoardImage.h"

#include <cmath>

namespace chromalife {

std::span<Pixel> pixelsOf(QImage& image) {
    return {reinterpret_cast<Pixel*>(image.bits()), static_cast<std::size_t>(image.sizeInBytes()) / sizeof(Pixel)};
}

QImage drawnImage(Renderer& renderer, const Board& cells, const Camera& camera, const Style& style,
                  const Rect& gridArea) {
    QImage image{camera.size.width, camera.size.height, QImage::Format_RGB32};
    renderer.draw(std::array{Layer{cells}}, camera, style, gridArea, pixelsOf(image));
    return image;
}

QImage thumbnail(const Board& board, QSize size, qreal devicePixelRatio, const Rect& frame) {
    QImage image{size * devicePixelRatio, QImage::Format_RGB32};
    image.setDevicePixelRatio(devicePixelRatio);
    Camera camera = Camera::fitting(frame.isEmpty() ? board.bounds() : frame, {image.width(), image.height()},
                                    3 * devicePixelRatio);
    if (camera.scale > 2) {
        // Whole pixels make small cells all alike, and a block should not fill the picture.
        const double largest = std::max(2, std::min(image.width(), image.height()) / 6);
        camera.scale = std::min(std::floor(camera.scale), largest);
    }
    Renderer{}.draw(std::array{Layer{board}}, camera, {Look::Dark, true, 5 * devicePixelRatio}, Rect::universe(),
                    pixelsOf(image));
    return image;
}

} // namespace chromalife
