#pragma once

#include <QLockFile>
#include <QString>

#include <memory>
#include <vector>

namespace chromalife {

/// The place of one document's autosave, which no other instance touches while this holds its lock.
class RecoveryFolder {
public:
    /// Where this user's autosaves go.
    static QString usualRoot();
    /// A new one under `root`. Nothing is made on disk before claim().
    static std::shared_ptr<RecoveryFolder> fresh(const QString& root);
    /// Claims those whose instance is gone.
    static std::vector<std::shared_ptr<RecoveryFolder>> abandoned(const QString& root);

    explicit RecoveryFolder(const QString& path);

    const QString& path() const { return m_path; }
    /// False if another instance has it, or the disk refuses.
    bool claim();

private:
    QString m_path;
    QLockFile m_lock;
};

} // namespace chromalife
