#include "app/analysis/AnalysisPanel.h"

#include "app/canvas/BoardView.h"
#include "app/canvas/Editing.h"
#include "app/common/text/AnalysisText.h"
#include "app/common/text/ErrorText.h"
#include "app/common/text/Numbers.h"
#include "app/document/SimulationController.h"
#include "app/ui/actions/ActionRegistry.h"
#include "app/ui/theme/Icons.h"
#include "app/ui/widgets/BoardImage.h"
#include "app/ui/widgets/PanelParts.h"
#include "app/ui/widgets/PanelTabs.h"
#include "app/ui/widgets/PatternList.h"
#include "app/workspace/Workspace.h"
#include "core/analysis/Forecast.h"
#include "core/board/Combine.h"
#include "core/rules/Conversion.h"

#include <QBoxLayout>
#include <QHideEvent>
#include <QLabel>
#include <QLineEdit>
#include <QProgressBar>
#include <QToolButton>

namespace chromalife {
namespace {

constexpr QSize pictureSize{64, 64};

} // namespace

AnalysisPanel::AnalysisPanel(Workspace& workspace, ActionRegistry& actions)
    : m_workspace(workspace), m_picture(new QLabel), m_heading(headingLabel(tr("Name"))),
      m_behavior(paragraphLabel(tr("Behavior"))), m_details(paragraphLabel(tr("Statistics"))), m_apgcode(new QLineEdit),
      m_remarks(paragraphLabel(tr("Remarks"))), m_list(new PatternList(tr("Census"), 36)), m_progress(new QProgressBar),
      m_goTo(new QAction(themedIcon("go-to"), tr("Go to Where It Settles"), this)),
      m_stepByPeriod(new QAction(themedIcon("step"), tr("Step by This Period"), this)) {
    actions.startGroup();
    actions.add({"workbench.identify", Menu::Workbench, tr("&Identify"), {Qt::CTRL | Qt::Key_I}, "identify"},
                [this] { start(AnalysisTask::Identify); });
    actions.add({"workbench.census", Menu::Workbench, tr("&Census"), {Qt::CTRL | Qt::SHIFT | Qt::Key_I}, "census"},
                [this] { start(AnalysisTask::FinalCensus); });
    actions.add({"workbench.presentCensus", Menu::Workbench, tr("Census as It S&tands")},
                [this] { start(AnalysisTask::PresentCensus); });
    layOut(actions);
    connect(m_list, &PatternList::chosen, this, &AnalysisPanel::choose);
    connect(m_goTo, &QAction::triggered, this,
            [this] { m_workspace.current().controller().goTo(m_finding->analysis->generation); });
    connect(m_stepByPeriod, &QAction::triggered, this,
            [this] { m_workspace.current().controller().setStepSize(m_finding->analysis->motion->period); });
    connect(&m_highlighting, &BackgroundWork::busyChanged, this, &AnalysisPanel::updateHighlight, Qt::QueuedConnection);
    connect(&m_analysis, &BackgroundWork::ranOutOfMemory, this, [this] { m_ranOutOfMemory = true; });
    connect(&m_highlighting, &BackgroundWork::ranOutOfMemory, this, [this] {
        clearHighlight();
        Q_EMIT m_workspace.document().notice(errorText(Error{ErrorKind::OutOfMemory}));
    });
    workspace.followCurrent(this, [this](Tab& tab, QObject* scope) { follow(tab, scope); });
}

void AnalysisPanel::layOut(ActionRegistry& actions) {
    m_picture->setFixedSize(pictureSize);
    m_picture->setAccessibleName(tr("The pattern that was analyzed"));
    m_apgcode->setReadOnly(true);
    m_apgcode->setAccessibleName(tr("Apgcode"));
    m_apgcode->setToolTip(tr("The apgcode, under which Catagolue and LifeWiki list this object"));
    m_apgcode->setMaxLength(std::numeric_limits<int>::max());
    m_remarks->setForegroundRole(QPalette::PlaceholderText);
    m_list->setModel(&m_rows);
    // After a click on a row, Enter and Space must still run the board.
    m_list->setFocusPolicy(Qt::TabFocus);
    m_progress->setAccessibleName(tr("Progress toward the limit of the analysis"));
    m_progress->setTextVisible(false);

    auto* cancel = new QAction(themedIcon("close"), tr("Cancel"), this);
    connect(cancel, &QAction::triggered, &m_analysis, &BackgroundWork::cancel);
    auto* waiting = new QWidget;
    auto* waitingRow = new QHBoxLayout(waiting);
    waitingRow->setContentsMargins({});
    waitingRow->addWidget(m_progress, 1);
    waitingRow->addWidget(buttonFor(cancel));
    connect(&m_analysis, &BackgroundWork::progressed, m_progress, &QProgressBar::setValue);
    connect(&m_analysis, &BackgroundWork::busyChanged, waiting, &QWidget::setVisible);
    connect(&m_analysis, &BackgroundWork::busyChanged, this, &AnalysisPanel::showFinding);

    auto* buttons = new QHBoxLayout;
    for (const QString& id : QStringList{"workbench.identify", "workbench.census"}) {
        QToolButton* button = buttonFor(actions.action(id));
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        buttons->addWidget(button);
    }
    auto* words = new QVBoxLayout;
    words->addWidget(m_heading);
    words->addWidget(m_behavior, 1);
    auto* card = new QHBoxLayout;
    card->setSpacing(8);
    card->addWidget(m_picture, 0, Qt::AlignTop);
    card->addLayout(words, 1);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 6, 6, 6);
    column->setSpacing(4);
    column->addLayout(buttons);
    column->addWidget(waiting);
    column->addLayout(card);
    column->addWidget(m_details);
    column->addWidget(m_apgcode);
    column->addWidget(m_list, 1);
    column->addWidget(m_remarks);
    for (QAction* action : {m_goTo, m_stepByPeriod}) {
        QToolButton* button = buttonFor(action);
        connect(action, &QAction::enabledChanged, button, &QWidget::setVisible);
        column->addWidget(button);
    }
    waiting->hide();
}

void AnalysisPanel::hideEvent(QHideEvent* event) {
    if (!event->spontaneous() && m_highlightedRow >= 0) {
        clearHighlight();
        showRemarks();
    }
    QWidget::hideEvent(event);
}

void AnalysisPanel::follow(Tab& tab, QObject* scope) {
    m_analysis.cancel();
    setFinding(std::nullopt);
    connect(&tab.document().model(), &BoardModel::generationChanged, scope, [this] {
        updateHighlight();
        showRemarks();
    });
    connect(&tab.document(), &Document::timelineChanged, scope, [this] {
        m_analysis.cancel();
        clearHighlight();
        if (m_finding) {
            m_isStale = true;
            showFinding();
        }
    });
}

void AnalysisPanel::start(AnalysisTask task) {
    const Document& document = m_workspace.document();
    m_isOfSelection = !document.selection().isEmpty();
    revealPanel(*this);
    setFinding(std::nullopt);
    m_progress->setValue(0);
    m_analysis.start(
        [task, world = document.world(), canvas = canvasOf(document)](const Job& job) {
            const Board cells =
                canvas.selection.isEmpty() ? world.board : within(canvas.selectedCells(), world.grid.area());
            return Finding::of(world.withBoard(cells), task, job);
        },
        [this](Finding finding) { setFinding(std::move(finding)); });
}

void AnalysisPanel::setFinding(std::optional<Finding> finding) {
    clearHighlight();
    m_finding = std::move(finding);
    m_isStale = false;
    m_ranOutOfMemory = false;
    std::vector<PatternRow> rows;
    if (m_finding) {
        std::ranges::transform(m_finding->rows, std::back_inserter(rows), &Finding::Row::shown);
    }
    m_rows.setRows(std::move(rows));
    showFinding();
}

void AnalysisPanel::showFinding() {
    const Analysis analysis = m_finding ? m_finding->analysis.value_or(Analysis{}) : Analysis{};
    m_picture->setVisible(m_finding.has_value());
    m_apgcode->setVisible(!analysis.apgcode.empty());
    m_apgcode->setText(QString::fromStdString(analysis.apgcode));
    m_apgcode->setCursorPosition(0);
    m_goTo->setEnabled(analysis.behavior == Behavior::Settles && !analysis.hadSettled && !m_isStale);
    m_stepByPeriod->setEnabled(analysis.motion && analysis.motion->period > 1);
    showText(*m_behavior, m_finding ? m_finding->verdict : QString{});
    showText(*m_details, m_finding ? m_finding->details : QString{});
    showRemarks();
    if (!m_finding) {
        showText(*m_heading, {});
        const QString idle = m_ranOutOfMemory
                                 ? errorText(Error{ErrorKind::OutOfMemory})
                                 : tr("Identify says what the selection or the board is.\n\nCensus runs a copy until "
                                      "it settles, and lists what is left.");
        m_list->setPlaceholder(m_analysis.isBusy() ? tr("Running a copy…") : idle);
        return;
    }
    const World& subject = m_finding->subject;
    m_picture->setPixmap(QPixmap::fromImage(thumbnail(subject.board, subject.rule, pictureSize, devicePixelRatioF())));
    const QString unnamed = m_isOfSelection ? tr("The selection") : tr("The board");
    showText(*m_heading, analysis.name.empty() ? unnamed : libraryText(analysis.name));
    m_list->setPlaceholder(m_finding->withoutRows);
}

void AnalysisPanel::showRemarks() {
    showText(*m_remarks, m_finding ? remarks() : QString{});
}

QString AnalysisPanel::remarks() const {
    if (m_isStale) {
        return tr("The board has been edited since.");
    }
    QStringList parts;
    const Generation shown = m_workspace.document().world().generation;
    if (shown != m_finding->subject.generation) {
        parts.push_back(tr("Analyzed at generation %1.").arg(localized(m_finding->subject.generation)));
    }
    if (m_finding->subject.mutation.isOn()) {
        parts.push_back(tr("Mutation was left out."));
    }
    if (m_highlighted && shown < m_finding->analysis->generation) {
        parts.push_back(tr("The highlight shows where they will be."));
    }
    return parts.join(' ');
}

void AnalysisPanel::choose(const QModelIndex& row) {
    const bool isChosenAgain = row.row() == m_highlightedRow;
    if (isChosenAgain || m_isStale) {
        clearHighlight();
    } else {
        m_highlighting.cancel();
        m_highlightedRow = row.row();
        m_highlighted.reset();
        if (const Finding::Row& chosen = m_finding->rows.at(m_highlightedRow); !chosen.runsOn) {
            m_workspace.current().view().setHighlight(chosen.cells);
            m_workspace.current().view().reveal(chosen.cells.bounds());
        }
        updateHighlight();
    }
    showFinding();
}

void AnalysisPanel::updateHighlight() {
    if (m_highlightedRow < 0 || !m_finding->rows[m_highlightedRow].runsOn || m_highlighting.isBusy()) {
        return;
    }
    const Generation settled = m_finding->analysis->generation;
    const Generation wanted = std::max(settled, m_workspace.document().world().generation);
    if (m_highlighted && m_highlighted->generation == wanted) {
        return;
    }
    const World& subject = m_finding->subject;
    const World from = m_highlighted && m_highlighted->generation < wanted
                           ? *m_highlighted
                           : World{m_finding->rows[m_highlightedRow].cells, subject.rule, subject.grid, {}, settled};
    m_highlighting.start([from, wanted](const Job& job) { return boardAhead(from, wanted - from.generation, job); },
                         [this, from, wanted](const std::optional<Board>& cells) {
                             BoardView& view = m_workspace.current().view();
                             const bool isFirst = !m_highlighted;
                             m_highlighted = World{
                                 withoutMarks(cells.value_or(Board{}), from.rule), from.rule, from.grid, {}, wanted};
                             view.setHighlight(m_highlighted->board);
                             if (isFirst && cells) {
                                 view.reveal(m_highlighted->board.bounds());
                             }
                             showRemarks();
                         });
}

void AnalysisPanel::clearHighlight() {
    m_highlighting.cancel();
    m_highlighted.reset();
    if (std::exchange(m_highlightedRow, -1) >= 0) {
        m_list->clearSelection();
        for (const auto& tab : m_workspace.tabs()) {
            tab->view().setHighlight({});
        }
    }
}

} // namespace chromalife
