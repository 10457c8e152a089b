#include "app/analysis/LivePreview.h"

#include "app/canvas/BoardView.h"
#include "app/common/text/AnalysisText.h"
#include "app/document/SimulationController.h"
#include "app/ui/actions/ActionRegistry.h"
#include "app/ui/widgets/PanelParts.h"
#include "app/ui/widgets/PlainText.h"
#include "app/workspace/Workspace.h"
#include "core/analysis/Forecast.h"
#include "core/analysis/IdentifyAt.h"
#include "core/board/Combine.h"
#include "core/edit/Objects.h"

#include <QEvent>
#include <QHBoxLayout>
#include <QLabel>
#include <QSettings>
#include <QSpinBox>
#include <QToolButton>

namespace chromalife {
namespace {

constexpr int settingsVersion = 1;
constexpr auto versionKey = QLatin1String{"preview/version"};
constexpr auto isOnKey = QLatin1String{"preview/on"};
constexpr auto stepsKey = QLatin1String{"preview/generations"};

constexpr int usualSteps = 100;
constexpr std::size_t maxEntries = 6;

QVariant stored(QLatin1String key, const QVariant& fallback) {
    const QSettings settings;
    return settings.value(versionKey).toInt() == settingsVersion ? settings.value(key, fallback) : fallback;
}

} // namespace

LivePreview::LivePreview(Workspace& workspace, ActionRegistry& actions)
    : m_workspace(workspace), m_steps(new QSpinBox), m_line(plainLabel()),
      m_objectName(headingLabel(tr("The object under the pointer"))) {
    actions.startGroup();
    m_switch = actions.addToggle({"workbench.preview", Menu::Workbench, tr("Live &Preview"), {Qt::Key_P}, "preview"},
                                 stored(isOnKey, true).toBool(), [this](bool /*isOn*/) {
                                     storeSettings();
                                     m_refresher.start();
                                 });
    m_steps->setRange(1, 100'000);
    m_steps->setValue(stored(stepsKey, usualSteps).toInt());
    m_steps->setPrefix("+");
    m_steps->setAccelerated(true);
    m_steps->setAccessibleName(tr("Generations ahead"));
    m_steps->setToolTip(tr("How many generations ahead the ghost is"));
    connect(m_steps, &QSpinBox::valueChanged, this, [this] {
        storeSettings();
        m_ghostLinger.start();
        m_refresher.start();
    });
    m_line->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_line->setAccessibleDescription(tr("What will become of the board"));
    m_line->installEventFilter(this);
    m_objectName->setWordWrap(false);
    m_objectName->setAlignment(Qt::AlignTrailing | Qt::AlignVCenter);

    QToolButton* button = buttonFor(m_switch);
    button->setAutoRaise(true);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(4, 2, 8, 2);
    row->addWidget(button);
    row->addWidget(m_steps);
    row->addWidget(m_line, 1);
    row->addWidget(m_objectName);

    for (QTimer* timer : {&m_refresher, &m_ghostLinger, &m_patience}) {
        timer->setSingleShot(true);
    }
    m_ghostLinger.setInterval(1500);
    m_patience.setInterval(200);
    connect(&m_refresher, &QTimer::timeout, this, &LivePreview::refresh);
    connect(&m_ghostLinger, &QTimer::timeout, this, &LivePreview::refresh);
    connect(&m_patience, &QTimer::timeout, this, [this] {
        if (m_isGhostStale) {
            showGhost({});
        }
        showOutcome({tr("Looking ahead…")});
    });
    workspace.followCurrent(this, [this](Tab& tab, QObject* scope) { follow(tab, scope); });
}

void LivePreview::follow(Tab& tab, QObject* scope) {
    for (const auto& other : m_workspace.tabs()) {
        other->view().setGhost({});
    }
    m_asked.reset();
    m_forecast.cancel();
    m_ghostLinger.stop();
    m_refresher.start();
    nameObjectAt(std::nullopt);
    BoardView* view = &tab.view();
    connect(view, &BoardView::boardWithStampChanged, scope, [this, view] {
        m_refresher.start();
        nameObjectAt(view->hoveredCell());
    });
    connect(view, &BoardView::hovered, scope, [this](std::optional<Point> cell) { nameObjectAt(cell); });
    connect(&tab.controller(), &SimulationController::stateChanged, scope, [this] {
        m_ghostLinger.stop();
        m_refresher.start();
    });
    connect(&tab.document(), &Document::gestureChanged, scope, [this] { m_ghostLinger.start(); });
}

void LivePreview::storeSettings() const {
    QSettings settings;
    settings.setValue(versionKey, settingsVersion);
    settings.setValue(isOnKey, m_switch->isChecked());
    settings.setValue(stepsKey, m_steps->value());
}

void LivePreview::refresh() {
    Tab& tab = m_workspace.current();
    const World& world = tab.document().world();
    m_steps->setEnabled(m_switch->isChecked());
    const bool isStill = tab.controller().isIdle() || tab.document().isInGesture();
    const bool isTooLarge = world.board.population() > AnalysisLimits::quick().population;
    if (!m_switch->isChecked() || !isStill || isTooLarge) {
        m_asked.reset();
        m_forecast.cancel();
        m_patience.stop();
        showGhost({});
        showOutcome({m_switch->isChecked() && isStill ? tr("Too many cells for a preview") : QString{}});
        return;
    }
    const Question question{world.withBoard(within(tab.view().boardWithStamp(), world.grid.area())), m_steps->value(),
                            tab.view().isHolding() || m_ghostLinger.isActive()};
    if (!question.wantsGhost) {
        showGhost({});
    }
    const bool isAnswered = m_asked && m_asked->world == question.world && m_asked->steps == question.steps &&
                            (m_asked->wantsGhost || !question.wantsGhost);
    m_asked = question;
    if (!isAnswered) {
        answer(question);
    }
}

void LivePreview::answer(const Question& question) {
    m_isGhostStale = true;
    if (!m_patience.isActive()) {
        m_patience.start();
    }
    m_forecast.startInStages([this, question](const Job& job, const BackgroundWork::Deliver& deliver) {
        const World& world = question.world;
        if (question.wantsGhost) {
            deliver([this, ghost = boardAhead(world, question.steps, job).value_or(Board{})] {
                showGhost(m_asked->wantsGhost ? ghost : Board{});
            });
        }
        AnalysisLimits limits = AnalysisLimits::quick();
        limits.generations = std::max(limits.generations, question.steps);
        deliver([this, world, fate = fateOf(world, limits, job)] {
            m_patience.stop();
            QStringList wordings;
            for (std::size_t entries = maxEntries; entries > 0 && !world.board.isEmpty(); --entries) {
                const QString text = outcomeText(fate, entries);
                wordings.push_back(world.mutation.isOn() ? tr("Without mutation: %1").arg(text) : text);
            }
            showOutcome(wordings);
        });
    });
}

void LivePreview::showGhost(const Board& ghost) {
    m_isGhostStale = false;
    if (std::exchange(m_hasGhost, !ghost.isEmpty()) || m_hasGhost) {
        m_workspace.current().view().setGhost(ghost);
    }
}

void LivePreview::showOutcome(const QStringList& wordings) {
    m_wordings = wordings;
    const QFontMetrics metrics = m_line->fontMetrics();
    QString shown;
    for (const QString& wording : wordings) {
        shown = metrics.elidedText(wording, Qt::ElideMiddle, m_line->width());
        if (shown == wording) {
            break;
        }
    }
    m_line->setText(shown);
    m_line->setToolTip(plainToolTip(outcome()));
    m_line->setAccessibleName(outcome());
}

bool LivePreview::eventFilter(QObject* watched, QEvent* event) {
    // The line also narrows when an object's name appears beside it.
    if (event->type() == QEvent::Resize) {
        showOutcome(m_wordings);
    }
    return QWidget::eventFilter(watched, event);
}

void LivePreview::nameObjectAt(std::optional<Point> cell) {
    const World& world = m_workspace.document().world();
    const bool isPointing = cell && m_workspace.current().view().isObjectToolCurrent();
    const std::optional<Point> live = isPointing ? liveCellNear(world.board, *cell, 1) : std::nullopt;
    if (!live) {
        m_naming.cancel();
        m_objectName->clear();
        return;
    }
    m_naming.start([world, live](const Job& job) { return identifyAt(world, *live, job); },
                   [this](const std::optional<Analysis>& found) {
                       const bool isKnown = found && found->behavior != Behavior::Unknown;
                       const QString behavior = isKnown ? behaviorText(*found) : tr("No end in sight");
                       const bool hasName = found && !found->name.empty();
                       m_objectName->setText(hasName ? tr("%1: %2").arg(libraryText(found->name), behavior) : behavior);
                   });
}

} // namespace chromalife
