#include "app/common/files/RecentFiles.h"

#include <QDir>
#include <QSettings>

namespace chromalife {
namespace {

constexpr auto recentFilesKey = QLatin1String{"files/recent"};
constexpr int mostRecentFiles = 12;

} // namespace

QStringList recentFiles() {
    return QSettings{}.value(recentFilesKey).toStringList();
}

void rememberFile(const FilePath& path) {
    QStringList files = recentFiles();
    files.removeAll(path.stored());
    files.prepend(path.stored());
    QSettings{}.setValue(recentFilesKey, files.mid(0, mostRecentFiles));
}

void forgetRecentFiles() {
    QSettings{}.remove(recentFilesKey);
}

QString recentFolder() {
    const QStringList files = recentFiles();
    const QString latest = files.isEmpty() ? QString{} : FilePath::fromStored(files.front()).folder().text();
    return !latest.isEmpty() && QDir{latest}.exists() ? latest : QDir::homePath();
}

} // namespace chromalife
