#include "app/ui/widgets/Banner.h"

#include "app/ui/theme/Icons.h"
#include "app/ui/widgets/PlainText.h"

#include <QEvent>
#include <QHBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace chromalife {

Banner::Banner() : m_label(plainLabel()), m_layout(new QHBoxLayout(this)) {
    setFrameShape(StyledPanel);
    setAutoFillBackground(true);
    m_label->setWordWrap(true);
    auto* close = new QToolButton;
    close->setIcon(themedIcon("close"));
    close->setAutoRaise(true);
    close->setFocusPolicy(Qt::TabFocus);
    close->setToolTip(tr("Dismiss"));
    close->setAccessibleName(tr("Dismiss"));
    connect(close, &QToolButton::clicked, this, [this] {
        hide();
        Q_EMIT dismissed();
    });
    m_layout->setContentsMargins(12, 5, 5, 5);
    m_layout->addWidget(m_label, 1);
    m_layout->addWidget(close);
    hide();
}

Banner::Banner(QWidget& over, Qt::Edge edge) : Banner() {
    m_edge = edge;
    setParent(&over);
    over.installEventFilter(this);
}

void Banner::showText(const QString& text) {
    m_label->setText(text);
    show();
    raise();
    m_layout->invalidate();
    if (m_edge) {
        place();
    }
}

void Banner::addButton(QWidget* button) {
    button->setFocusPolicy(Qt::TabFocus);
    m_layout->insertWidget(m_layout->count() - 1, button);
}

bool Banner::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        place();
    }
    return false;
}

void Banner::place() {
    constexpr int margin = 10;
    constexpr int widest = 760;
    const QSize room = parentWidget()->size();
    const int unwrapped =
        sizeHint().width() - m_label->sizeHint().width() + fontMetrics().size(0, m_label->text() + "  ").width();
    const int width = std::min({unwrapped, widest, room.width() - 2 * margin});
    const int height = heightForWidth(width);
    const bool isAtTop = m_edge == Qt::TopEdge;
    QRect box{(room.width() - width) / 2, isAtTop ? margin : room.height() - margin - height, width, height};
    for (const Banner* other : window()->findChildren<Banner*>()) {
        const QRect taken{parentWidget()->mapFromGlobal(other->mapToGlobal(QPoint{})), other->size()};
        if (other != this && other->m_edge == m_edge && other->isVisible() && taken.intersects(box)) {
            box.moveTop(isAtTop ? taken.bottom() + margin : taken.top() - margin - height);
        }
    }
    setGeometry(box);
}

} // namespace chromalife
