#include "app/common/files/DiskFile.h"

#include "app/common/text/ErrorText.h"

#include <QDateTime>
#include <QFileInfo>

namespace chromalife {

QString fileStamp(const QString& path) {
    const QFileInfo file{path};
    return file.exists() ? QStringLiteral("%1@%2").arg(file.size()).arg(file.lastModified().toMSecsSinceEpoch())
                         : QString{};
}

QString canonicalPath(const QString& path) {
    const QFileInfo file{path};
    return file.exists() ? file.canonicalFilePath() : file.absoluteFilePath();
}

QString shownName(const QString& path) {
    return printable(QFileInfo{path}.fileName());
}

QString fileFilter(const QString& name, std::span<const FormatInfo> infos) {
    QStringList masks;
    for (const FormatInfo& info : infos) {
        for (const std::string_view extension : info.extensions) {
            const QString mask = "*." + QString::fromLatin1(extension);
            masks += info.isPicture ? QStringList{mask} : QStringList{mask, mask + ".gz"};
        }
    }
    masks.removeDuplicates();
    return QStringLiteral("%1 (%2)").arg(name, masks.join(' '));
}

} // namespace chromalife
