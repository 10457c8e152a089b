#include "app/preferences/Preferences.h"

#include "app/common/text/Language.h"

#include <QGuiApplication>
#include <QIcon>
#include <QSettings>

namespace chromalife {
namespace {

constexpr int settingsVersion = 1;

QStringList themeNames() {
    return {"system", "light", "dark"};
}

} // namespace

Preferences Preferences::load() {
    const QSettings settings;
    Preferences loaded;
    loaded.theme = static_cast<Theme>(std::max<qsizetype>(0, themeNames().indexOf(settings.value("theme").toString())));
    if (const QString stored = settings.value("language").toString(); availableLanguages().contains(stored)) {
        loaded.language = stored;
    }
    if (const int stored = settings.value("memoryMegabytes").toInt(); stored >= leastMegabytes) {
        loaded.memory = megabytes(std::min(stored, mostMegabytes));
    }
    return loaded;
}

void Preferences::save() const {
    const Preferences stored = load();
    QSettings settings;
    if (theme != stored.theme) {
        settings.setValue("theme", themeNames().at(static_cast<int>(theme)));
    }
    if (language != stored.language) {
        settings.setValue("language", language);
    }
    if (memory != stored.memory) {
        settings.setValue("memoryMegabytes", static_cast<int>(memory / megabytes(1)));
    }
}

void setUpApplication() {
    QCoreApplication::setOrganizationName("chromalife");
    QCoreApplication::setApplicationName("chromalife");
    QCoreApplication::setApplicationVersion(CHROMALIFE_VERSION);
    QGuiApplication::setApplicationDisplayName("Chromalife");
    QGuiApplication::setDesktopFileName("chromalife");
    QGuiApplication::setWindowIcon(QIcon{":/chromalife.svg"});
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings settings;
    if (!settings.contains("version")) {
        settings.setValue("version", settingsVersion);
    }
}

} // namespace chromalife
