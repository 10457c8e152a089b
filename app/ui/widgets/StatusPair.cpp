#include "app/ui/widgets/StatusPair.h"

#include <QBoxLayout>
#include <QEvent>

namespace chromalife {

StatusPair::StatusPair(QWidget* first, QWidget* second) : m_layout(new QBoxLayout(QBoxLayout::TopToBottom, this)) {
    m_layout->setContentsMargins({});
    m_layout->addWidget(first);
    m_layout->addWidget(second);
}

void StatusPair::showEvent(QShowEvent* /*event*/) {
    window()->installEventFilter(this);
    arrange();
}

bool StatusPair::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        arrange();
    }
    return false;
}

void StatusPair::arrange() {
    constexpr int leastWidthForOneRow = 1400;
    const bool isWide = window()->width() >= leastWidthForOneRow;
    m_layout->setDirection(isWide ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    m_layout->setSpacing(isWide ? 8 : 0);
}

} // namespace chromalife
