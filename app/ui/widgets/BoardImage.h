#pragma once

#include <QColor>
#include <QImage>

#include "core/render/Renderer.h"

namespace chromalife {

inline QColor toQColor(Color color) {
    return QColor::fromRgb(color.rgb());
}

inline Color toColor(const QColor& color) {
    return Color::fromRgb(color.rgb());
}

/// The pixels of an RGB32 image, for a Renderer to draw into.
std::span<Pixel> pixelsOf(QImage& image);

/// Draws `cells` on the grid with this area into a new image.
QImage drawnImage(Renderer& renderer, const Board& cells, const Camera& camera, const Style& style,
                  const Rect& gridArea);

/// A small picture of `frame`, or else of all live cells. `size` is in device-independent pixels.
QImage thumbnail(const Board& board, QSize size, qreal devicePixelRatio, const Rect& frame = {});
/// Likewise, with the states in the colors of this rule.
QImage thumbnail(const Board& board, const Rule& rule, QSize size, qreal devicePixelRatio, const Rect& frame = {});

/// In device-independent pixels.
constexpr int labelTextPixels = 13;

/// The size of labelImage() in device-independent pixels.
QSize labelSize(const QString& text);
/// A label's plain text on a plate, to be centered on its cell. Long lines wrap, and a very long text is cut short.
QImage labelImage(const QString& text, const Style& style, qreal devicePixelRatio);

} // namespace chromalife
