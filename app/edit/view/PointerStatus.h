#pragma once

#include <QWidget>

class QLabel;

namespace chromalife {

class Tab;
class Workspace;

/// For the status bar: the size of a selection or shape, the cell under the pointer, its state and color, and the zoom.
class PointerStatus : public QWidget {
    Q_OBJECT

public:
    explicit PointerStatus(Workspace& workspace);

private:
    QLabel* makeLabel(const QString& name, const QString& usualText);
    void showFor(Tab& tab);

    QLabel* m_size = nullptr;
    QLabel* m_place = nullptr;
    QLabel* m_rowAndColumn = nullptr;
    QLabel* m_color = nullptr;
    QLabel* m_zoom = nullptr;
};

} // namespace chromalife
