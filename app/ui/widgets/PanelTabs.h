#pragma once

#include <QWidget>

class QButtonGroup;
class QHBoxLayout;
class QStackedWidget;

namespace chromalife {

/// Shows one of several panels, below a row of their icons. Only the one shown is named, so the row never clips.
class PanelTabs : public QWidget {
    Q_OBJECT

public:
    PanelTabs();

    void addPanel(QWidget* panel, const QString& title, const QString& icon);
    QWidget* current() const;
    void setCurrent(QWidget& panel);
    /// Makes `panel` current, and asks to be shown.
    void reveal(QWidget& panel);

Q_SIGNALS:
    void currentChanged();
    void revealed();

private:
    QHBoxLayout* m_row;
    QButtonGroup* m_buttons;
    QStackedWidget* m_panels;
};

/// Brings `panel` into sight, if it is in a PanelTabs.
void revealPanel(QWidget& panel);

} // namespace chromalife
