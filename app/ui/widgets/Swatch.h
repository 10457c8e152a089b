#pragma once

#include <QAbstractButton>

#include "core/board/Color.h"

#include <optional>

namespace chromalife {

/// A button that shows a color. A click leaves the focus where it is.
class Swatch : public QAbstractButton {
    Q_OBJECT

public:
    explicit Swatch(QWidget* parent = nullptr);

    Color color() const { return m_color; }
    /// With black it is an empty place, and disabled.
    void setColor(Color color);
    void setMarked(bool isMarked);

    QSize sizeHint() const override { return {24, 22}; }
    QSize minimumSizeHint() const override { return {14, 22}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Color m_color;
    bool m_isMarked = false;
};

/// A square with a rim, which keeps its color when its item is selected.
QIcon colorIcon(Color color, Color rim, QSize size);

/// The full picker. It does not take black, which is the color of dead cells.
std::optional<Color> askForColor(Color start, QWidget* parent);

} // namespace chromalife
