#include "app/library/LibraryScan.h"

#include "app/common/files/PatternFile.h"
#include "app/common/text/ErrorText.h"
#include "app/ui/widgets/BoardImage.h"
#include "core/analysis/Classification.h"

#include <QDirIterator>
#include <QSet>

namespace chromalife {
namespace {

constexpr qint64 largestFileRead = 1 << 20;
constexpr Bytes largestBoardKept = 128 << 10;
constexpr int longestText = 400;

QString shortText(const std::string& text) {
    return printable(QString::fromStdString(text).simplified().left(longestText));
}

std::optional<LibraryItem> itemOf(const QFileInfo& file, const Job& job) {
    const auto type = fileTypeOf(file.fileName().toStdString());
    if (!type || infoOf(type->format).isPicture) {
        return std::nullopt;
    }
    LibraryItem item{.name = file.completeBaseName(), .path = file.filePath(), .modified = file.lastModified()};
    if (file.size() > largestFileRead) {
        return item;
    }
    auto reading = loadPattern(item.path, {}, job);
    if (!reading) {
        // A damaged pattern stays in the list, so that a click can say what is wrong. Other text is passed over.
        item.summary = errorText(reading.error());
        return reading.error().kind == ErrorKind::UnknownFormat ? std::nullopt : std::optional{item};
    }
    const Description& description = reading->pattern.description;
    item.name = description.name.empty() ? item.name : shortText(description.name);
    item.author = shortText(description.author);
    for (const std::string& comment : description.comments) {
        if (item.summary.size() < longestText) {
            item.summary += shortText(comment) + ' ';
        }
    }
    if (reading->pattern.world.board.bytesBeyond() <= largestBoardKept) {
        item.pattern = std::move(reading->pattern);
    } else {
        item.picture = thumbnail(reading->pattern.world.board, reading->pattern.world.rule, {96, 96}, 1);
    }
    return item;
}

} // namespace

std::vector<LibraryItem> itemsIn(const QStringList& folders, const KnownFiles& known, const Job& job) {
    std::vector<LibraryItem> items;
    QSet<QString> seen;
    for (const QString& folder : folders) {
        const auto first = std::ssize(items);
        for (QDirIterator files{folder, QDir::Files, QDirIterator::Subdirectories};
             files.hasNext() && !job.isCanceled();) {
            const QFileInfo file = files.nextFileInfo();
            if (seen.contains(file.filePath())) {
                continue;
            }
            seen.insert(file.filePath());
            const auto old = known.constFind(file.filePath());
            // One that could not be read may only have lacked its rule table.
            if (old != known.cend() && old->modified == file.lastModified() &&
                (old->pattern || !old->picture.isNull())) {
                items.push_back(*old);
            } else if (auto item = itemOf(file, job)) {
                items.push_back(std::move(*item));
            }
        }
        std::sort(items.begin() + first, items.end(), [](const LibraryItem& a, const LibraryItem& b) {
            return a.name.compare(b.name, Qt::CaseInsensitive) < 0;
        });
    }
    return items;
}

LibraryItem classified(LibraryItem item, const Job& job) {
    if (item.pattern && !item.isClassified) {
        Classification found = classify(item.pattern->world, job);
        item.kind = found.kind;
        item.facts = std::move(found.facts);
    }
    item.isClassified = !job.isCanceled();
    return item;
}

} // namespace chromalife
