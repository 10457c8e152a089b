#include "app/common/text/TimeText.h"

#include "app/common/text/Numbers.h"

#include <QCoreApplication>

namespace chromalife {

QString superscript(int number) {
    const QString raisedDigits = QStringLiteral("⁰¹²³⁴⁵⁶⁷⁸⁹");
    QString text = QString::number(number);
    for (QChar& digit : text) {
        digit = raisedDigits[digit.digitValue()];
    }
    return text;
}

QString settlingText(const Settling& settling, const Mutation& mutation) {
    const QString since = localized(settling.since);
    if (settling.isExtinct) {
        return QCoreApplication::translate("TimeText", "Everything died out at generation %1.").arg(since);
    }
    const QString text = mutation.isOn()
                             ? QCoreApplication::translate(
                                   "TimeText", "Settled at generation %1 with period %2, until the next mutation.")
                             : QCoreApplication::translate("TimeText", "Settled at generation %1 with period %2.");
    return text.arg(since, localized(settling.period));
}

} // namespace chromalife
