#include "app/library/UserLibrary.h"

#include "app/common/files/PatternFile.h"

#include <QDir>
#include <QRegularExpression>
#include <QSettings>
#include <QStandardPaths>

namespace chromalife {
namespace {

constexpr auto foldersKey = QLatin1String{"library/folders"};

} // namespace

QString ownLibraryFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/library";
}

QStringList addedLibraryFolders() {
    return QSettings{}.value(foldersKey).toStringList();
}

void setAddedLibraryFolders(const QStringList& folders) {
    QSettings{}.setValue(foldersKey, folders);
}

Result<void> saveToLibrary(const Pattern& pattern, const Job& job) {
    constexpr int longestStem = 48;
    const QDir folder{ownLibraryFolder()};
    // If this fails, so does the write, and with a better reason.
    folder.mkpath(".");
    const QStringList words = QString::fromStdString(pattern.description.name)
                                  .toLower()
                                  .left(longestStem)
                                  .split(QRegularExpression{R"([^\p{L}\p{N}]+)"}, Qt::SkipEmptyParts);
    const QString stem = words.isEmpty() ? QString{"pattern"} : words.join('-');
    // RLE spells out every cell, which suits all but huge patterns. Only RLE can hold a rule table.
    const bool isHuge = pattern.world.board.population() > 1'000'000 && !pattern.world.rule.ruleTable();
    const QString extension = isHuge ? QString{".mc"} : QString{".rle"};
    QString name = stem + extension;
    for (int copy = 2; folder.exists(name); ++copy) {
        name = stem + '-' + QString::number(copy) + extension;
    }
    return savePattern(folder.filePath(name), pattern, job);
}

} // namespace chromalife
