#include "app/common/text/TimeText.h"

#include "app/common/text/Numbers.h"
#include "core/rules/RuleText.h"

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

QString branchName(const Branch& branch) {
    return branch.name.empty()
               ? QCoreApplication::translate("TimeText", "Branch %1").arg(static_cast<int>(branch.number))
               : QString::fromStdString(branch.name);
}

QString editText(const Edit& edit) {
    const Change& change = edit.change;
    if (change.replacesBoard) {
        return QCoreApplication::translate("TimeText", "Whole board");
    }
    QStringList parts;
    if (change.rule || change.grid) {
        parts.push_back(QString::fromStdString(ruleText(edit.rule, edit.grid)));
    }
    if (change.mutation) {
        parts.push_back(
            edit.mutation.isOn()
                ? QCoreApplication::translate("TimeText", "Mutation %L1%").arg(edit.mutation.probability * 100)
                : QCoreApplication::translate("TimeText", "Mutation off"));
    }
    if (!change.drawn.isEmpty()) {
        parts.push_back(QCoreApplication::translate("TimeText", "%1 drawn").arg(localized(change.drawn.population())));
    }
    if (!change.erased.isEmpty()) {
        parts.push_back(
            QCoreApplication::translate("TimeText", "%1 erased").arg(localized(change.erased.population())));
    }
    return parts.join(QLatin1String{", "});
}

} // namespace chromalife
