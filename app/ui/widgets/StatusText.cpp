#include "app/ui/widgets/StatusText.h"

#include "app/ui/widgets/PlainText.h"

namespace chromalife {

StatusText::StatusText() {
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setFixedHeight(fontMetrics().lineSpacing() + fontMetrics().height());
}

void StatusText::setWordings(const QStringList& wordings) {
    if (wordings != m_wordings) {
        m_wordings = wordings;
        setText(fittingText());
        setToolTip(plainToolTip(wordings.value(0)));
        setAccessibleName(wordings.value(0));
    }
}

void StatusText::resizeEvent(QResizeEvent* event) {
    QLabel::resizeEvent(event);
    setText(fittingText());
}

QString StatusText::fittingText() const {
    const QFontMetrics metrics = fontMetrics();
    const int room = contentsRect().width();
    const auto joined = [](QString wording) { return wording.replace(u'\n', QStringLiteral(" · ")); };
    for (const QString& wording : m_wordings) {
        if (metrics.horizontalAdvance(joined(wording)) < room) {
            return joined(wording);
        }
    }
    for (const QString& wording : m_wordings) {
        if (metrics.size(0, wording).width() < room) {
            return wording;
        }
    }
    const auto fitsTwoLines = [&](const QString& text) {
        return metrics.boundingRect({0, 0, room, 0}, Qt::TextWordWrap, text).height() < 2.5 * metrics.lineSpacing();
    };
    for (const QString& wording : m_wordings) {
        if (fitsTwoLines(joined(wording))) {
            return joined(wording);
        }
    }
    const QString shortest = joined(m_wordings.value(m_wordings.size() - 1));
    QString text = shortest;
    // How much the break between the lines wastes depends on the words that are left.
    for (int length = 2 * room; length > 0 && !fitsTwoLines(text); length -= metrics.height()) {
        text = metrics.elidedText(shortest, Qt::ElideMiddle, length);
    }
    return text;
}

} // namespace chromalife
