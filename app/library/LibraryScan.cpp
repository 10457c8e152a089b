#include "app/library/LibraryScan.h"

#include "app/common/files/PatternFile.h"
#include "app/common/text/ErrorText.h"
#include "app/ui/widgets/BoardImage.h"
#include "core/analysis/Analysis.h"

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
        // A damaged pattern stays in sight, so that a click can say what is wrong. Other text is passed over.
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
        item.picture = thumbnail(reading->pattern.world.board, {96, 96}, 1);
    }
    return item;
}

std::optional<PatternKind> kindOf(Behavior behavior) {
    switch (behavior) {
    case Behavior::StillLife: return PatternKind::StillLife;
    case Behavior::Oscillator: return PatternKind::Oscillator;
    case Behavior::Spaceship: return PatternKind::Spaceship;
    case Behavior::Gun: return PatternKind::Gun;
    case Behavior::Puffer: return PatternKind::Puffer;
    default: return std::nullopt;
    }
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
            if (old != known.cend() && old->modified == file.lastModified()) {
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

LibraryItem examined(LibraryItem item, const Job& job) {
    constexpr AnalysisLimits brief{1200, 600'000, 50'000};
    if (item.pattern && !item.isExamined) {
        const Analysis fate = fateOf(item.pattern->world, brief, {job.stop, {}});
        item.kind = kindOf(fate.behavior);
        if (fate.motion) {
            item.facts.period = fate.motion->period;
            item.facts.shift = fate.motion->travels() ? std::optional{fate.motion->shift} : std::nullopt;
        }
    }
    item.isExamined = true;
    return item;
}

} // namespace chromalife
