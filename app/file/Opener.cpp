#include "app/file/Opener.h"

#include "app/common/files/DiskFile.h"
#include "app/common/files/RecentFiles.h"
#include "app/common/text/ErrorText.h"
#include "app/document/SimulationController.h"
#include "app/file/TabContent.h"
#include "app/file/picture/PictureDialog.h"
#include "app/ui/dialogs/Messages.h"
#include "app/ui/jobs/Progress.h"
#include "app/workspace/Stamping.h"
#include "app/workspace/Workspace.h"
#include "core/project/file/ProjectName.h"
#include "core/rules/Conversion.h"

#include <QClipboard>
#include <QDropEvent>
#include <QFileDialog>
#include <QGuiApplication>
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

QString bareNameOf(const FilePath& path) {
    const FilePath stem = withoutExtension(path);
    return stem == path ? printable(QFileInfo{path.text()}.completeBaseName()) : shownName(stem);
}

/// A browser adds the picture's address as text, while a spreadsheet adds a picture of its text.
QImage pictureIn(const QMimeData& data) {
    return data.hasUrls() || data.data("text/plain").isEmpty() ? data.imageData().value<QImage>() : QImage{};
}

/// The dialog must be gone before events are handled again: while its list of completions is open, Qt ignores that the
/// main window has become active, and no longer follows the focus in it.
QStringList askForFiles(QWidget& window) {
    QFileDialog dialog{&window, Opener::tr("Open"), recentFolder()};
    const QString projects = "*." + QString::fromLatin1(projectExtension);
    dialog.setNameFilters({fileFilter(Opener::tr("Projects, patterns and pictures"), formats(),
                                      DecodedPicture::furtherMasks() << projects),
                           Opener::tr("All files (*)")});
    dialog.setOption(QFileDialog::HideNameFilterDetails);
    dialog.setFileMode(QFileDialog::ExistingFiles);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles() : QStringList{};
}

} // namespace

/// A file's content or pasted text, and how to read it.
struct Opener::Source {
    FilePath path; ///< Empty for text.
    QString stamp;
    std::shared_ptr<const std::string> content;
    ReadOptions options;

    QString progressText() const {
        return path.isEmpty() ? tr("Reading the pattern…") : tr("Opening %1…").arg(shownName(path));
    }
};

Opener::Opener(Workspace& workspace, QWidget& window) : m_workspace(workspace), m_window(window) {
    window.setAcceptDrops(true);
    window.installEventFilter(this);
}

void Opener::chooseFiles() {
    for (const QString& path : askForFiles(m_window)) {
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

void Opener::open(const FilePath& path, bool mayAsk) {
    if (showFile(path)) {
        return;
    }
    Source source{path, fileStamp(path), {}, {}};
    const Result<std::optional<DecodedPicture>> picture =
        runWithProgress(&m_window, source.progressText(), [&](const Job& job) {
            return fileContent(path, job).and_then([&](std::string content) -> Result<std::optional<DecodedPicture>> {
                source.content = std::make_shared<const std::string>(std::move(content));
                std::optional<DecodedPicture> decoded = mayAsk ? DecodedPicture::of(*source.content) : std::nullopt;
                if (job.isCanceled()) {
                    return failure(ErrorKind::Canceled);
                }
                return decoded;
            });
        });
    if (!picture) {
        report(picture.error(), path);
    } else if (!*picture) {
        read(source, mayAsk);
    } else if (const std::optional<Pattern> pattern = importPicture(**picture)) {
        show({{ProjectState::of(*pattern), {}}, {}, {}, true}, source);
    }
}

bool Opener::read(const Source& source, bool mayAsk) {
    const Result<OpenedFile> opened = runWithProgress(&m_window, source.progressText(), [&](const Job& job) {
        return openContent(*source.content, source.path, source.options, job);
    });
    if (!opened) {
        report(opened.error(), source.path);
        return false;
    }
    show(*opened, source);
    if (opened->isLog && mayAsk) {
        Q_EMIT m_workspace.programLogOpened(shownName(source.path), *source.content);
    }
    return true;
}

void Opener::report(const Error& error, const FilePath& path) {
    if (error.kind != ErrorKind::Canceled) {
        showError(&m_window, errorText(error, path.text()));
    }
}

std::optional<Pattern> Opener::importPicture(const DecodedPicture& picture) {
    m_workspace.current().controller().stop();
    PictureDialog dialog{picture, &m_window};
    return dialog.exec() == QDialog::Accepted ? std::optional{Pattern{dialog.world(), {}}} : std::nullopt;
}

void Opener::openData(const QMimeData& data) {
    const std::vector<FilePath> paths = localFiles(data);
    for (const FilePath& path : paths) {
        openFile(path);
    }
    if (!paths.empty()) {
        return;
    }
    if (const QImage image = pictureIn(data); image.isNull()) {
        openText(data.data("text/plain"));
    } else if (const std::optional<Pattern> pattern = importPicture({image, PictureOrigin::Unknown})) {
        openPattern(*pattern);
    }
}

void Opener::pastePicture() {
    const QImage image = QGuiApplication::clipboard()->image();
    std::optional<Pattern> pattern = image.isNull() ? std::nullopt : importPicture({image, PictureOrigin::Unknown});
    if (!pattern) {
        return;
    }
    if (m_workspace.document().isBlank()) {
        openPattern(*pattern);
        return;
    }
    // A picture is meant for no rule in particular.
    pattern->world = withRule(pattern->world, m_workspace.document().world().rule, {});
    offerStamp(m_workspace, *pattern, &m_window);
}

void Opener::openText(const QByteArray& text) {
    if (QByteArrayView{text}.trimmed().isEmpty()) {
        showError(&m_window, tr("There is no pattern text to open."));
        return;
    }
    Source source;
    if (waitWithProgress(&m_window, source.progressText(), [&](const Job& /*job*/) {
            source.content = std::make_shared<const std::string>(text.toStdString());
        })) {
        read(source, true);
    } else {
        report(Error{ErrorKind::OutOfMemory}, {});
    }
}

void Opener::show(const OpenedFile& opened, const Source& source) {
    const FilePath& path = source.path;
    Document& document = openInPlaceOfBlank(opened.content).document();
    QStringList notes;
    for (const Warning& warning : opened.warnings) {
        notes.push_back(warningText(warning));
    }
    if (!path.isEmpty()) {
        rememberFile(path);
        if (opened.isCopy) {
            notes.push_back(tr("This is an untitled copy, so saving leaves %1 as it is.").arg(shownName(path)));
            document.setCaption(tr("Copy of %1").arg(bareNameOf(path)));
        } else {
            document.setPath(path, {source.stamp, opened.format});
        }
    }
    const auto warnsOf = [&](WarningKind kind) {
        return std::ranges::count(opened.warnings, kind, &Warning::kind) > 0;
    };
    Source other = source;
    other.options.invertsSymbols = warnsOf(WarningKind::LiveSymbolGuessed);
    other.options.swapsCoordinates = warnsOf(WarningKind::CoordinateOrderGuessed);
    if (other.options.invertsSymbols || other.options.swapsCoordinates) {
        const QString button = other.options.invertsSymbols ? tr("Invert") : tr("Swap X and Y");
        Q_EMIT document.offered({notes.join('\n'), button, [this, other, earlier = QPointer{&document}] {
                                     // Later, since the tab that holds this offer closes.
                                     QTimer::singleShot(0, this,
                                                        [this, other, earlier] { readInPlaceOf(earlier, other); });
                                 }});
    } else if (!notes.isEmpty()) {
        Q_EMIT document.notice(notes.join('\n'));
    }
}

void Opener::readInPlaceOf(const QPointer<Document>& earlier, const Source& source) {
    if (read(source, false) && earlier && earlier->isUntouched()) {
        m_workspace.close(**std::ranges::find(m_workspace.tabs(), earlier.data(),
                                              [](const std::unique_ptr<Tab>& tab) { return &tab->document(); }));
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
    if (localFiles(dragged).empty() && !dragged.hasImage() && (dragged.hasUrls() || !dragged.hasText())) {
        return false;
    }
    // Never a move, after which the source would delete the file.
    drop.setDropAction(Qt::CopyAction);
    drop.accept();
    if (event->type() == QEvent::Drop) {
        // A dialog must not come up while the program that the drag came from is waiting.
        auto copy = std::make_shared<QMimeData>();
        if (dragged.hasUrls()) {
            copy->setUrls(dragged.urls());
        }
        copy->setImageData(dragged.imageData());
        copy->setText(dragged.text());
        QTimer::singleShot(0, this, [this, copy] { openData(*copy); });
    }
    return true;
}

} // namespace chromalife
