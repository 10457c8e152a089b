#include "app/file/recovery/RecoveryFolder.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace chromalife {

QString RecoveryFolder::usualRoot() {
    return QDir{QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)}.filePath("recovery");
}

std::shared_ptr<RecoveryFolder> RecoveryFolder::fresh(const QString& root) {
    return std::make_shared<RecoveryFolder>(QDir{root}.filePath(QUuid::createUuid().toString(QUuid::WithoutBraces)));
}

std::vector<std::shared_ptr<RecoveryFolder>> RecoveryFolder::abandoned(const QString& root) {
    std::vector<std::shared_ptr<RecoveryFolder>> found;
    const QDir::Filters folders = QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks;
    for (const QFileInfo& entry : QDir{root}.entryInfoList(folders, QDir::Time | QDir::Reversed)) {
        auto folder = std::make_shared<RecoveryFolder>(entry.filePath());
        if (!QUuid{entry.fileName()}.isNull() && folder->claim()) {
            found.push_back(std::move(folder));
        }
    }
    return found;
}

RecoveryFolder::RecoveryFolder(const QString& path) : m_path(path), m_lock(path + ".lock") {
    // Never stale by age: only the death of its owner frees a lock.
    m_lock.setStaleLockTime(0);
}

bool RecoveryFolder::claim() {
    return m_lock.isLocked() || (QDir{}.mkpath(QFileInfo{m_path}.path()) && m_lock.tryLock());
}

} // namespace chromalife
