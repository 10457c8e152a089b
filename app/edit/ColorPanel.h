#pragma once

#include <QWidget>

class QButtonGroup;
class QLabel;
class QLayout;
class QLineEdit;

namespace chromalife {

class Swatch;
class SwatchGrid;
class Workspace;

/// Chooses the state and the colors that the tools paint in. Its window title says which of them the rule has.
class ColorPanel : public QWidget {
    Q_OBJECT

public:
    explicit ColorPanel(Workspace& workspace);

private:
    QLayout* makeModes();
    QLayout* makeEntry();
    void takeTypedColor();
    void showOptions();

    Workspace& m_workspace;
    QWidget* m_colors;
    QLabel* m_noColors;
    QButtonGroup* m_modes;
    Swatch* m_current;
    QLineEdit* m_code;
    SwatchGrid* m_palette;
    SwatchGrid* m_recent;
};

} // namespace chromalife
