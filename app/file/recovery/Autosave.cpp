#include "app/file/recovery/Autosave.h"

#include "app/common/files/AtomicWrite.h"
#include "app/common/files/DiskFile.h"
#include "app/common/files/DocumentFile.h"
#include "app/file/recovery/AutosaveVersion1.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

namespace chromalife {
namespace {

constexpr int autosaveVersion = 2;
constexpr auto autosaveProjectName = QLatin1String{"autosave.chromalife"};

/// Empty if it is damaged or gone.
QJsonObject readAutosaveIndex(const QDir& folder) {
    QFile file{folder.filePath(autosaveIndexName)};
    return file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readAll()).object() : QJsonObject{};
}

Result<void> writeAutosaveIndex(const QDir& folder, const Autosave& autosave) {
    QJsonObject file{{"path", autosave.path.stored()}, {"stamp", autosave.fileState.stamp}};
    if (const std::optional<Format> format = autosave.fileState.format) {
        file["format"] = QString::fromLatin1(infoOf(*format).key);
    }
    const QByteArray text =
        QJsonDocument{QJsonObject{{"version", autosaveVersion}, {"title", autosave.title}, {"file", file}}}.toJson();
    return writeAtomically(folder.filePath(autosaveIndexName), [&](std::ostream& out) {
        out.write(text.constData(), text.size());
        return Result<void>{};
    });
}

} // namespace

Result<void> writeAutosave(const QString& folder, const Autosave& autosave, const Job& job) {
    const QDir directory{folder};
    directory.mkpath(".");
    // In this order, since the index may be one of version 1, whose boards are needed until the project is there.
    return saveProject(directory.filePath(autosaveProjectName), autosave.content, job, Packing::Quick).and_then([&] {
        return writeAutosaveIndex(directory, autosave);
    });
}

Result<Autosave> readAutosave(const QString& folder, const Job& job) {
    const QDir directory{folder};
    const QJsonObject index = readAutosaveIndex(directory);
    const QJsonValue file = index["file"];
    const auto described = [&](SavedProject content) {
        Autosave autosave{std::move(content), index["title"].toString(), {}, {}};
        const FilePath path = FilePath::fromStored(file["path"].toString());
        const std::optional<Format> format = formatWithKey(file["format"].toString().toStdString());
        if (index["version"] != 1 || (format && isWhollyReadByVersion1(path, *format, job))) {
            autosave.path = path;
            autosave.fileState = {file["stamp"].toString(), format};
        }
        return autosave;
    };
    if (directory.exists(autosaveProjectName) || index["version"] == autosaveVersion) {
        return fileContent(directory.filePath(autosaveProjectName), job)
            .and_then([&](const std::string& content) { return readProject(content, job); })
            .map(described);
    }
    if (index["version"] == 1) {
        return readVersion1(directory, index, job).map(described);
    }
    return salvageVersion1(directory, job).map([](SavedProject content) {
        return Autosave{std::move(content), {}, {}, {}, true};
    });
}

std::optional<AutosaveSummary> summarizeAutosave(const QString& folder) {
    const QFileInfoList files = QDir{folder}.entryInfoList(QDir::Files, QDir::Time);
    if (files.isEmpty()) {
        return std::nullopt;
    }
    const QJsonObject index = readAutosaveIndex(folder);
    return AutosaveSummary{index["title"].toString(), files.front().lastModified(),
                           index["version"].toInt() > autosaveVersion};
}

void removeAutosave(const QString& folder) {
    QDir{folder}.removeRecursively();
}

} // namespace chromalife
