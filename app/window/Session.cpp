#include "app/window/Session.h"

#include "app/common/text/AnalysisText.h"
#include "app/file/Opener.h"
#include "app/ui/widgets/Screen.h"
#include "app/workspace/Workspace.h"
#include "core/library/Library.h"

#include <QMainWindow>
#include <QSettings>

namespace chromalife {
namespace {

constexpr auto geometryKey = QLatin1String{"session/geometry"};
constexpr auto layoutKey = QLatin1String{"session/layout"};
constexpr auto filesKey = QLatin1String{"session/files"};
constexpr auto currentKey = QLatin1String{"session/current"};

} // namespace

void storeSession(const QMainWindow& window, const Workspace& workspace) {
    QStringList files;
    for (const auto& tab : workspace.tabs()) {
        files.push_back(tab->document().path());
    }
    files.removeAll(QString{});
    QSettings settings;
    settings.setValue(geometryKey, window.saveGeometry());
    settings.setValue(layoutKey, window.saveState());
    settings.setValue(filesKey, files);
    settings.setValue(currentKey, workspace.document().path());
}

void restoreLayout(QMainWindow& window) {
    const QSettings settings;
    if (!window.restoreGeometry(settings.value(geometryKey).toByteArray())) {
        resizeWithinScreen(window, {1360, 850});
    }
    window.restoreState(settings.value(layoutKey).toByteArray());
}

void restoreTabs(Opener& opener) {
    const QSettings settings;
    if (!settings.contains(geometryKey)) {
        const Pattern welcome = welcomePattern();
        opener.openPattern(welcome).document().setCaption(libraryText(welcome.description.name));
    }
    for (const QString& path : settings.value(filesKey).toStringList()) {
        opener.reopenFile(path);
    }
    opener.showFile(settings.value(currentKey).toString());
}

} // namespace chromalife
