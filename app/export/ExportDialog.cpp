#include "app/export/ExportDialog.h"

#include "app/common/files/AtomicWrite.h"
#include "app/common/files/DiskFile.h"
#include "app/common/text/ErrorText.h"
#include "app/common/text/ExportText.h"
#include "app/common/text/GenerationText.h"
#include "app/common/text/Numbers.h"
#include "app/export/ExportSettings.h"
#include "app/export/FilmPreview.h"
#include "app/export/LabelDrawing.h"
#include "app/ui/dialogs/Messages.h"
#include "app/ui/jobs/Progress.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace chromalife {
namespace {

/// The value of a number field that leaves the choice to the export.
constexpr int automatic = 0;

std::optional<int> chosen(const QSpinBox& box) {
    return box.value() == automatic ? std::nullopt : std::optional{box.value()};
}

} // namespace

ExportDialog::ExportDialog(ProjectState state, QString suggestedPath, QWidget* parent)
    : FormDialog(tr("Export"), parent), m_state(std::move(state)), m_suggestedPath(std::move(suggestedPath)),
      m_preview(new FilmPreview) {
    addFields(rememberedExportOptions());
    addPreview();
    setAcceptText(tr("Export…"));
    connect(&m_recording, &BackgroundWork::progressed, this, &ExportDialog::showProgress);
    connect(&m_recording, &BackgroundWork::ranOutOfMemory, this, [this] {
        m_film = failure(ErrorKind::OutOfMemory);
        showFilm();
    });
    refresh();
}

void ExportDialog::addFields(const ExportOptions& options) {
    m_format = addChoice(tr("&Format:"), {tr("PNG picture"), tr("SVG drawing"), tr("Animated GIF")},
                         static_cast<int>(options.format));
    m_area = addChoice(tr("&Area:"), {tr("Whole board"), tr("Selection")}, m_state.selection.isEmpty() ? 0 : 1);
    m_area->setToolTip(tr("To export only a part of the board, select it first."));
    m_margin = addNumber(tr("&Margin in cells:"), 0, ExportOptions::maxMargin, options.margin);
    m_cell = addNumber(tr("&Cell size in pixels:"), automatic, ExportOptions::maxCellPixels, automatic);
    m_cell->setSpecialValueText(tr("To fit"));
    m_fit = addNumber(tr("Fit &within pixels:"), ExportOptions::minFitPixels, ExportOptions::maxFitPixels,
                      options.fitPixels);
    m_fit->setSingleStep(64);
    m_look = addChoice(tr("&Style:"), {tr("Dark"), tr("Paper")}, static_cast<int>(options.style.look));
    m_gridLines = addSwitch(tr("Grid &lines"), options.style.hasGridLines);
    m_gridLines->setAccessibleName(tr("Grid lines"));
    m_labels = addSwitch(tr("La&bels"), exportsLabels());
    m_labels->setAccessibleName(tr("Labels"));
    form().setRowVisible(m_labels, !m_state.project.labels().empty());

    m_first = new QLineEdit;
    m_first->setPlaceholderText(localized(m_state.shown.generation));
    addField(tr("From &generation:"), m_first);
    connect(m_first, &QLineEdit::textChanged, this, &ExportDialog::refresh);
    m_frames = addNumber(tr("F&rames:"), automatic, Scene::maxFrames, automatic);
    m_frames->setSpecialValueText(tr("Automatic"));
    m_frames->setToolTip(tr("Automatic is one seamless loop if the pattern repeats, and otherwise 100 frames."));
    m_step = addNumber(tr("Generations &per frame:"), 1, 1'000'000'000, 1);
    m_rate = addNumber(tr("Frames per sec&ond:"), 1, ExportOptions::maxFramesPerSecond, options.framesPerSecond);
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

QSpinBox* ExportDialog::addNumber(const QString& label, int least, int most, int value) {
    auto* box = new QSpinBox;
    box->setRange(least, most);
    box->setValue(value);
    box->setGroupSeparatorShown(true);
    addField(label, box);
    connect(box, &QSpinBox::valueChanged, this, &ExportDialog::refresh);
    return box;
}

QComboBox* ExportDialog::addChoice(const QString& label, const QStringList& choices, int index) {
    auto* box = new QComboBox;
    box->addItems(choices);
    box->setCurrentIndex(index);
    addField(label, box);
    connect(box, &QComboBox::currentIndexChanged, this, &ExportDialog::refresh);
    return box;
}

QCheckBox* ExportDialog::addSwitch(const QString& label, bool isOn) {
    auto* box = new QCheckBox(label);
    box->setChecked(isOn);
    form().addRow(QString{}, box);
    connect(box, &QCheckBox::toggled, this, &ExportDialog::refresh);
    return box;
}

ExportOptions ExportDialog::options() const {
    const ExportOptions plain{.format = static_cast<ExportFormat>(m_format->currentIndex()),
                              .cellPixels = chosen(*m_cell),
                              .fitPixels = m_fit->value(),
                              .margin = m_margin->value(),
                              .style = {static_cast<Look>(m_look->currentIndex()), m_gridLines->isChecked()},
                              .framesPerSecond = m_rate->value()};
    return withLabels(plain, m_labels->isChecked() ? m_state.project.labels() : Labels{});
}

std::optional<Scene> ExportDialog::scene() const {
    Scene scene{m_state.project.timeline(), m_state.shown,
                m_area->currentIndex() == 0 ? Board{} : m_state.selection.mask};
    if (options().format == ExportFormat::Gif) {
        scene.frames = chosen(*m_frames);
        scene.step = m_step->value();
    }
    if (!m_first->text().trimmed().isEmpty()) {
        const auto first = parseGeneration(m_first->text(), m_state.shown.generation);
        if (!first) {
            return std::nullopt;
        }
        scene.first = *first;
    }
    return scene;
}

void ExportDialog::refresh() {
    enableFields();
    if (const std::optional<Scene> wanted = scene()) {
        record(*wanted);
        showFilm();
    } else {
        stopRecording();
        m_preview->clear();
        showProblem(tr("Type a generation from 0 to 2^62, such as 437 or 1e6, or a distance such as +100."));
    }
}

void ExportDialog::enableFields() {
    const auto enable = [this](QWidget* field, bool isEnabled) {
        field->setEnabled(isEnabled);
        form().labelForField(field)->setEnabled(isEnabled);
    };
    enable(m_area, !m_state.selection.isEmpty());
    enable(m_margin, m_area->currentIndex() == 0 && !m_state.shown.grid.isFinite());
    enable(m_fit, !options().cellPixels);
    for (QWidget* field : {m_frames, m_step, m_rate}) {
        enable(field, options().format == ExportFormat::Gif);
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
    if (const std::optional<QString> problem = film ? excessText(*film, options()) : errorText(film.error())) {
        m_preview->clear();
        showProblem(*problem);
        return;
    }
    m_first->setPlaceholderText(localized(film->first()));
    m_preview->play(*film, options());
    showRemark(summary(*film));
}

QString ExportDialog::summary(const Film& film) const {
    const Camera camera = layoutOf(film, options()).camera;
    QStringList sentences{
        tr("%1 × %2 pixels.").arg(locale().toString(camera.size.width), locale().toString(camera.size.height))};
    if (camera.scale < 1) {
        sentences << tr("A pixel stands for %1 × %1 cells.").arg(localized(static_cast<Population>(1 / camera.scale)));
    }
    if (const Style style = options().style; style.hasGridLines && camera.scale < style.gridFromScale) {
        sentences << tr("The cells are too small for grid lines.");
    }
    if (const std::optional<QString> blank = blankText(film)) {
        sentences << *blank;
    }
    if (film.frameCount() == 1) {
        sentences << tr("Generation %1.").arg(localized(film.first()));
    } else {
        sentences << tr("Generations %1 to %2 in %Ln frame(s).", nullptr, film.frameCount())
                         .arg(localized(film.first()), localized(film.last()));
    }
    if (film.looping() == Looping::ExceptColors) {
        sentences << tr("The cells loop, but their colors jump where the loop starts over.");
    } else if (film.looping() == Looping::Seamless && film.frameCount() == 1) {
        sentences << tr("Every frame would look the same, so there is only one.");
    } else if (film.looping() == Looping::Seamless && film.first() != scene()->start()) {
        sentences << tr("By then the colors have settled, so it loops seamlessly.");
    } else if (film.looping() == Looping::Seamless) {
        sentences << tr("It loops seamlessly.");
    }
    if (const auto shown = static_cast<int>(film.keptFrames().size()); shown < film.frameCount()) {
        sentences << tr("The preview shows only the first %Ln frame(s).", nullptr, shown);
    }
    return sentences.join(u' ');
}

void ExportDialog::accept() {
    const QString path = scene() ? choosePath() : QString{};
    if (const std::optional<ExportFormat> named = exportFormatOf(path.toStdString())) {
        m_format->setCurrentIndex(static_cast<int>(*named));
    }
    if (!path.isEmpty() && write(path)) {
        m_writtenPath = path;
        rememberExportOptions(options());
        setExportsLabels(m_labels->isChecked());
        FormDialog::accept();
    } else {
        refresh();
    }
}

QString ExportDialog::choosePath() {
    const QString suffix = u'.' + QString::fromUtf8(extensionOf(options().format));
    const QFileInfo suggested{m_suggestedPath + suffix};
    QFileDialog dialog{this, tr("Export"), suggested.absolutePath(), m_format->currentText() + " (*" + suffix + u')'};
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    // Its own question would miss a name that is typed without the extension.
    dialog.setOption(QFileDialog::DontConfirmOverwrite);
    dialog.selectFile(suggested.fileName());
    while (dialog.exec() == Accepted) {
        const QString typed = dialog.selectedFiles().front();
        const QString path = exportFormatOf(typed.toStdString()) ? typed : typed + suffix;
        if (!QFileInfo::exists(path) || ask(this, tr("%1 exists already. Replace it?").arg(shownName(path)),
                                            {{tr("&Replace"), QMessageBox::DestructiveRole}})) {
            return path;
        }
    }
    return {};
}

bool ExportDialog::write(const QString& path) {
    stopRecording();
    m_preview->clear();
    const auto recordNow = [wanted = *scene()](const Job& job) { return Film::record(wanted, job); };
    const Result<Film> film = m_film ? *m_film : runWithProgress(this, tr("Running the pattern…"), recordNow);
    if (const std::optional<QString> excess = film ? excessText(*film, options()) : std::nullopt) {
        showError(this, *excess);
        return false;
    }
    const auto draw = [&, choices = options()](const Job& job) {
        return writeAtomically(path, [&](std::ostream& out) {
            return writeExport(out, *film, choices, m_state.project.description(), job);
        });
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
