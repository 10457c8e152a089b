#include "app/window/Session.h"

#include "app/common/text/AnalysisText.h"
#include "app/file/Opener.h"
#include "app/ui/widgets/Screen.h"
#include "app/window/Panels.h"
#include "app/workspace/Workspace.h"
#include "core/library/Library.h"

#include <QLayout>
#include <QMainWindow>
#include <QSettings>

namespace chromalife {
namespace {

constexpr auto geometryKey = QLatin1String{"session/geometry"};
constexpr auto filesKey = QLatin1String{"session/files"};
constexpr auto currentKey = QLatin1String{"session/current"};

} // namespace

void storeSession(const QByteArray& geometry, const Layout& layout, const Workspace& workspace) {
    QStringList files;
    for (const auto& tab : workspace.tabs()) {
        files.push_back(tab->document().filePath().stored());
    }
    files.removeAll(QString{});
    QSettings settings;
    settings.setValue(geometryKey, geometry);
    layout.save();
    settings.setValue(filesKey, files);
    settings.setValue(currentKey, workspace.document().filePath().stored());
}

void restoreWindow(QMainWindow& window, Panels& panels) {
    const QSettings settings;
    if (!window.restoreGeometry(settings.value(geometryKey).toByteArray())) {
        resizeWithinScreen(window, {1440, 900});
    }
    // The splitters share out the room that they will have.
    window.layout()->activate();
    panels.arrange(Layout::load());
}

void restoreTabs(Opener& opener) {
    const QSettings settings;
    if (!settings.contains(geometryKey)) {
        const Pattern welcome = welcomePattern();
        opener.openPattern(welcome).document().setCaption(libraryText(welcome.description.name));
    }
    for (const QString& path : settings.value(filesKey).toStringList()) {
        opener.reopenFile(FilePath::fromStored(path));
    }
    opener.showFile(FilePath::fromStored(settings.value(currentKey).toString()));
}

} // namespace chromalife
