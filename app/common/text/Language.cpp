#include "app/common/text/Language.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>

namespace chromalife {
namespace {

constexpr auto catalogFolder = QLatin1String{":/i18n"};
constexpr auto prefix = QLatin1String{"chromalife_"};

/// The first of the user's languages that the program has, or English.
QString bestLanguage(const QLocale& locale) {
    const QStringList available = availableLanguages();
    for (const QString& name : locale.uiLanguages()) {
        const QLocale wanted{name};
        for (const QString& code : available) {
            if (QLocale{code}.language() == wanted.language() && QLocale{code}.script() == wanted.script()) {
                return code;
            }
        }
    }
    return "en";
}

} // namespace

QStringList availableLanguages() {
    QStringList codes;
    // The folder holds nothing else, and a name filter would compile a regular expression at every start.
    for (const QFileInfo& file : QDir{catalogFolder}.entryInfoList()) {
        codes.push_back(file.baseName().mid(prefix.size()));
    }
    return codes;
}

QString languageName(const QString& code) {
    //: Not the word for English, but the name of this translation's language in that language.
    const char* ownName = QT_TRANSLATE_NOOP("Language", "English");
    QTranslator translator;
    const QString name =
        translator.load(prefix + code, catalogFolder) ? translator.translate("Language", ownName) : QString{};
    return name.isEmpty() ? QString::fromUtf8(ownName) : name;
}

Language::Language(const QString& code) {
    QLocale::setDefault(code.isEmpty() ? QLocale::system() : QLocale{code});
    const QString chosen = bestLanguage(QLocale{});
    if (m_program.load(prefix + chosen, catalogFolder)) {
        QCoreApplication::installTranslator(&m_program);
    }
    if (m_qt.load("qtbase_" + chosen, QLibraryInfo::path(QLibraryInfo::TranslationsPath))) {
        QCoreApplication::installTranslator(&m_qt);
    }
}

} // namespace chromalife
