#include "app/ui/widgets/Banner.h"

#include "app/ui/theme/Icons.h"
#include "app/ui/widgets/PlainText.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace chromalife {

Banner::Banner(QWidget* parent) : QFrame(parent), m_label(plainLabel()), m_layout(new QHBoxLayout(this)) {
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

void Banner::showText(const QString& text) {
    m_label->setText(text);
    show();
    m_layout->invalidate();
}

void Banner::addButton(QWidget* button) {
    button->setFocusPolicy(Qt::TabFocus);
    m_layout->insertWidget(m_layout->count() - 1, button);
}

int Banner::unwrappedWidth() const {
    return sizeHint().width() - m_label->sizeHint().width() + fontMetrics().size(0, m_label->text() + "  ").width();
}

} // namespace chromalife
