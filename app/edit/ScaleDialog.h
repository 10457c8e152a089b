#pragma once

#include "app/ui/dialogs/FormDialog.h"
#include "core/edit/Reshaping.h"

class QComboBox;
class QSpinBox;

namespace chromalife {

/// Asks by what whole factor to enlarge or shrink something with this box.
class ScaleDialog : public FormDialog {
    Q_OBJECT

public:
    ScaleDialog(const Rect& box, QWidget* parent);

    Reshaping reshaping() const;

private:
    bool enlarges() const;
    void showSize();

    Rect m_box;
    QSpinBox* m_factor;
    QComboBox* m_direction;
};

} // namespace chromalife
