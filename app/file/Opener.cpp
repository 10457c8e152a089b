#include "app/file/Opener.h"

#include "app/common/files/DiskFile.h"
#include "app/common/files/RecentFiles.h"
#include "app/common/text/ErrorText.h"
#include "app/file/TabContent.h"
#include "app/file/setup/PictureDialog.h"
#include "app/ui/dialogs/Messages.h"
#include "app/ui/jobs/Progress.h"
#include "app/workspace/Workspace.h"
#include "core/project/file/ProjectName.h"

#include <QDropEvent>
#include <QFileDialog>
#include <QMimeData>
#include <QTimer>

namespace chromalife {
namespace {

std::vector<FilePath> localFiles(const QMimeData& data) {
    std::vector<FilePath> paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile()) {
            paths.push_back(FilePath::fromUrl(url));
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
    const QString projects = "*." + QString::fromLatin1(projectExtension);
    dialog.setNameFilters(
        {fileFilter(tr("Projects, patterns and pictures"), formats(), {projects}), tr("All files (*)")});
    dialog.setOption(QFileDialog::HideNameFilterDetails);
    dialog.setFileMode(QFileDialog::ExistingFiles);
    for (const QString& path : dialog.exec() == QDialog::Accepted ? dialog.selectedFiles() : QStringList{}) {
        openFile(path);
    }
}

void Opener::openFile(const FilePath& path) {
    open(canonicalPath(path), true);
}

void Opener::reopenFile(const FilePath& path) {
    if (fileExists(path)) {
        open(path, false);
    }
}

bool Opener::showFile(const FilePath& path) {
    const QString stamp = fileStamp(path);
    const auto found = std::ranges::find_if(m_workspace.tabs(), [&](const std::unique_ptr<Tab>& tab) {
        return !stamp.isEmpty() && tab->document().filePath() == path && tab->document().fileState().stamp == stamp;
    });
    if (found == m_workspace.tabs().end()) {
        return false;
    }
    m_workspace.setCurrent(**found);
    return true;
}

void Opener::open(const FilePath& path, bool asksAboutPictures) {
    if (showFile(path)) {
        return;
    }
    const QString stamp = fileStamp(path);
    Result<OpenedFile> opened = runWithProgress(&m_window, tr("Opening %1…").arg(shownName(path)),
                                                [&](const Job& job) { return chromalife::openFile(path, {}, job); });
    if (!opened) {
        if (opened.error().kind != ErrorKind::Canceled) {
            showError(&m_window, errorText(opened.error(), path.text()));
        }
        return;
    }
    if (asksAboutPictures && opened->format && infoOf(*opened->format).isPicture) {
        PictureDialog dialog{path, opened->content.state.shownPattern(), &m_window};
        if (dialog.exec() != QDialog::Accepted) {
            return;
        }
        opened->content.state = ProjectState::of(dialog.pattern());
    }
    rememberFile(path);
    show(*opened, path, stamp);
}

void Opener::openData(const QMimeData& data) {
    const std::vector<FilePath> paths = localFiles(data);
    if (paths.empty()) {
        openText(data.text());
    }
    for (const FilePath& path : paths) {
        openFile(path);
    }
}

void Opener::openText(const QString& text) {
    if (text.trimmed().isEmpty()) {
        showError(&m_window, tr("There is no pattern text to open."));
        return;
    }
    const Result<OpenedFile> opened = runWithProgress(&m_window, tr("Reading the pattern…"), [&](const Job& job) {
        return openContent(text.toStdString(), {}, {}, job);
    });
    if (opened) {
        show(*opened);
    } else if (opened.error().kind != ErrorKind::Canceled) {
        showError(&m_window, errorText(opened.error()));
    }
}

void Opener::show(const OpenedFile& opened, const FilePath& path, const QString& stamp) {
    QStringList notes;
    for (const Warning& warning : opened.warnings) {
        notes.push_back(warningText(warning));
    }
    Document& document = openInPlaceOfBlank(opened.content).document();
    if (!path.isEmpty() && opened.isCopy) {
        notes.push_back(tr("This is an untitled copy, so saving leaves %1 as it is.").arg(shownName(path)));
        document.setCaption(tr("Copy of %1").arg(shownName(withoutExtension(path))));
    } else if (!path.isEmpty()) {
        document.setPath(path, {stamp, opened.format});
    }
    if (!notes.isEmpty()) {
        Q_EMIT document.notice(notes.join('\n'));
    }
}

Tab& Opener::openPattern(const Pattern& pattern) {
    return openInPlaceOfBlank({ProjectState::of(pattern), {}});
}

Tab& Opener::openInPlaceOfBlank(const SavedProject& saved) {
    Tab& before = m_workspace.current();
    Tab& tab = openTab(m_workspace, saved);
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
    if (localFiles(dragged).empty() && (dragged.hasUrls() || !dragged.hasText())) {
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
