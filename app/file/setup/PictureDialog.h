#pragma once

#include "app/common/files/FilePath.h"
#include "app/ui/dialogs/FormDialog.h"
#include "core/formats/Pattern.h"

class QComboBox;
class QSpinBox;

namespace chromalife {

/// Previews a picture as a board, while the user chooses its dead color and scale.
class PictureDialog : public FormDialog {
    Q_OBJECT

public:
    /// `plain` is the picture as read with the default options.
    PictureDialog(FilePath path, Pattern plain, QWidget* parent);

    const Pattern& pattern() const { return m_pattern; }

private:
    void addDeadColor(const QString& text, Color color);
    void chooseDeadColor(int index);
    void readAgain();
    void showPreview();

    FilePath m_path;
    Pattern m_pattern;
    QLabel* m_preview;
    QComboBox* m_deadColor;
    QSpinBox* m_scale;
    int m_deadColorIndex = 0; ///< To go back to if the user picks no other color after all.
};

} // namespace chromalife
