#include "app/file/Saver.h"

#include "app/common/files/DiskFile.h"
#include "app/common/files/DocumentFile.h"
#include "app/common/files/LostParts.h"
#include "app/common/files/PatternFile.h"
#include "app/common/files/RecentFiles.h"
#include "app/common/text/ErrorText.h"
#include "app/document/SimulationController.h"
#include "app/file/TabContent.h"
#include "app/ui/dialogs/Messages.h"
#include "app/ui/jobs/Progress.h"
#include "app/workspace/Workspace.h"
#include "core/formats/Limits.h"
#include "core/project/file/ProjectName.h"

namespace chromalife {
namespace {

/// Beyond this RLE is slow and large, or cannot be written, while macrocell stores what repeats only once.
bool suitsRle(const Board& board) {
    constexpr Population mostCells = 20'000'000;
    const Rect box = board.bounds();
    return board.population() <= mostCells && std::max(box.width(), box.height()) <= limits::rleSide;
}

FileKind kindOf(const SaveTarget& target) {
    return target.type ? FileKind{target.type->format} : std::nullopt;
}

} // namespace

Saver::Saver(Tab& tab, QWidget& window) : m_tab(tab), m_document(tab.document()), m_window(window) {
    tab.controller().stop();
    m_document.endGesture();
}

bool Saver::save() {
    std::optional<SaveTarget> target = ownFile();
    if (!target) {
        return saveAs();
    }
    // A pattern file does not hold the cursor, so there is nothing to write, and it keeps its author's layout.
    if (target->type && !m_document.isModified() && isOwnUnchanged(target->path)) {
        tellOfStartingBoard();
        return true;
    }
    Verdict verdict = checkFit(*target);
    if (verdict == Verdict::GoOn) {
        verdict = checkDisk(*target);
    }
    return verdict == Verdict::GoOn ? write(*target) : verdict == Verdict::ChooseAnotherFile && saveAs();
}

bool Saver::saveAs() {
    const std::optional<SaveTarget> target = chooseTarget();
    return target && write(*target);
}

std::optional<SaveTarget> Saver::chooseTarget() const {
    const std::vector<FileKind> kinds = fittingKinds();
    const std::optional<SaveTarget> own = ownFile();
    const bool suggestsOwn = own && kindOf(*own) == kinds.front() && isOwnUnchanged(own->path);
    SaveDialog dialog{tr("Save As"),
                      suggestsOwn ? own->path : unusedPath(pathOfKind(suggestedStem(m_document), kinds.front())), kinds,
                      &m_window};
    while (std::optional<SaveTarget> target = dialog.choose()) {
        const Verdict verdict = checkFit(*target);
        if (verdict == Verdict::Cancel) {
            return std::nullopt;
        }
        if (verdict == Verdict::GoOn && (isOwnUnchanged(target->path) || mayReplace(target->path, &m_window))) {
            return target;
        }
    }
    return std::nullopt;
}

bool Saver::hasUnsavedWork(const Document& document) {
    return document.isModified() || (!document.filePath().isEmpty() && !fileExists(document.filePath()));
}

bool Saver::mayClose() {
    if (!hasUnsavedWork(m_document)) {
        return true;
    }
    const QString question = m_document.isModified()
                                 ? tr("Save the changes to “%1” before closing it?")
                                 : tr("The file “%1” has been deleted or moved. Save it again before closing it?");
    const auto answer = ask(&m_window, question.arg(printable(m_document.title())),
                            {{tr("&Save")}, {tr("&Don’t Save"), QMessageBox::DestructiveRole}});
    return answer == 1 || (answer == 0 && save());
}

std::optional<SaveTarget> Saver::ownFile() const {
    const FilePath& path = m_document.filePath();
    // A file keeps the format that it was found in, whatever its name says.
    const FileKind kind = m_document.fileState().format;
    if (path.isEmpty() || (kind && !infoOf(*kind).canWrite)) {
        return std::nullopt;
    }
    if (!kind || isProjectName(path.bytes())) {
        return SaveTarget{path, std::nullopt};
    }
    const bool isPacked = path.text().endsWith(".gz", Qt::CaseInsensitive);
    return SaveTarget{path, FileType{*kind, isPacked ? Compression::Gzip : Compression::None}};
}

bool Saver::isOwnUnchanged(const FilePath& path) const {
    return path == m_document.filePath() && fileExists(path) && fileStamp(path) == m_document.fileState().stamp;
}

QStringList Saver::partsNotIn(const SaveTarget& target) const {
    if (!target.type) {
        return {};
    }
    const Pattern pattern = m_document.project().startingPattern();
    std::vector<Loss> losses = lossesOf(pattern, target.type->format);
    const bool isOwn = !target.path.isEmpty() && target.path == m_document.filePath();
    // The file never had a position, and here that changes nothing about a run.
    if (isOwn && pattern.world.grid.isUnbounded() && !pattern.world.mutation.isOn()) {
        std::erase(losses, Loss::Position);
    }
    return lostParts(m_document.project()) + lostParts(losses);
}

std::vector<FileKind> Saver::fittingKinds() const {
    std::vector<FileKind> kinds;
    const auto add = [&](FileKind kind) {
        const SaveTarget anywhere{{}, kind ? std::optional{FileType{*kind}} : std::nullopt};
        if (std::ranges::count(kinds, kind) == 0 && partsNotIn(anywhere).isEmpty()) {
            kinds.push_back(kind);
        }
    };
    if (const std::optional<SaveTarget> own = ownFile()) {
        add(kindOf(*own));
    }
    add(suitsRle(m_document.timeline().start().board) ? Format::Rle : Format::Macrocell);
    add(std::nullopt);
    for (const FormatInfo& info : formats()) {
        if (info.canWrite && !info.isPicture) {
            add(info.format);
        }
    }
    return kinds;
}

Saver::Verdict Saver::checkDisk(const SaveTarget& target) const {
    if (!fileExists(target.path) || isOwnUnchanged(target.path)) {
        return Verdict::GoOn;
    }
    const auto answer = ask(&m_window,
                            tr("%1 has changed on disk since it was opened or saved here. Overwriting it loses those "
                               "changes.")
                                .arg(shownName(target.path)),
                            {{tr("Save &As…")}, {tr("&Overwrite"), QMessageBox::DestructiveRole}});
    if (!answer) {
        return Verdict::Cancel;
    }
    return answer == 0 ? Verdict::ChooseAnotherFile : Verdict::GoOn;
}

Saver::Verdict Saver::checkFit(SaveTarget& target) const {
    const QStringList parts = partsNotIn(target);
    return parts.isEmpty() ? Verdict::GoOn : offerProject(target, parts);
}

Saver::Verdict Saver::offerProject(SaveTarget& target, const QStringList& parts) const {
    const QString name = shownName(target.path);
    const FilePath project = unusedPath(pathOfKind(withoutExtension(target.path), std::nullopt));
    const QString outcome =
        fileExists(target.path)
            ? tr("A project keeps everything. Save as %1? %2 stays as it is.").arg(shownName(project), name)
            : tr("A project keeps everything. Save as %1? To make a copy without these, use Export Pattern.")
                  .arg(shownName(project));
    const auto answer = ask(&m_window, tr("%1 cannot hold:\n\n%2\n\n%3").arg(name, bulleted(parts), outcome),
                            {{tr("&Save as Project")}, {tr("Choose &Another File…"), QMessageBox::ActionRole}});
    if (answer != 0) {
        return answer ? Verdict::ChooseAnotherFile : Verdict::Cancel;
    }
    target = {project, std::nullopt};
    return Verdict::GoOn;
}

bool Saver::write(const SaveTarget& target) {
    const SavedProject saved = savedProjectOf(m_tab);
    const Project& project = saved.state.project;
    const Result<void> written =
        runWithProgress(&m_window, tr("Saving %1…").arg(shownName(target.path)), [&](const Job& job) {
            return target.type ? savePatternAs(*target.type, target.path, project.startingPattern(), job)
                               : saveProject(target.path, saved, job);
        });
    // Only writing shows whether the board is within a format's limits.
    if (!written && written.error().kind == ErrorKind::TooLargeForFormat && target.type) {
        SaveTarget other = target;
        const Verdict verdict = offerProject(other, {tr("a board this large")});
        return verdict == Verdict::GoOn ? write(other) : verdict == Verdict::ChooseAnotherFile && saveAs();
    }
    if (!written) {
        if (written.error().kind != ErrorKind::Canceled) {
            showError(&m_window, errorText(written.error(), target.path.text()));
        }
        return false;
    }
    m_document.setPath(target.path, {fileStamp(target.path), kindOf(target)});
    m_document.markSaved(project);
    rememberFile(target.path);
    if (target.type) {
        tellOfStartingBoard();
    }
    return true;
}

void Saver::tellOfStartingBoard() const {
    if (m_document.world().generation != m_document.timeline().firstGeneration()) {
        Q_EMIT m_document.notice(
            tr("%1 holds the starting board. For a copy of the board as shown, use File > Export Pattern.")
                .arg(shownName(m_document.filePath())));
    }
}

} // namespace chromalife
