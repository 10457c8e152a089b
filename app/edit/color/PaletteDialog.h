#pragma once

#include "app/canvas/Palettes.h"
#include "app/ui/dialogs/FormDialog.h"

class QLineEdit;
class QListWidget;
class QListWidgetItem;

namespace chromalife {

/// Edits the name and the colors of a palette.
class PaletteDialog : public FormDialog {
    Q_OBJECT

public:
    PaletteDialog(const OwnPalette& start, QWidget* parent);

    OwnPalette edited() const;

private:
    QLayout* makeButtons();
    void add();
    void change(QListWidgetItem* entry);
    void check();

    QString m_path;
    QLineEdit* m_name;
    QListWidget* m_colors;
};

} // namespace chromalife
