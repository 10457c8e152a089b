#include "app/ui/widgets/BoardImage.h"

#include "core/rules/Rule.h"

#include <QFontMetrics>
#include <QPainter>

#include <cmath>

namespace chromalife {
namespace {

constexpr QMargins labelPadding{6, 2, 6, 2};
constexpr QRect labelRoom{0, 0, 320, 240};
constexpr int labelFlags = Qt::AlignHCenter | Qt::AlignTop | Qt::TextWordWrap;

QFont labelFont() {
    QFont font;
    font.setPixelSize(labelTextPixels);
    return font;
}

QString shownPartOfLabel(const QString& text) {
    constexpr qsizetype longest = 500;
    return text.size() <= longest ? text : text.first(longest) + u'…';
}

/// A word that is wider than a label has to be broken.
int labelFlagsFor(const QString& shown) {
    const bool fits = QFontMetrics{labelFont()}.boundingRect(labelRoom, labelFlags, shown).width() <= labelRoom.width();
    return fits ? labelFlags : labelFlags | Qt::TextWrapAnywhere;
}

} // namespace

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
    return thumbnail(board, Rule{}, size, devicePixelRatio, frame);
}

QImage thumbnail(const Board& board, const Rule& rule, QSize size, qreal devicePixelRatio, const Rect& frame) {
    QImage image{size * devicePixelRatio, QImage::Format_RGB32};
    image.setDevicePixelRatio(devicePixelRatio);
    Camera camera = Camera::fitting(frame.isEmpty() ? board.bounds() : frame, {image.width(), image.height()},
                                    3 * devicePixelRatio);
    if (camera.scale > 2) {
        // Whole pixels make small cells all alike, and a block should not fill the picture.
        const double largest = std::max(2, std::min(image.width(), image.height()) / 6);
        camera.scale = std::min(std::floor(camera.scale), largest);
    }
    const Style style = Style{Look::Dark, true, 5 * devicePixelRatio}.showing(rule, board);
    Renderer{}.draw(std::array{Layer{board}}, camera, style, Rect::universe(), pixelsOf(image));
    return image;
}

QSize labelSize(const QString& text) {
    const QString shown = shownPartOfLabel(text);
    const QSize size = QFontMetrics{labelFont()}.boundingRect(labelRoom, labelFlagsFor(shown), shown).size();
    return size.boundedTo(labelRoom.size()).grownBy(labelPadding);
}

QImage labelImage(const QString& text, const Style& style, qreal devicePixelRatio) {
    const QRect plate{{}, labelSize(text)};
    QImage image{plate.size() * devicePixelRatio, QImage::Format_ARGB32_Premultiplied};
    image.setDevicePixelRatio(devicePixelRatio);
    image.fill(Qt::transparent);
    QColor fill = toQColor(style.labelPlate());
    fill.setAlphaF(0.88F);
    QColor edge = toQColor(style.labelText());
    edge.setAlphaF(0.35F);

    QPainter painter{&image};
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(edge);
    painter.setBrush(fill);
    painter.drawRoundedRect(QRectF{plate}.adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    painter.setFont(labelFont());
    painter.setPen(toQColor(style.labelText()));
    const QString shown = shownPartOfLabel(text);
    // Wider than the text, so that rounding cannot wrap it differently from how it was measured.
    painter.drawText(plate.marginsRemoved(labelPadding).adjusted(-1, 0, 1, 0), labelFlagsFor(shown), shown);
    painter.end();
    return image;
}

} // namespace chromalife
