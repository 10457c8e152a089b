#pragma once

#include "app/ui/dialogs/FormDialog.h"
#include "core/board/Geometry.h"

#include <optional>

class QLineEdit;

namespace chromalife {

class GoToCellDialog : public FormDialog {
    Q_OBJECT

public:
    GoToCellDialog(Point start, const Rect& allowed, QWidget* parent);

    /// Empty while the fields hold no allowed cell.
    std::optional<Point> cell() const;

private:
    void check();

    Rect m_allowed;
    QLineEdit* m_x;
    QLineEdit* m_y;
};

} // namespace chromalife
