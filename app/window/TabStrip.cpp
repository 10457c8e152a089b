#include "app/window/TabStrip.h"

#include "app/ui/theme/Icons.h"
#include "app/ui/widgets/PlainText.h"
#include "app/workspace/Workspace.h"

#include <QDir>
#include <QMouseEvent>
#include <QToolButton>

namespace chromalife {

TabStrip::TabStrip(Workspace& workspace) : m_workspace(workspace) {
    setAccessibleName(tr("Open documents"));
    setAutoHide(true);
    setDocumentMode(true);
    setDrawBase(false);
    setExpanding(false);
    setMovable(true);
    setElideMode(Qt::ElideMiddle);
    setFocusPolicy(Qt::NoFocus);
    for (const auto& tab : workspace.tabs()) {
        add(*tab);
    }
    connect(&workspace, &Workspace::opened, this, [this](Tab* tab) { add(*tab); });
    connect(&workspace, &Workspace::aboutToClose, this, [this](Tab* tab) {
        const QSignalBlocker silence{this};
        letGo();
        removeTab(m_workspace.indexOf(*tab));
    });
    workspace.followCurrent(this, [this](Tab& tab, QObject* /*scope*/) { setCurrentIndex(m_workspace.indexOf(tab)); });
    connect(&workspace, &Workspace::moveRequested, this, &QTabBar::moveTab);
    connect(this, &QTabBar::tabMoved, &workspace, &Workspace::move);
    connect(this, &QTabBar::currentChanged, this,
            [this](int index) { m_workspace.setCurrent(*m_workspace.tabs().at(index)); });
}

void TabStrip::add(Tab& tab) {
    auto* close = new QToolButton;
    close->setIcon(themedIcon("close"));
    close->setIconSize({12, 12});
    close->setAutoRaise(true);
    close->setFocusPolicy(Qt::NoFocus);
    close->setToolTip(tr("Close"));
    close->setAccessibleName(tr("Close"));
    connect(close, &QToolButton::clicked, &tab.document(), [this, &tab] { Q_EMIT closeRequested(&tab); });
    setTabButton(addTab({}), RightSide, close);
    connect(&tab.document(), &Document::statusChanged, this, [this, &tab] { showTitle(tab); });
    showTitle(tab);
}

/// Qt 6.4 remembers a pressed tab by its index, and crashes if a key closes a tab before the drag begins.
void TabStrip::letGo() {
    const QPointF outside{-1, -1};
    QMouseEvent release{QEvent::MouseButtonRelease, outside, outside, Qt::LeftButton, Qt::NoButton, Qt::NoModifier};
    QTabBar::mouseReleaseEvent(&release);
}

void TabStrip::showTitle(Tab& tab) {
    const Document& document = tab.document();
    const int index = m_workspace.indexOf(tab);
    setTabText(index, plainMenuText(document.title()) + (document.isModified() ? QStringLiteral(" •") : QString{}));
    setTabToolTip(index, plainToolTip(QDir::toNativeSeparators(document.filePath().text())));
}

QSize TabStrip::tabSizeHint(int index) const {
    return QTabBar::tabSizeHint(index).boundedTo({260, QWIDGETSIZE_MAX});
}

void TabStrip::mouseReleaseEvent(QMouseEvent* event) {
    const int index = tabAt(event->position().toPoint());
    if (event->button() == Qt::MiddleButton && index >= 0) {
        Q_EMIT closeRequested(m_workspace.tabs().at(index).get());
    } else {
        QTabBar::mouseReleaseEvent(event);
    }
}

} // namespace chromalife
