#pragma once

#include <QTimer>
#include <QWidget>

#include "core/export/FramePainter.h"
#include "core/export/Playback.h"

namespace chromalife {

/// Plays an export as it will look: at its true size, or smaller where that does not fit.
class FilmPreview : public QWidget {
    Q_OBJECT

public:
    FilmPreview();

    /// The export must be within the limits.
    void play(const Film& film, const ExportOptions& options);
    void clear();

    QSize sizeHint() const override { return {520, 400}; }
    QSize minimumSizeHint() const override { return {240, 180}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void showFrame(std::size_t position);

    std::vector<Frame> m_frames;
    Playback m_playback;
    std::vector<int> m_order;
    std::size_t m_position = 0; ///< In m_order.
    ExportOptions m_options;
    ExportLayout m_layout;
    Camera m_paintedCamera;
    std::unique_ptr<FramePainter> m_painter; ///< For m_paintedCamera.
    QTimer m_timer;
};

} // namespace chromalife
