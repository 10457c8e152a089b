#pragma once

#include <QCoreApplication>
#include <QLabel>

#include "core/rules/World.h"

namespace chromalife {

/// Says what will become of a cell, and why.
class CellTip : public QLabel {
    Q_DECLARE_TR_FUNCTIONS(CellTip)

public:
    explicit CellTip(QWidget* parent);

    /// Shows itself beside `place`, within its parent.
    void explain(const World& world, Point cell, QPoint place, double cellPixels);
};

} // namespace chromalife
