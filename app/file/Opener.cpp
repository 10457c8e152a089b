#include "app/file/Opener.h"

#include "app/common/files/DiskFile.h"
#include "app/common/files/PatternFile.h"
#include "app/common/files/RecentFiles.h"
#include "app/common/text/ErrorText.h"
#include "app/file/setup/PictureDialog.h"
#include "app/ui/dialogs/Messages.h"
#include "app/ui/jobs/Progress.h"
#include "app/workspace/Workspace.h"

#include <QDropEvent>
#include <QFileDialog>
#include <QMimeData>
#include <QTimer>

namespace chromalife {
namespace {

QStringList localFiles(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile()) {
            paths.push_back(url.toLocalFile());
        }
    }
    return paths;
}

} // namespace

Opener::Opener(Workspace& workspace, QWidget& window) : m_workspace(workspace), m_window(window) {
    window.setAcceptDrops(true);
    window.installEventFilter(this);
}

void Opener::chooseFiles() {
    QFileDialog dialog{&m_window, tr("Open"), recentFolder()};
    dialog.setNameFilters({fileFilter(tr("Patterns and pictures"), formats()), tr("All files (*)")});
    dialog.setOption(QFileDialog::HideNameFilterDetails);
    dialog.setFileMode(QFileDialog::ExistingFiles);
    for (const QString& path : dialog.exec() == QDialog::Accepted ? dialog.selectedFiles() : QStringList{}) {
        openFile(path);
    }
}

void Opener::openFile(const QString& path) {
    open(canonicalPath(path), true);
}

void Opener::reopenFile(const QString& path) {
    if (QFileInfo::exists(path)) {
        open(path, false);
    }
}

bool Opener::showFile(const QString& path) {
    const QString stamp = fileStamp(path);
    const auto found = std::ranges::find_if(m_workspace.tabs(), [&](const std::unique_ptr<Tab>& tab) {
        return !stamp.isEmpty() && tab->document().path() == path && tab->document().fileState().stamp == stamp;
    });
    if (found == m_workspace.tabs().end()) {
        return false;
    }
    m_workspace.setCurrent(**found);
    return true;
}

void Opener::open(const QString& path, bool asksAboutPictures) {
    if (showFile(path)) {
        return;
    }
    const QString stamp = fileStamp(path);
    Result<Reading> reading = runWithProgress(&m_window, tr("Opening %1…").arg(shownName(path)),
                                              [&](const Job& job) { return loadPattern(path, {}, job); });
    if (!reading) {
        if (reading.error().kind != ErrorKind::Canceled) {
            showError(&m_window, errorText(reading.error(), QDir::toNativeSeparators(path)));
        }
        return;
    }
    if (asksAboutPictures && infoOf(reading->format).isPicture) {
        PictureDialog dialog{path, *reading, &m_window};
        if (dialog.exec() != QDialog::Accepted) {
            return;
        }
        reading = dialog.reading();
    }
    rememberFile(path);
    show(*reading, path, stamp);
}

void Opener::openData(const QMimeData& data) {
    const QStringList paths = localFiles(data);
    if (paths.isEmpty()) {
        openText(data.text());
    }
    for (const QString& path : paths) {
        openFile(path);
    }
}

void Opener::openText(const QString& text) {
    if (text.trimmed().isEmpty()) {
        showError(&m_window, tr("There is no pattern text to open."));
        return;
    }
    Result<Reading> reading = runWithProgress(&m_window, tr("Reading the pattern…"),
                                              [&](const Job& job) { return readPattern(text.toStdString(), {}, job); });
    if (reading) {
        show(*reading);
    } else if (reading.error().kind != ErrorKind::Canceled) {
        showError(&m_window, errorText(reading.error()));
    }
}

void Opener::show(const Reading& reading, const QString& path, const QString& stamp) {
    QStringList notes;
    for (const Warning& warning : reading.warnings) {
        notes.push_back(warningText(warning));
    }
    Document& document = openPattern(reading.pattern).document();
    if (!path.isEmpty() && reading.isLossy) {
        notes.push_back(tr("It is open as a copy, so that saving cannot overwrite %1.").arg(shownName(path)));
        document.setPath({}, {{}, reading.format});
        document.setCaption(tr("Copy of %1").arg(printable(QFileInfo{path}.baseName())));
    } else if (!path.isEmpty()) {
        document.setPath(path, {stamp, reading.format});
    }
    if (!notes.isEmpty()) {
        Q_EMIT document.notice(notes.join('\n'));
    }
}

Tab& Opener::openPattern(const Pattern& pattern) {
    Tab& before = m_workspace.current();
    Tab& tab = m_workspace.open(pattern);
    if (before.document().isBlank()) {
        m_workspace.close(before);
    }
    return tab;
}

bool Opener::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop) {
        return false;
    }
    auto& drop = static_cast<QDropEvent&>(*event);
    const QMimeData& dragged = *drop.mimeData();
    if (localFiles(dragged).isEmpty() && (dragged.hasUrls() || !dragged.hasText())) {
        return false;
    }
    // Never a move, after which the source would delete the file.
    drop.setDropAction(Qt::CopyAction);
    drop.accept();
    if (event->type() == QEvent::Drop) {
        // A dialog must not come up while the program that the drag came from is waiting.
        auto copy = std::make_shared<QMimeData>();
        copy->setUrls(dragged.urls());
        copy->setText(dragged.text());
        QTimer::singleShot(0, this, [this, copy] { openData(*copy); });
    }
    return true;
}

} // namespace chromalife
