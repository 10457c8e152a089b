#include "app/export/ExportDialog.h"

#include "app/common/files/AtomicWrite.h"
#include "app/common/files/DiskFile.h"
#include "app/common/text/ErrorText.h"
#include "app/common/text/ExportText.h"
#include "app/common/text/Numbers.h"
#include "app/common/video/Ffmpeg.h"
#include "app/export/FilmPreview.h"
#include "app/ui/dialogs/Messages.h"
#include "app/ui/jobs/Progress.h"
#include "core/export/Playback.h"

#include <QFileDialog>
#include <QFormLayout>

namespace chromalife {

ExportDialog::ExportDialog(const ProjectState& state, QString suggestedPath, QWidget* parent)
    : FormDialog(tr("Export"), parent), m_description(state.project.description()),
      m_fields(state, form(), [this](const QString& label, QWidget* field) { addField(label, field); }),
      m_suggestedPath(std::move(suggestedPath)), m_preview(new FilmPreview) {
    addPreview();
    setAcceptText(tr("Export…"));
    connect(&m_fields, &ExportForm::changed, this, &ExportDialog::refresh);
    connect(&m_recording, &BackgroundWork::progressed, this, &ExportDialog::showProgress);
    connect(&m_recording, &BackgroundWork::ranOutOfMemory, this, [this] {
        m_film = failure(ErrorKind::OutOfMemory);
        showFilm();
    });
    refresh();
}

/// Beside the fields, since above them it would not fit on a small screen.
void ExportDialog::addPreview() {
    auto* column = qobject_cast<QBoxLayout*>(layout());
    column->removeItem(&form());
    form().setParent(nullptr);
    auto* row = new QHBoxLayout;
    row->setSpacing(16);
    column->insertLayout(0, row, 1);
    row->addWidget(m_preview, 1);
    form().setSpacing(column->spacing());
    row->addLayout(&form());
}

void ExportDialog::refresh() {
    if (const std::optional<QString> problem = formatProblemText(m_fields.options())) {
        stopRecording();
        m_preview->clear();
        showProblem(*problem);
        return;
    }
    if (const std::optional<Scene> wanted = m_fields.scene()) {
        record(*wanted);
        showFilm();
    } else {
        stopRecording();
        m_preview->clear();
        showProblem(tr("Type a generation from 0 to 2^62, such as 437 or 1e6, or a distance such as +100."));
    }
}

void ExportDialog::record(const Scene& wanted) {
    if (wanted == m_scene) {
        return;
    }
    m_scene = wanted;
    m_film.reset();
    showProgress(0);
    m_recording.start([wanted](const Job& job) { return Film::record(wanted, job); },
                      [this](Result<Film> film) {
                          m_film = std::move(film);
                          showFilm();
                      });
}

void ExportDialog::stopRecording() {
    m_recording.cancel();
    if (!m_film) {
        m_scene.reset();
    }
}

void ExportDialog::showProgress(int percent) {
    showRemark(tr("Running the pattern… %1%").arg(locale().toString(percent)));
}

void ExportDialog::showFilm() {
    if (!m_film) {
        return;
    }
    const Result<Film>& film = *m_film;
    if (const std::optional<QString> problem = film ? excessText(*film, m_fields.options()) : errorText(film.error())) {
        m_preview->clear();
        showProblem(*problem);
        return;
    }
    m_fields.showFirstGeneration(film->first());
    m_preview->play(*film, m_fields.options());
    showRemark(summary(*film));
}

QString ExportDialog::summary(const Film& film) const {
    const ExportOptions options = m_fields.options();
    const Camera camera = layoutOf(film, options).camera;
    QStringList sentences{
        tr("%1 × %2 pixels.").arg(locale().toString(camera.size.width), locale().toString(camera.size.height))};
    if (camera.scale < 1) {
        sentences << tr("A pixel stands for %1 × %1 cells.").arg(localized(static_cast<Population>(1 / camera.scale)));
    }
    if (options.style.hasGridLines && camera.scale < options.style.gridFromScale) {
        sentences << tr("The cells are too small for grid lines.");
    }
    if (const std::optional<QString> blank = blankText(film)) {
        sentences << *blank;
    }
    sentences << timeSummary(film);
    if (const auto shown = static_cast<int>(film.keptFrames().size()); shown < film.frameCount()) {
        sentences << tr("The preview shows only the first %Ln frame(s).", nullptr, shown);
    }
    return sentences.join(u' ');
}

QString ExportDialog::timeSummary(const Film& film) const {
    if (film.frameCount() == 1) {
        const QString generation = tr("Generation %1.").arg(localized(film.first()));
        return film.looping() == Looping::Unknown
                   ? generation
                   : generation + u' ' + tr("Every frame would look the same, so there is only one.");
    }
    const Playback playback = playbackOf(film, m_fields.options());
    QStringList sentences{tr("Generations %1 to %2 in %Ln frame(s).", nullptr, film.frameCount())
                              .arg(localized(film.first()), localized(film.last())),
                          tr("It lasts %1 s.").arg(locale().toString(playback.seconds(), 'f', 1))};
    if (playback.direction == Direction::ForwardAndBack) {
        sentences << tr("It plays forward and back, so it loops seamlessly.");
    } else if (film.looping() == Looping::ExceptColors) {
        sentences << tr("The cells loop, but their colors jump where the loop starts over.");
    } else if (film.looping() == Looping::Seamless && film.first() != m_scene->start()) {
        sentences << tr("By then the colors have settled, so it loops seamlessly.");
    } else if (film.looping() == Looping::Seamless) {
        sentences << tr("It loops seamlessly.");
    }
    return sentences.join(u' ');
}

void ExportDialog::accept() {
    const QString path = m_fields.scene() ? choosePath() : QString{};
    if (const std::optional<ExportFormat> named = exportFormatOf(path.toStdString())) {
        m_fields.setFormat(*named);
    }
    if (!path.isEmpty() && write(path)) {
        m_writtenPath = path;
        m_fields.remember();
        FormDialog::accept();
    } else {
        refresh();
    }
}

QString ExportDialog::choosePath() {
    const QString suffix = u'.' + QString::fromUtf8(extensionOf(m_fields.options().format));
    const QFileInfo suggested{unusedPath(m_suggestedPath + suffix).text()};
    QFileDialog dialog{this, tr("Export"), suggested.absolutePath(), m_fields.formatName() + " (*" + suffix + u')'};
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    // Its own question would miss a name that is typed without the extension.
    dialog.setOption(QFileDialog::DontConfirmOverwrite);
    dialog.selectFile(suggested.fileName());
    while (dialog.exec() == Accepted) {
        const QString typed = dialog.selectedFiles().front();
        const QString path = exportFormatOf(typed.toStdString()) ? typed : typed + suffix;
        if (!fileExists(path) || ask(this, tr("%1 exists already. Replace it?").arg(shownName(path)),
                                     {{tr("&Replace"), QMessageBox::DestructiveRole}})) {
            return path;
        }
    }
    return {};
}

bool ExportDialog::write(const QString& path) {
    if (const std::optional<QString> problem = formatProblemText(m_fields.options())) {
        showError(this, *problem);
        return false;
    }
    stopRecording();
    m_preview->clear();
    const auto recordNow = [wanted = *m_fields.scene()](const Job& job) { return Film::record(wanted, job); };
    const Result<Film> film = m_film ? *m_film : runWithProgress(this, tr("Running the pattern…"), recordNow);
    if (const std::optional<QString> excess = film ? excessText(*film, m_fields.options()) : std::nullopt) {
        showError(this, *excess);
        return false;
    }
    const auto draw = [&, choices = m_fields.options()](const Job& job) {
        return writeAtomically(
            path, [&](std::ostream& out) { return writeAnyExport(out, *film, choices, m_description, job); });
    };
    const Result<void> written = film.and_then([&](const Film& /*recorded*/) {
        return runWithProgress(this, tr("Exporting %1…").arg(shownName(path)), draw);
    });
    if (!written && written.error().kind != ErrorKind::Canceled) {
        showError(this, exportErrorText(written.error(), shownName(path)));
    }
    return written.has_value();
}

} // namespace chromalife
