#pragma once

#include <QTimer>
#include <QWidget>

#include "core/export/Export.h"
#include "core/render/Renderer.h"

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
    std::vector<Frame> m_frames;
    std::size_t m_index = 0;
    Camera m_camera;
    Style m_style;
    std::vector<PlacedLabel> m_labels;
    Renderer m_renderer;
    QTimer m_timer;
};

} // namespace chromalife
