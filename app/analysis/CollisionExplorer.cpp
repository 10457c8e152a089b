#include "app/analysis/CollisionExplorer.h"

#include "app/analysis/ObjectChooser.h"
#include "app/canvas/BoardView.h"
#include "app/canvas/Editing.h"
#include "app/common/text/AnalysisText.h"
#include "app/common/text/ErrorText.h"
#include "app/common/text/Numbers.h"
#include "app/document/SimulationController.h"
#include "app/ui/theme/Icons.h"
#include "app/ui/widgets/PanelParts.h"
#include "app/ui/widgets/PatternList.h"
#include "app/workspace/Stamping.h"
#include "app/workspace/Workspace.h"
#include "core/board/Combine.h"
#include "core/engine/Engine.h"
#include "core/library/Standalone.h"
#include "core/rules/Conversion.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QHideEvent>
#include <QLabel>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QStyle>
#include <QToolButton>

namespace chromalife {
namespace {

// Their blends stay bright, and they differ for all kinds of color vision.
constexpr Color firstColor{255, 176, 0};
constexpr Color secondColor{0, 200, 255};

QString productsText(const CollisionOutcome& outcome) {
    switch (outcome.behavior) {
    case Behavior::Gun:
    case Behavior::Puffer: return CollisionExplorer::tr("Endless growth");
    case Behavior::Unknown: return CollisionExplorer::tr("Not settled within the limit");
    default: return censusText(outcome.census);
    }
}

bool hasProducts(const CollisionOutcome& outcome, const QStringList& words) {
    QString text = productsText(outcome);
    for (const CensusEntry& entry : outcome.census) {
        text += ' ' + libraryText(entry.name) + ' ' + QString::fromStdString(entry.name + ' ' + entry.apgcode);
    }
    return std::ranges::all_of(words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

QString titleOf(const Collision& collision) {
    const QString place =
        CollisionExplorer::tr("Lane %1, phase %2").arg(localized(collision.lane), localized(collision.phase));
    return collision.variant == 1 ? place : place + " (" + localized(collision.variant) + ')';
}

QString endText(Behavior behavior, Generation generation) {
    switch (behavior) {
    case Behavior::Dies: return CollisionExplorer::tr("Dies at %1").arg(localized(generation));
    case Behavior::Settles: return CollisionExplorer::tr("Settles at %1").arg(localized(generation));
    default: return {};
    }
}

/// `world` is at generation 0, or at 1 under a rule that alternates.
Board atEvenGeneration(const World& world) {
    return advanced(world, world.generation.number()).board;
}

/// An edit that was undone counts too, because a new set-up would take away its Redo.
bool holdsWork(Document& document) {
    return document.isModified() || !document.filePath().isEmpty() || document.undoStack().canRedo();
}

QString collisionCountText(std::size_t count) {
    return count == 1 ? CollisionExplorer::tr("1 collision")
                      : CollisionExplorer::tr("%Ln collisions", nullptr, static_cast<int>(count));
}

} // namespace

CollisionExplorer::CollisionExplorer(Workspace& workspace, QWidget* parent)
    : QDialog(parent), m_workspace(workspace), m_first(new ObjectChooser(tr("First object"), firstColor)),
      m_second(new ObjectChooser(tr("Second object"), secondColor)),
      m_search(searchField(tr("Search the outcomes"), tr("Search by product, such as pond or nothing"))),
      m_outcomes(new PatternList(tr("Outcomes"), 44)), m_collisions(new PatternList(tr("Collisions"), 44)),
      m_status(paragraphLabel(tr("Status"))), m_progress(new QProgressBar) {
    setWindowTitle(tr("Collision Explorer"));
    m_outcomes->setModel(&m_outcomeRows);
    m_collisions->setModel(&m_collisionRows);
    m_progress->setAccessibleName(tr("Progress of the sweep"));
    m_status->setAlignment(Qt::AlignLeading | Qt::AlignVCenter);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    m_stamp = buttons->addButton(tr("Use as a &Stamp"), QDialogButtonBox::ActionRole);
    m_stamp->setAutoDefault(false);
    buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);

    auto* choosers = new QHBoxLayout;
    choosers->setSpacing(12);
    choosers->addLayout(makeChooserRow(*m_first), 1);
    choosers->addLayout(makeChooserRow(*m_second), 1);
    auto* lists = new QHBoxLayout;
    lists->addWidget(m_outcomes, 1);
    lists->addWidget(m_collisions, 1);
    auto* footer = new QHBoxLayout;
    footer->addWidget(m_status, 1);
    footer->addWidget(m_progress, 1);
    footer->addWidget(buttons);
    auto* column = new QVBoxLayout(this);
    column->addLayout(choosers);
    column->addWidget(m_search);
    column->addLayout(lists, 1);
    column->addLayout(footer);
    // To the side, because set-ups appear in the middle of the board.
    const QRect spot =
        QStyle::alignedRect(layoutDirection(), Qt::AlignTrailing | Qt::AlignVCenter, {590, 520}, parent->geometry());
    setGeometry(spot);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_stamp, &QPushButton::clicked, this, &CollisionExplorer::stamp);
    connect(m_search, &QLineEdit::textChanged, this, &CollisionExplorer::showOutcomes);
    connect(m_outcomes->selectionModel(), &QItemSelectionModel::currentChanged, this,
            &CollisionExplorer::showCollisions);
    connect(m_outcomes, &PatternList::chosen, this, &CollisionExplorer::putOnBoard);
    connect(m_collisions, &PatternList::chosen, this, &CollisionExplorer::putOnBoard);
    connect(&m_work, &BackgroundWork::progressed, m_progress, &QProgressBar::setValue);
    connect(&m_work, &BackgroundWork::busyChanged, m_progress, &QWidget::setVisible);
    connect(&m_work, &BackgroundWork::ranOutOfMemory, this, [this] {
        m_ranOutOfMemory = true;
        showOutcomes();
    });
}

QLayout* CollisionExplorer::makeChooserRow(ObjectChooser& chooser) {
    auto* take = new QAction(themedIcon("select-object"), tr("Use the Selection"), this);
    connect(take, &QAction::triggered, this, [this, &chooser] { takeSelection(chooser); });
    connect(&chooser, &QComboBox::currentIndexChanged, this, &CollisionExplorer::sweep);
    QToolButton* button = buttonFor(take);
    button->setToolButtonStyle(Qt::ToolButtonIconOnly);
    button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    row->addWidget(&chooser, 1);
    row->addWidget(button);
    return row;
}

void CollisionExplorer::present() {
    const Rule& rule = m_workspace.document().world().rule;
    if (std::exchange(m_rule, rule) != rule) {
        m_first->offer(rule);
        m_second->offer(rule);
        m_sweep.reset();
    }
    if (!m_sweep) {
        sweep();
    }
    show();
    raise();
    activateWindow();
}

void CollisionExplorer::hideEvent(QHideEvent* event) {
    if (!event->spontaneous()) {
        m_work.cancel();
    }
    QDialog::hideEvent(event);
}

void CollisionExplorer::takeSelection(ObjectChooser& chooser) {
    present();
    Document& document = m_workspace.document();
    const auto object = document.computed(windowTitle(), [world = document.world(), canvas = canvasOf(document)] {
        const World selected = standalone({world.withBoard(canvas.selectedCells()), {}}).world;
        return atEvenGeneration(selected.withBoard(withoutMarks(selected.board, selected.rule)));
    });
    if (!object) {
        return;
    }
    const Board& cells = *object;
    if (cells.isEmpty()) {
        m_status->setText(tr("Select an object on the board first."));
        return;
    }
    chooser.addAndChoose(tr("Selection"), cells);
    sweep();
}

void CollisionExplorer::sweep() {
    m_sweep.reset();
    m_ranOutOfMemory = false;
    m_progress->setValue(0);
    showOutcomes();
    m_work.start([first = m_first->object(), second = m_second->object(),
                  rule = *m_rule](const Job& job) { return sweepCollisions(first, second, rule, job); },
                 [this](CollisionSweep sweep) {
                     m_sweep = std::move(sweep);
                     showOutcomes();
                 });
}

QString CollisionExplorer::statusText() const {
    if (!m_sweep) {
        return m_ranOutOfMemory ? errorText(Error{ErrorKind::OutOfMemory}) : tr("Trying every lane and phase…");
    }
    if (m_first->object().isEmpty() || m_second->object().isEmpty()) {
        return tr(
            "The library has no objects for this rule. Select one on the board, and use the button beside a list.");
    }
    std::size_t count = 0;
    for (const CollisionOutcome& outcome : m_sweep->outcomes) {
        count += outcome.collisions.size();
    }
    switch (m_sweep->end) {
    case SweepEnd::NotObjects: return tr("Both must be still lifes, oscillators or spaceships under the board’s rule.");
    case SweepEnd::NothingMoves: return tr("At least one of the two must be a spaceship.");
    case SweepEnd::TooMany: return tr("Only the first %Ln collisions were tried.", nullptr, static_cast<int>(count));
    default: return collisionCountText(count);
    }
}

void CollisionExplorer::showOutcomes() {
    const QStringList words = m_search->text().split(' ', Qt::SkipEmptyParts);
    std::vector<PatternRow> rows;
    m_shownOutcomes.clear();
    for (std::size_t index = 0; m_sweep && index < m_sweep->outcomes.size(); ++index) {
        const CollisionOutcome& outcome = m_sweep->outcomes[index];
        if (hasProducts(outcome, words)) {
            m_shownOutcomes.push_back(index);
            rows.push_back({productsText(outcome),
                            collisionCountText(outcome.collisions.size()),
                            {allCellsOf(outcome.census), *m_rule, {}, {}, outcome.collisions.front().settled}});
        }
    }
    m_outcomeRows.setRows(std::move(rows));
    const bool hasOutcomes = m_sweep && !m_sweep->outcomes.empty();
    m_outcomes->setPlaceholder(hasOutcomes ? tr("No outcome has that product.") : statusText());
    m_status->setText(hasOutcomes ? statusText() : QString{});
    showCollisions();
    m_outcomes->setCurrentIndex(m_outcomeRows.index(0));
}

void CollisionExplorer::showCollisions() {
    std::vector<PatternRow> rows;
    if (const QModelIndex current = m_outcomes->currentIndex(); current.isValid()) {
        const CollisionOutcome& outcome = m_sweep->outcomes[m_shownOutcomes[current.row()]];
        for (const Collision& collision : outcome.collisions) {
            const World setUp{collision.setUp(*m_rule, firstColor, secondColor), *m_rule, {}, {}, {}};
            const QString angle = collision.angle ? QLocale{}.toString(*collision.angle) + u'°' : QString{};
            rows.push_back({titleOf(collision), endText(outcome.behavior, collision.settled), setUp, angle});
        }
    }
    m_stamp->setEnabled(!rows.empty());
    m_collisionRows.setRows(std::move(rows));
    m_collisions->setCurrentIndex(m_collisionRows.index(0));
}

std::optional<Pattern> CollisionExplorer::chosenSetUp() const {
    const QModelIndex current = m_collisions->currentIndex();
    if (!current.isValid()) {
        return std::nullopt;
    }
    return Pattern{current.data(patternRowRole).value<PatternRow>().world, {tr("Collision").toStdString(), {}, {}}};
}

void CollisionExplorer::putOnBoard() {
    const std::optional<Pattern> setUp = chosenSetUp();
    if (!setUp) {
        return;
    }
    // The user's own work is never in the way: set-ups share one tab until it is edited or saved.
    const auto& tabs = m_workspace.tabs();
    const auto tab =
        std::ranges::find_if(tabs, [this](const auto& other) { return &other->document() == m_setUpDocument; });
    if (tab != tabs.end() && !holdsWork(*m_setUpDocument) && m_setUpDocument->world().rule == m_rule) {
        m_workspace.setCurrent(**tab);
        (*tab)->controller().stop();
        m_setUpDocument->restart(tr("Set Up a Collision"), setUp->world.board);
        m_setUpDocument->markSaved(m_setUpDocument->project());
    } else {
        m_setUpDocument = &m_workspace.open(*setUp).document();
    }
    constexpr Coordinate room = 16;
    m_workspace.current().view().viewpoint().fit(setUp->world.board.bounds().grown(room));
}

void CollisionExplorer::stamp() {
    if (const std::optional<Pattern> setUp = chosenSetUp()) {
        offerStamp(m_workspace, *setUp, this);
        m_workspace.current().view().activateWindow();
    }
}

} // namespace chromalife
