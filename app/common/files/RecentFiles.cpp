#include "app/common/files/RecentFiles.h"

#include <QDir>
#include <QSettings>

namespace chromalife {
namespace {

constexpr auto key = QLatin1String{"files/recent"};
constexpr int kept = 12;

} // namespace

QStringList recentFiles() {
    return QSettings{}.value(key).toStringList();
}

void rememberFile(const QString& path) {
    QStringList files = recentFiles();
    files.removeAll(path);
    files.prepend(path);
    QSettings{}.setValue(key, files.mid(0, kept));
}

void forgetRecentFiles() {
    QSettings{}.remove(key);
}

QString recentFolder() {
    const QStringList files = recentFiles();
    return files.isEmpty() ? QDir::homePath() : QFileInfo{files.front()}.absolutePath();
}

} // namespace chromalife
