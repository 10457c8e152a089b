#pragma once

#include <QWidget>

#include "core/rules/Grid.h"

class QComboBox;
class QSpinBox;

namespace chromalife {

constexpr int largestGridSide = 2'000'000'000;

/// Chooses a grid: its edges, size and shift.
class GridFields : public QWidget {
    Q_OBJECT

public:
    GridFields();

    /// May be one that cannot exist, such as a torus shifted both ways.
    Grid grid() const;
    void setGrid(const Grid& grid);

Q_SIGNALS:
    void changed();

private:
    std::optional<Edges> edges() const;
    void enableFields();

    QComboBox* m_edges;
    QSpinBox* m_width;
    QSpinBox* m_height;
    QSpinBox* m_shiftX;
    QSpinBox* m_shiftY;
};

} // namespace chromalife
