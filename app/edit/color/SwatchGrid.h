#pragma once

#include <QScrollArea>

#include "core/base/Color.h"

#include <vector>

class QGridLayout;

namespace chromalife {

class Swatch;

/// Colors to click, ten to a row. Beyond a few rows it scrolls, and without colors it hides.
class SwatchGrid : public QScrollArea {
    Q_OBJECT

public:
    explicit SwatchGrid(const QString& name);

    /// `marked` is black for none.
    void showColors(const std::vector<Color>& colors, Color marked);

Q_SIGNALS:
    void clicked(chromalife::Color color);

private:
    QGridLayout* m_grid;
    QList<Swatch*> m_swatches;
};

} // namespace chromalife
