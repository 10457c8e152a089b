#pragma once

#include <QStringList>
#include <QTranslator>

namespace chromalife {

/// The codes of the languages that the program has, such as "zh_CN".
QStringList availableLanguages();
/// The language's name for itself.
QString languageName(const QString& code);

/// While it lives, the program's and Qt's own texts are in one language.
class Language {
public:
    /// An empty code follows the system; any other also decides how numbers are written.
    explicit Language(const QString& code);

private:
    QTranslator m_program;
    QTranslator m_qt;
};

} // namespace chromalife
