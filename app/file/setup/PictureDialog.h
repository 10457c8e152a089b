#pragma once

#include <QImage>

#include "app/ui/dialogs/FormDialog.h"
#include "core/formats/Formats.h"

class QComboBox;
class QSpinBox;

namespace chromalife {

/// Previews a picture as a board, while the user chooses its dead color and scale.
class PictureDialog : public FormDialog {
    Q_OBJECT

public:
    /// `plain` is the picture as read with the default options.
    PictureDialog(QString path, Reading plain, QWidget* parent);

    /// Lossy unless the options are the default ones.
    const Reading& reading() const { return m_reading; }

private:
    void addDeadColor(const QString& text, Color color);
    void chooseDeadColor(int index);
    void readAgain();
    void showPreview();

    QString m_path;
    Reading m_reading;
    QLabel* m_preview;
    QComboBox* m_deadColor;
    QSpinBox* m_scale;
    int m_deadColorIndex = 0; ///< To go back to if the user picks no other color after all.
};

} // namespace chromalife
