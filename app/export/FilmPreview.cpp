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
    connect(&m_timer, &QTimer::timeout, this, [this] {
        m_index = (m_index + 1) % m_frames.size();
        update();
    });
}

void FilmPreview::play(const Film& film, const ExportOptions& options) {
    clear();
    m_frames.assign(film.keptFrames().begin(), film.keptFrames().end());
    // The labels of an SVG are only text, so the preview shows those of a PNG.
    ExportOptions drawn = options;
    drawn.format = ExportFormat::Png;
    ExportLayout layout = layoutOf(film, drawn);
    m_camera = layout.camera;
    m_labels = std::move(layout.labels);
    m_style = options.style;
    if (m_frames.size() > 1) {
        m_timer.start(1000 / options.framesPerSecond);
    }
}

void FilmPreview::clear() {
    m_timer.stop();
    m_frames.clear();
    m_index = 0;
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
    const Camera camera = shrunkToFit(m_camera, m_camera.scale > 1 ? room.expandedTo(largestDrawn) : room);
    const Frame& frame = m_frames[m_index];
    m_style.states = frame.states;
    QImage image = drawnImage(m_renderer, frame.cells, camera, m_style, frame.grid.area());
    paintLabels(image, m_labels, static_cast<double>(image.width()) / m_camera.size.width);
    if (image.width() > room.width() || image.height() > room.height()) {
        image = image.scaled(room, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    }
    image.setDevicePixelRatio(ratio);
    const QSize spare = size() - image.deviceIndependentSize().toSize();
    painter.drawImage(spare.width() / 2, spare.height() / 2, image);
}

} // namespace chromalife
