#pragma once

#include <QWidget>

#include "app/canvas/Palettes.h"

class QButtonGroup;
class QComboBox;
class QLayout;
class QLineEdit;

namespace chromalife {

class Swatch;
class Workspace;

/// Chooses what the painting tools paint in.
class ColorPanel : public QWidget {
    Q_OBJECT

public:
    explicit ColorPanel(Workspace& workspace);

private:
    QLayout* makeModes();
    QLayout* makeEntry();
    QLayout* makeSwatches(QList<Swatch*>& swatches, const QString& name, std::size_t count);
    void choosePalette(Palette chosen);
    void takeTypedColor();
    void showOptions();

    Workspace& m_workspace;
    QButtonGroup* m_modes;
    Swatch* m_current;
    QLineEdit* m_code;
    QComboBox* m_palettes;
    QList<Swatch*> m_palette;
    QList<Swatch*> m_recent;
};

} // namespace chromalife
