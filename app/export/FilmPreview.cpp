#include "app/export/FilmPreview.h"

#include "app/ui/widgets/BoardImage.h"

#include <QPainter>

#include <cmath>

namespace chromalife {
namespace {

constexpr QSize largestDrawn{2048, 2048};

Camera shrunkToFit(Camera camera, QSizeF room) {
    double factor = std::min({1.0, room.width() / camera.size.width, room.height() / camera.size.height});
    if (camera.scale * factor >= 3) {
        // Whole pixels keep the cells all alike.
        factor = std::floor(camera.scale * factor) / camera.scale;
    }
    const auto shrunk = [&](int pixels) { return std::max(1, qRound(pixels * factor)); };
    return {{shrunk(camera.size.width), shrunk(camera.size.height)},
            std::max(camera.scale * factor, Camera::minScale),
            camera.x,
            camera.y};
}

QBrush checkerboard() {
    constexpr int square = 8;
    QImage tile{2, 2, QImage::Format_RGB32};
    tile.fill(QColor{70, 72, 78});
    tile.setPixelColor(0, 0, QColor{92, 95, 102});
    tile.setPixelColor(1, 1, QColor{92, 95, 102});
    return tile.scaled(2 * square, 2 * square);
}

void paintLabels(QImage& image, std::span<const PlacedLabel> labels, double scale) {
    QPainter painter{&image};
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.scale(scale, scale);
    for (const auto& [text, left, top, picture] : labels) {
        painter.drawImage(left, top,
                          QImage{reinterpret_cast<const uchar*>(picture.pixels.data()), picture.size.width,
                                 picture.size.height, QImage::Format_ARGB32_Premultiplied});
    }
}

} // namespace

FilmPreview::FilmPreview() {
    setAccessibleName(tr("Preview"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, [this] { showFrame((m_position + 1) % m_order.size()); });
}

void FilmPreview::play(const Film& film, const ExportOptions& options) {
    clear();
    m_frames.assign(film.keptFrames().begin(), film.keptFrames().end());
    m_options = options;
    // The labels of an SVG are only text, so the preview shows those of a PNG.
    if (options.format == ExportFormat::Svg) {
        m_options.format = ExportFormat::Png;
        m_options.size.reset();
    }
    m_layout = layoutOf(film, m_options);
    m_playback = playbackOf(film, m_options);
    m_playback.frames = static_cast<int>(m_frames.size());
    m_order = m_playback.order();
    showFrame(0);
}

void FilmPreview::showFrame(std::size_t position) {
    m_position = position;
    if (m_order.size() > 1) {
        const auto [ticks, seconds] = m_playback.rate;
        m_timer.start(static_cast<int>(1000 * seconds * m_playback.ticksOf(m_order[position]) / ticks));
    }
    update();
}

void FilmPreview::clear() {
    m_timer.stop();
    m_frames.clear();
    m_painter.reset();
    update();
}

void FilmPreview::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter{this};
    // A middle gray, against which both styles show their edges.
    painter.fillRect(rect(), QColor{112, 115, 122});
    if (m_frames.empty()) {
        return;
    }
    constexpr int border = 8;
    const qreal ratio = devicePixelRatioF();
    const QSize room = size().shrunkBy({border, border, border, border}) * ratio;
    // Cells of several pixels are drawn large and then reduced, as a viewer would, which keeps the grid lines.
    const Camera& full = m_layout.camera;
    const Camera camera = shrunkToFit(full, full.scale > 1 ? room.expandedTo(largestDrawn) : room);
    if (std::exchange(m_paintedCamera, camera) != camera || !m_painter) {
        m_painter = std::make_unique<FramePainter>(camera, frameStyleOf(m_options), m_options.isTransparent);
    }
    QImage image{camera.size.width, camera.size.height, QImage::Format_ARGB32_Premultiplied};
    std::ranges::copy(m_painter->paint(m_frames[m_order[m_position]]).pixels, pixelsOf(image).begin());
    paintLabels(image, m_layout.labels, static_cast<double>(image.width()) / full.size.width);
    if (image.width() > room.width() || image.height() > room.height()) {
        image = image.scaled(room, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    }
    image.setDevicePixelRatio(ratio);
    const QSize spare = size() - image.deviceIndependentSize().toSize();
    const QRect place{QPoint{spare.width() / 2, spare.height() / 2}, size() - spare};
    if (m_options.isTransparent) {
        painter.fillRect(place, checkerboard());
    }
    painter.drawImage(place.topLeft(), image);
}

} // namespace chromalife
