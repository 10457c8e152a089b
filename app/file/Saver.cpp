#include "app/file/Saver.h"

#include "app/common/files/AtomicWrite.h"
#include "app/common/files/DiskFile.h"
#include "app/common/files/RecentFiles.h"
#include "app/common/text/ErrorText.h"
#include "app/common/text/Numbers.h"
#include "app/document/SimulationController.h"
#include "app/file/SaveDialog.h"
#include "app/ui/dialogs/Messages.h"
#include "app/ui/jobs/Progress.h"
#include "app/workspace/Workspace.h"

#include <QDir>
#include <QRegularExpression>

namespace chromalife {
namespace {

/// Beyond this many cells RLE is slow and large, while macrocell stores what repeats only once.
constexpr Population hugePopulation = 20'000'000;

} // namespace

Saver::Saver(Tab& tab, QWidget& window) : m_document(tab.document()), m_window(window) {
    tab.controller().stop();
    m_document.endGesture();
}

bool Saver::save() {
    return saveTo(ownFile());
}

bool Saver::saveAs() {
    return saveTo(std::nullopt);
}

bool Saver::mayClose() {
    // Saving the generation shown leaves the design unsaved, so the question may come twice.
    while (m_document.isModified()) {
        const auto answer = ask(&m_window, tr("Save the changes to “%1” before closing it?").arg(m_document.title()),
                                {{tr("&Save")}, {tr("&Don’t Save"), QMessageBox::DestructiveRole}});
        if (answer == 1) {
            return true;
        }
        if (!answer || !save()) {
            return false;
        }
    }
    return true;
}

bool Saver::saveTo(std::optional<Target> target) {
    const std::optional<World> world = chooseWorld();
    if (!world) {
        return false;
    }
    const Pattern pattern{*world, m_document.description()};
    Verdict verdict = target ? checkDisk(*target) : Verdict::ChooseAnotherFile;
    while (verdict != Verdict::Cancel) {
        if (verdict == Verdict::ChooseAnotherFile) {
            target = chooseFile(pattern);
        }
        verdict = target ? checkLosses(pattern, *target) : Verdict::Cancel;
        if (verdict == Verdict::GoOn) {
            return write(pattern, *target);
        }
    }
    return false;
}

std::optional<Saver::Target> Saver::ownFile() const {
    const QString& path = m_document.path();
    const std::optional<FileType> byName = fileTypeOf(path.toStdString());
    // A file keeps the format that it was found in, whatever its name says.
    std::optional<Format> format = m_document.fileState().format;
    if (!format && byName) {
        format = byName->format;
    }
    if (path.isEmpty() || !format || !infoOf(*format).canWrite) {
        return std::nullopt;
    }
    return Target{path, {*format, path.endsWith(".gz", Qt::CaseInsensitive) ? Compression::Gzip : Compression::None}};
}

std::optional<World> Saver::chooseWorld() const {
    const World& edited = *m_document.timeline().lastEdit();
    const World& shown = m_document.world();
    if (shown.generation == edited.generation) {
        return edited;
    }
    const QString editedAt = localized(edited.generation);
    const QString shownAt = localized(shown.generation);
    const auto answer =
        ask(&m_window,
            tr("You last edited this board at generation %1, and it now shows generation %2. Which should be saved?")
                .arg(editedAt, shownAt),
            {{tr("As Last &Edited")}, {tr("As &Shown"), QMessageBox::ActionRole}});
    return answer ? std::optional{answer == 0 ? edited : shown} : std::nullopt;
}

std::optional<Saver::Target> Saver::chooseFile(const Pattern& pattern) const {
    const std::optional<Target> own = ownFile();
    Format format = pattern.world.board.population() > hugePopulation ? Format::Macrocell : Format::Rle;
    if (own && lossesOf(pattern, own->type.format).empty()) {
        format = own->type.format;
    }
    SaveDialog dialog{suggestedPath(format), format, &m_window};
    if (dialog.exec() != QDialog::Accepted) {
        return std::nullopt;
    }
    return Target{canonicalPath(dialog.path()), dialog.fileType(m_document.fileState().format)};
}

QString Saver::suggestedPath(Format format) const {
    static const QRegularExpression unfit{QStringLiteral(R"([/\\:*?"<>|\x00-\x1f])")};
    const QString& path = m_document.path();
    return withExtension(
        path.isEmpty() ? QDir{recentFolder()}.filePath(m_document.title().replace(unfit, "-").left(60)) : path, format);
}

Saver::Verdict Saver::checkDisk(const Target& target) const {
    const QString stamp = fileStamp(target.path);
    if (stamp.isEmpty() || stamp == m_document.fileState().stamp) {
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

Saver::Verdict Saver::checkLosses(const Pattern& pattern, const Target& target) const {
    QStringList losses;
    for (const Loss loss : lossesOf(pattern, target.type.format)) {
        losses.push_back(lossText(loss));
    }
    if (losses.isEmpty()) {
        return Verdict::GoOn;
    }
    const auto answer = ask(&m_window,
                            tr("%1 cannot hold all of this board.\n\n%2\n\nRLE and macrocell files keep everything.")
                                .arg(shownName(target.path), losses.join('\n')),
                            {{tr("Choose Another &Format…")}, {tr("&Save Anyway"), QMessageBox::DestructiveRole}});
    if (!answer) {
        return Verdict::Cancel;
    }
    return answer == 0 ? Verdict::ChooseAnotherFile : Verdict::GoOn;
}

bool Saver::write(const Pattern& pattern, const Target& target) {
    const DocumentState state = m_document.state();
    const Result<void> written =
        runWithProgress(&m_window, tr("Saving %1…").arg(shownName(target.path)), [&](const Job& job) {
            return writeAtomically(target.path,
                                   [&](std::ostream& out) { return writePattern(out, pattern, target.type, job); });
        });
    if (!written) {
        if (written.error().kind != ErrorKind::Canceled) {
            showError(&m_window, errorText(written.error(), QDir::toNativeSeparators(target.path)));
        }
        return false;
    }
    if (pattern.world.generation == state.timeline.lastEdit()->generation) {
        m_document.markSaved(state);
        // Even switching mutation during a run is an edit, and makes that generation the one that is saved.
        if (state.timeline.edits().size() > 1) {
            Q_EMIT m_document.notice(tr("The file holds generation %1, your last edit. To keep an earlier board too, "
                                        "go back to it and use Save As.")
                                         .arg(localized(pattern.world.generation)));
        }
    } else if (target.path == m_document.path()) {
        m_document.markUnsaved();
    }
    m_document.setPath(target.path, {fileStamp(target.path), target.type.format});
    m_document.moveCursor(m_document.world());
    rememberFile(target.path);
    return true;
}

} // namespace chromalife
