#include "app/ui/widgets/PlainText.h"

#include <QLabel>
#include <QRegularExpression>
#include <QTextDocument>

namespace chromalife {

QLabel* plainLabel(const QString& text) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

QString plainToolTip(const QString& text) {
    return text.isEmpty() ? text : Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

QString plainMenuText(QString text) {
    return text.replace('&', "&&").replace('\t', ' ');
}

QString withoutMnemonic(QString text) {
    // Chinese puts the mnemonic in parentheses after the text.
    static const QRegularExpression decoration{QStringLiteral(R"(\(&.\)|&(?!&)|[…:：]$)")};
    return text.remove(decoration);
}

} // namespace chromalife
