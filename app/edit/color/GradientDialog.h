#pragma once

#include "app/ui/dialogs/FormDialog.h"
#include "app/ui/widgets/Swatch.h"

namespace chromalife {

/// Asks for the two ends of a gradient.
class GradientDialog : public FormDialog {
    Q_OBJECT

public:
    GradientDialog(Color start, QWidget* parent);

    Color first() const { return m_first->color(); }
    Color last() const { return m_last->color(); }

private:
    void showSample();

    Swatch* m_first;
    Swatch* m_last;
    QLabel* m_sample;
};

} // namespace chromalife
