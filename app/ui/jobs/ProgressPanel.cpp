#include "app/ui/jobs/ProgressPanel.h"

#include "app/ui/widgets/PlainText.h"

#include <QAccessible>
#include <QApplication>
#include <QLabel>
#include <QMouseEvent>
#include <QProgressBar>
#include <QPushButton>
#include <QVBoxLayout>

namespace chromalife {

ProgressPanel::ProgressPanel(QWidget& window, const QString& text, const HeldInput::Hold& hold)
    : QFrame(&window), m_hold(hold), m_bar(new QProgressBar), m_cancel(new QPushButton(tr("Cancel (Esc)"))) {
    setObjectName("progress");
    setAccessibleName(text);
    setFrameShape(StyledPanel);
    setAutoFillBackground(true);
    QLabel* label = plainLabel(text);
    label->setWordWrap(true);
    m_bar->setRange(0, 0);
    m_bar->setAccessibleName(text);
    m_cancel->setFocusPolicy(Qt::NoFocus);
    connect(m_cancel, &QPushButton::clicked, this, [this] {
        m_cancel->setEnabled(false);
        Q_EMIT canceled();
    });
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 14, 16, 14);
    column->addWidget(label);
    column->addWidget(m_bar);
    column->addWidget(m_cancel, 0, Qt::AlignRight);
    place();
    show();
    raise();
    // The latest filter comes first, so this one sees input before it is held.
    qApp->installEventFilter(this);
    QAccessibleEvent alert{this, QAccessible::Alert};
    QAccessible::updateAccessibility(&alert);
}

void ProgressPanel::setPercent(int percent) {
    m_bar->setRange(0, 100);
    m_bar->setValue(percent);
}

void ProgressPanel::cancel() {
    m_cancel->click();
}

bool ProgressPanel::eventFilter(QObject* watched, QEvent* event) {
    if (watched == parent() && event->type() == QEvent::Resize) {
        place();
    }
    if (!watched->isWindowType() || !m_hold.isInEffect()) {
        return false;
    }
    if (event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
        cancel();
        return true;
    }
    const bool isPress = event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick;
    if (!isPress || watched != window()->windowHandle()) {
        return false;
    }
    const QPoint position = mapFromParent(static_cast<QMouseEvent*>(event)->position().toPoint());
    if (m_cancel->geometry().contains(position)) {
        cancel();
    }
    return rect().contains(position);
}

void ProgressPanel::place() {
    const QRect room = parentWidget()->rect();
    const int wanted = std::min(360, room.width());
    QRect frame{0, 0, wanted, heightForWidth(wanted)};
    frame.moveCenter(room.center());
    setGeometry(frame);
}

} // namespace chromalife
