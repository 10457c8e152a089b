#include "app/analysis/LivePreview.h"

#include "app/canvas/BoardView.h"
#include "app/canvas/Editing.h"
#include "app/common/text/AnalysisText.h"
#include "app/document/SimulationController.h"
#include "app/ui/actions/ActionRegistry.h"
#include "app/ui/widgets/PanelParts.h"
#include "app/ui/widgets/StatusText.h"
#include "app/workspace/Workspace.h"
#include "core/analysis/Forecast.h"
#include "core/analysis/IdentifyAt.h"
#include "core/board/Combine.h"
#include "core/edit/Objects.h"
#include "core/rules/Conversion.h"

#include <QFormLayout>
#include <QHBoxLayout>
#include <QMenu>
#include <QSettings>
#include <QSpinBox>
#include <QToolButton>
#include <QWidgetAction>

namespace chromalife {
namespace {

constexpr auto isOnKey = QLatin1String{"preview/on"};
constexpr auto stepsKey = QLatin1String{"preview/generations"};

constexpr int usualSteps = 100;
constexpr std::size_t maxEntries = 6;

/// From the longest to the shortest.
QStringList wordingsOf(const World& world, const Analysis& fate, const Reaction& reaction) {
    QStringList wordings;
    const auto add = [&](const QString& text) {
        wordings.push_back(world.mutation.isOn() ? LivePreview::tr("Without mutation: %1").arg(text) : text);
    };
    for (std::size_t entries = maxEntries; entries > 0 && !world.board.isEmpty(); --entries) {
        add(withReactionText(outcomeText(fate, entries), reaction, (entries + 1) / 2));
    }
    // What is destroyed matters more than what is left or recovers.
    if (!reaction.destroyed.empty()) {
        add(withReactionText(fate.behavior == Behavior::Settles ? behaviorText(fate) : outcomeText(fate, 1),
                             {.destroyed = reaction.destroyed}, 1));
    }
    return wordings;
}

} // namespace

LivePreview::LivePreview(Workspace& workspace, ActionRegistry& actions)
    : m_workspace(workspace), m_steps(new QSpinBox), m_line(new StatusText) {
    actions.startGroup();
    m_switch = actions.addToggle({"workbench.preview", Menu::Workbench, tr("Live &Preview"), {Qt::Key_P}, "preview"},
                                 QSettings{}.value(isOnKey, true).toBool(), [this](bool /*isOn*/) {
                                     storeSettings();
                                     m_refresher.start();
                                 });
    m_steps->setRange(1, 100'000);
    m_steps->setValue(QSettings{}.value(stepsKey, usualSteps).toInt());
    m_steps->setAccelerated(true);
    m_steps->setAccessibleName(tr("Generations ahead"));
    m_steps->setToolTip(tr("How far ahead the outlines on the board are"));
    connect(m_steps, &QSpinBox::valueChanged, this, [this] {
        storeSettings();
        m_ghostTimeout.start();
        m_refresher.start();
    });
    m_line->setAccessibleDescription(tr("What will become of the board"));

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(makeSwitchButton());
    row->addWidget(m_line, 1);

    for (QTimer* timer : {&m_refresher, &m_ghostTimeout, &m_staleTimeout}) {
        timer->setSingleShot(true);
    }
    m_ghostTimeout.setInterval(1500);
    m_staleTimeout.setInterval(200);
    connect(&m_refresher, &QTimer::timeout, this, &LivePreview::refresh);
    connect(&m_ghostTimeout, &QTimer::timeout, this, &LivePreview::refresh);
    connect(&m_staleTimeout, &QTimer::timeout, this, [this] {
        if (m_isGhostStale) {
            showGhost({});
        }
        showOutcome({tr("Looking ahead…")});
    });
    connect(&m_forecast, &BackgroundWork::ranOutOfMemory, this, [this] {
        m_staleTimeout.stop();
        showGhost({});
        showOutcome({tr("Not enough memory for a preview")});
    });
    connect(&m_naming, &BackgroundWork::ranOutOfMemory, this, [this] { showObjectName(tr("Not enough memory")); });
    workspace.followCurrent(this, [this](Tab& tab, QObject* scope) { follow(tab, scope); });
}

QWidget* LivePreview::makeSwitchButton() {
    QToolButton* button = buttonFor(m_switch);
    button->setAutoRaise(true);
    button->setToolButtonStyle(Qt::ToolButtonIconOnly);
    button->setPopupMode(QToolButton::MenuButtonPopup);
    auto* field = new QWidget;
    auto* form = new QFormLayout(field);
    form->addRow(tr("&Generations ahead:"), m_steps);
    auto* menu = new QMenu(button);
    auto* item = new QWidgetAction(menu);
    item->setDefaultWidget(field);
    menu->addAction(item);
    button->setMenu(menu);
    connect(menu, &QMenu::aboutToShow, m_steps, [this] { m_steps->setFocus(); });
    return button;
}

void LivePreview::follow(Tab& tab, QObject* scope) {
    for (const auto& other : m_workspace.tabs()) {
        other->view().setGhost({});
        other->view().setWarning({});
    }
    m_request.reset();
    m_destroyed = {};
    m_forecast.cancel();
    m_ghostTimeout.stop();
    m_refresher.start();
    nameObjectAt(std::nullopt);
    BoardView* view = &tab.view();
    connect(view, &BoardView::boardWithStampChanged, scope, [this, view] {
        m_refresher.start();
        nameObjectAt(view->hoveredCell());
    });
    connect(view, &BoardView::hovered, scope, [this](std::optional<Point> cell) { nameObjectAt(cell); });
    connect(&tab.controller(), &SimulationController::stateChanged, scope, [this] {
        m_ghostTimeout.stop();
        m_refresher.start();
    });
    connect(&tab.document(), &Document::gestureChanged, scope, [this] { m_ghostTimeout.start(); });
}

void LivePreview::storeSettings() const {
    QSettings settings;
    settings.setValue(isOnKey, m_switch->isChecked());
    settings.setValue(stepsKey, m_steps->value());
}

void LivePreview::refresh() {
    Tab& tab = m_workspace.current();
    const World& world = tab.document().world();
    m_steps->setEnabled(m_switch->isChecked());
    const bool isStill = (tab.controller().isIdle() || tab.document().isInGesture()) && !tab.view().hasProposal();
    const bool isTooLarge = populationOf(world.board, world.rule) > AnalysisLimits::quick().population ||
                            !canPreviewStamp(m_workspace.editor().stamp());
    if (!m_switch->isChecked() || !isStill || isTooLarge) {
        m_request.reset();
        m_forecast.cancel();
        m_staleTimeout.stop();
        showGhost({});
        showOutcome({m_switch->isChecked() && isStill ? tr("Too many cells for a preview") : QString{}});
        return;
    }
    const Request request{world.withBoard(within(tab.view().boardWithStamp(), world.grid.area())), m_steps->value(),
                          tab.view().isHolding() || m_ghostTimeout.isActive()};
    if (!request.wantsGhost) {
        showGhost({});
    }
    const bool isCovered = m_request && m_request->world == request.world && m_request->steps == request.steps &&
                           (m_request->wantsGhost || !request.wantsGhost);
    m_request = request;
    showWarning();
    if (!isCovered) {
        startForecast(request);
    }
}

void LivePreview::startForecast(const Request& request) {
    m_isGhostStale = true;
    if (!m_staleTimeout.isActive()) {
        m_staleTimeout.start();
    }
    m_forecast.startInStages([this, request](const Job& job, const BackgroundWork::Deliver& deliver) {
        const World& world = request.world;
        if (request.wantsGhost) {
            deliver([this, ghost = withoutMarks(boardAhead(world, request.steps, job).value_or(Board{}), world.rule)] {
                showGhost(m_request->wantsGhost ? ghost : Board{});
            });
        }
        AnalysisLimits limits = AnalysisLimits::quick();
        limits.generations = std::max(limits.generations, request.steps);
        const Analysis fate = fateOf(world, limits, job);
        const auto show = [&](const Reaction& reaction) {
            deliver([this, wordings = wordingsOf(world, fate, reaction), destroyed = allCellsOf(reaction.destroyed)] {
                m_staleTimeout.stop();
                showOutcome(wordings, destroyed);
            });
        };
        // Without its warning, the verdict on a gun would look like an all-clear.
        if (fate.behavior != Behavior::Gun && fate.behavior != Behavior::Puffer) {
            show({});
        }
        show(reactionOf(world, fate, limits, job));
    });
}

void LivePreview::showGhost(const Board& ghost) {
    m_isGhostStale = false;
    if (std::exchange(m_hasGhost, !ghost.isEmpty()) || m_hasGhost) {
        m_workspace.current().view().setGhost(ghost);
        updateLine();
    }
}

void LivePreview::showOutcome(const QStringList& wordings, const Board& destroyed) {
    m_destroyed = destroyed;
    m_wordings = wordings;
    showWarning();
    updateLine();
}

void LivePreview::showWarning() {
    const Board cells = m_request && m_request->wantsGhost ? m_destroyed : Board{};
    if (std::exchange(m_hasWarning, !cells.isEmpty()) || m_hasWarning) {
        m_workspace.current().view().setWarning(cells);
    }
}

void LivePreview::showObjectName(const QString& name) {
    if (std::exchange(m_objectName, name) != name) {
        updateLine();
    }
}

void LivePreview::updateLine() {
    QStringList wordings = m_objectName.isEmpty() ? m_wordings : QStringList{m_objectName};
    if (m_hasGhost && m_objectName.isEmpty()) {
        const QString note = tr("Outlines: %Ln generation(s) on", nullptr, m_steps->value());
        for (QString& wording : wordings) {
            wording += u'\n' + note;
        }
        const QString briefNote = tr("Outlines: +%1").arg(locale().toString(m_steps->value()));
        wordings += m_wordings.isEmpty() ? note : m_wordings.back() + u'\n' + briefNote;
    }
    m_line->setWordings(wordings);
}

void LivePreview::nameObjectAt(std::optional<Point> cell) {
    const World& world = m_workspace.document().world();
    const bool isPointing = cell && m_workspace.current().view().isObjectToolCurrent();
    const Board near = isPointing ? within(world.board, Rect::spanning(*cell, *cell).grown(1)) : Board{};
    const std::optional<Point> live =
        isPointing ? liveCellNear(withoutMarks(near, world.rule), *cell, 1) : std::nullopt;
    if (!live) {
        m_naming.cancel();
        showObjectName({});
        return;
    }
    m_naming.start([world, live](const Job& job) { return identifyAt(world, *live, job); },
                   [this](const std::optional<Analysis>& found) {
                       const bool isKnown = found && found->behavior != Behavior::Unknown;
                       const QString behavior = isKnown ? behaviorText(*found) : tr("No end in sight");
                       const bool hasName = found && !found->name.empty();
                       showObjectName(hasName ? tr("%1: %2").arg(libraryText(found->name), behavior) : behavior);
                   });
}

} // namespace chromalife
