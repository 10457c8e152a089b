#pragma once

#include <QWidget>

#include "app/canvas/Palettes.h"

class QButtonGroup;
class QComboBox;
class QLabel;
class QLayout;
class QLineEdit;

namespace chromalife {

class Swatch;
class Workspace;

/// Chooses the state and the colors that the tools paint in. Its window title says which of them the rule has.
class ColorPanel : public QWidget {
    Q_OBJECT

public:
    explicit ColorPanel(Workspace& workspace);

private:
    QLayout* makeModes();
    QLayout* makeEntry();
    QLayout* makeSwatches(QList<Swatch*>& swatches, const QString& name, std::size_t count);
    void choosePalette(PaletteName chosen);
    void takeTypedColor();
    void showOptions();

    Workspace& m_workspace;
    QWidget* m_colors;
    QWidget* m_recentRow;
    QLabel* m_noColors;
    QButtonGroup* m_modes;
    Swatch* m_current;
    QLineEdit* m_code;
    QComboBox* m_palettes;
    QList<Swatch*> m_palette;
    QList<Swatch*> m_recent;
};

} // namespace chromalife
