#include "app/ui/widgets/PanelTabs.h"

#include "app/ui/theme/Icons.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QStackedWidget>
#include <QToolButton>

namespace chromalife {

PanelTabs::PanelTabs() : m_row(new QHBoxLayout), m_buttons(new QButtonGroup(this)), m_panels(new QStackedWidget) {
    m_row->setContentsMargins(6, 4, 6, 0);
    m_row->setSpacing(0);
    m_row->addStretch();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(m_row);
    column->addWidget(m_panels, 1);
    connect(m_buttons, &QButtonGroup::idClicked, m_panels, &QStackedWidget::setCurrentIndex);
    connect(m_panels, &QStackedWidget::currentChanged, this, [this](int index) {
        for (QAbstractButton* button : m_buttons->buttons()) {
            const bool isCurrent = m_buttons->id(button) == index;
            button->setChecked(isCurrent);
            static_cast<QToolButton*>(button)->setToolButtonStyle(isCurrent ? Qt::ToolButtonTextBesideIcon
                                                                            : Qt::ToolButtonIconOnly);
        }
        if (index >= 0) {
            Q_EMIT currentChanged();
        }
    });
}

void PanelTabs::addPanel(QWidget* panel, const QString& title, const QString& icon) {
    auto* button = new QToolButton;
    button->setText(title);
    button->setToolTip(title);
    button->setIcon(themedIcon(icon));
    button->setIconSize({20, 20});
    button->setAutoRaise(true);
    button->setCheckable(true);
    button->setFocusPolicy(Qt::TabFocus);
    m_row->insertWidget(m_panels->count(), button);
    m_buttons->addButton(button, m_panels->count());
    m_panels->addWidget(panel);
}

QWidget* PanelTabs::current() const {
    return m_panels->currentWidget();
}

void PanelTabs::setCurrent(QWidget& panel) {
    m_panels->setCurrentWidget(&panel);
}

void PanelTabs::reveal(QWidget& panel) {
    setCurrent(panel);
    Q_EMIT revealed();
}

void revealPanel(QWidget& panel) {
    if (auto* tabs = qobject_cast<PanelTabs*>(panel.parent() ? panel.parent()->parent() : nullptr)) {
        tabs->reveal(panel);
    }
}

} // namespace chromalife
