#include "app/file/PatternExport.h"

#include "app/canvas/Editing.h"
#include "app/common/files/DiskFile.h"
#include "app/common/files/LostParts.h"
#include "app/common/files/PatternFile.h"
#include "app/common/text/ErrorText.h"
#include "app/common/text/Numbers.h"
#include "app/document/SimulationController.h"
#include "app/file/SaveDialog.h"
#include "app/ui/dialogs/Messages.h"
#include "app/ui/jobs/Progress.h"
#include "app/workspace/Workspace.h"
#include "core/board/Combine.h"
#include "core/edit/Canvas.h"
#include "core/edit/Limits.h"

#include <QComboBox>

namespace chromalife {
namespace {

bool selectsWholeGrid(const ProjectState& state) {
    const Rect area = state.shown.grid.area();
    return within(state.selection.mask, area).population() == placesIn(area);
}

/// Only a selection of the whole grid keeps the grid.
Pattern selectionAsPattern(const ProjectState& state) {
    Pattern pattern = state.shownPattern();
    const Canvas canvas{state.shown.board, state.selection, pattern.labels, state.shown.grid};
    if (!selectsWholeGrid(state)) {
        pattern.world.board = canvas.selectedCells();
        pattern.world.grid = {};
        pattern.labels = canvas.selectedLabels();
    }
    return pattern;
}

/// Never the name of a file that exists, nor of the document's own.
FilePath suggestedExportPath(const Document& document, Format format) {
    const std::string generation = std::to_string(document.world().generation.number());
    return unusedPath(pathOfKind(FilePath::fromBytes(suggestedStem(document).bytes() + "-gen" + generation), format));
}

bool mayExportTo(const SaveTarget& target, const Document& document, const PatternExportDialog& options,
                 QWidget& window) {
    const QString name = shownName(target.path);
    if (namesSameFile(target.path, document.filePath())) {
        showError(&window, PatternExportDialog::tr("%1 is this document’s own file, which an export never replaces. "
                                                   "Choose another name.")
                               .arg(name));
        return false;
    }
    if (!target.type) {
        showError(&window, PatternExportDialog::tr("Export writes pattern files. For a project, use Save As."));
        return false;
    }
    // The extension that was typed may stand for another format than the one whose losses were listed.
    const QStringList parts = lostParts(options.pattern(), target.type->format);
    if (target.type->format != options.format() && !parts.isEmpty() &&
        !ask(&window, PatternExportDialog::tr("%1 would leave out:\n\n%2").arg(name, bulleted(parts)),
             {{PatternExportDialog::tr("&Export")}})) {
        return false;
    }
    return mayReplace(target.path, &window);
}

std::optional<SaveTarget> chooseExportTarget(const Document& document, const PatternExportDialog& options,
                                             QWidget& window) {
    const Format format = options.format();
    SaveDialog dialog{
        PatternExportDialog::tr("Export Pattern"), suggestedExportPath(document, format), {format}, &window};
    std::optional<SaveTarget> target = dialog.choose();
    while (target && !mayExportTo(*target, document, options, window)) {
        target = dialog.choose();
    }
    return target;
}

} // namespace

PatternExportDialog::PatternExportDialog(ProjectState state, Format format, QWidget* parent)
    : FormDialog(tr("Export Pattern"), parent), m_state(std::move(state)), m_source(new QComboBox),
      m_format(new QComboBox) {
    m_source->setObjectName("source");
    m_source->addItem(tr("The board at generation %1").arg(localized(m_state.shown.generation)));
    if (!m_state.selection.isEmpty()) {
        const bool keepsGrid = m_state.shown.grid.isUnbounded() || selectsWholeGrid(m_state);
        m_source->addItem(keepsGrid ? tr("The selection") : tr("The selection, without the board’s edges"));
        m_source->setCurrentIndex(1);
    }
    m_format->setObjectName("format");
    for (const FormatInfo& info : formats()) {
        if (info.canWrite) {
            m_format->addItem(
                QStringLiteral("%1 (.%2)").arg(formatName(info.format), QString::fromLatin1(info.extensions.front())),
                static_cast<int>(info.format));
        }
    }
    m_format->setMaxVisibleItems(m_format->count());
    m_format->setCurrentIndex(m_format->findData(static_cast<int>(format)));

    addField(tr("&Format:"), m_format);
    addField(tr("&Cells:"), m_source);
    setAcceptText(tr("Export…"));
    connect(m_source, &QComboBox::currentIndexChanged, this, &PatternExportDialog::showLosses);
    connect(m_format, &QComboBox::currentIndexChanged, this, &PatternExportDialog::showLosses);
    showLosses();
}

Pattern PatternExportDialog::pattern() const {
    return m_source->currentIndex() == 0 ? m_state.shownPattern() : selectionAsPattern(m_state);
}

Format PatternExportDialog::format() const {
    return static_cast<Format>(m_format->currentData().toInt());
}

void PatternExportDialog::showLosses() {
    const QStringList parts = lostParts(m_state.project) + lostParts(pattern(), format());
    showRemark(parts.isEmpty() ? tr("The copy keeps everything about these cells.")
                               : tr("The copy leaves out:\n%1").arg(bulleted(parts)));
}

void exportPattern(Tab& tab, Format& format, QWidget& window) {
    tab.controller().stop();
    Document& document = tab.document();
    document.endGesture();
    // A floating selection has its cells at hand, however often the dialog asks for them.
    const std::optional<Canvas> lifted = document.computed(
        PatternExportDialog::tr("Export Pattern"), [canvas = canvasOf(document)] { return canvas.duplicated(); });
    if (!lifted) {
        return;
    }
    PatternExportDialog options{{document.project(), document.world(), lifted->selection}, format, &window};
    if (options.exec() != QDialog::Accepted) {
        return;
    }
    format = options.format();
    const std::optional<SaveTarget> target = chooseExportTarget(document, options, window);
    if (!target) {
        return;
    }
    const QString name = shownName(target->path);
    const Pattern pattern = options.pattern();
    const Result<void> written =
        runWithProgress(&window, PatternExportDialog::tr("Exporting %1…").arg(name),
                        [&](const Job& job) { return savePatternAs(*target->type, target->path, pattern, job); });
    if (written) {
        Q_EMIT document.notice(PatternExportDialog::tr("Exported %1.").arg(name));
    } else if (written.error().kind != ErrorKind::Canceled) {
        showError(&window, errorText(written.error(), target->path.text()));
    }
}

} // namespace chromalife
