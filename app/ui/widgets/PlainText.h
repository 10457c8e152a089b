#pragma once

#include <QString>

class QLabel;

// Qt guesses at markup in labels and tips, and reads '&' in menus and tabs. These keep users' text as it is.
namespace chromalife {

QLabel* plainLabel(const QString& text = {});
QString plainToolTip(const QString& text);
QString plainMenuText(QString text);

/// The text of a label or command without its mnemonic and its closing colon or ellipsis.
QString withoutMnemonic(QString text);

} // namespace chromalife
