#pragma once

#include "app/canvas/EditorOptions.h"
#include "app/ui/dialogs/FormDialog.h"

class QComboBox;
class QSpinBox;

namespace chromalife {

/// The settings of Randomize and Random Fill, with a sample.
class RandomFillDialog : public FormDialog {
    Q_OBJECT

public:
    RandomFillDialog(EditorOptions options, QWidget* parent);

    EditorOptions options() const;

private:
    void showSample();

    EditorOptions m_before;
    QSpinBox* m_density;
    QComboBox* m_colors;
    QComboBox* m_symmetry;
    QLabel* m_sample;
};

} // namespace chromalife
