#include "app/analysis/solver/SolverCommands.h"

#include "app/analysis/solver/ConstraintPainting.h"
#include "app/analysis/solver/SolverBar.h"
#include "app/analysis/solver/SolverOverlay.h"
#include "app/analysis/solver/SolverSession.h"
#include "app/canvas/BoardView.h"
#include "app/common/text/SolverText.h"
#include "app/document/SimulationController.h"
#include "app/ui/actions/ActionRegistry.h"
#include "app/workspace/Workspace.h"

#include <QLayout>

namespace chromalife {

SolverCommands::SolverCommands(Workspace& workspace, ActionRegistry& actions, QWidget& boardArea)
    : m_workspace(workspace), m_bar(new SolverBar), m_tool(constraintTool([this](const Board& places, bool isErasing) {
          if (SolverSession* open = session()) {
              open->paint(places, isErasing ? std::nullopt : std::optional{m_brush});
          }
      })) {
    boardArea.layout()->addWidget(m_bar);
    addCommands(actions);
    connectBar();
    connect(&workspace, &Workspace::aboutToClose, this, [this](const Tab* tab) { m_searches.erase(tab); });
    connect(&workspace, &Workspace::currentChanged, this, &SolverCommands::refresh);
    connect(&workspace.editor(), &EditorState::toolChanged, this, &SolverCommands::refresh);
    refresh();
}

SolverCommands::~SolverCommands() {
    delete m_offer;
    m_workspace.editor().disconnect(this);
    m_workspace.editor().setGuestTool(nullptr);
}

void SolverCommands::addCommands(ActionRegistry& actions) {
    const auto addSearch = [&](const QString& id, const QString& text, const QString& tip, solver::Goal goal) {
        actions
            .add({id, Menu::Workbench, text}, [this, goal] { search(goal, m_workspace.document().selection().mask); })
            ->setStatusTip(tip);
    };
    const auto addForResult = [&](const Command& command, void (SolverSession::*run)()) {
        m_needResult += actions.add(command, [this, run] {
            if (SolverSession* open = session()) {
                (open->*run)();
            }
        });
    };
    actions.startGroup();
    addSearch("solver.complete", tr("Complete the &Drawing"),
              tr("Let the solver add cells that make it a still life or an oscillator"), solver::Goal::Completion);
    addSearch("solver.predecessor", tr("Find a Predecessor"),
              tr("Let the solver search for an earlier pattern that grows into this one"), solver::Goal::Predecessor);
    addSearch("solver.periodic", tr("Find an &Oscillator or Spaceship"),
              tr("Let the solver search a box for a pattern of any period and speed"), solver::Goal::Periodic);
    addForResult(
        {"solver.accept", Menu::Workbench, tr("Solver: Accept"), {Qt::CTRL | Qt::Key_Enter, Qt::CTRL | Qt::Key_Return}},
        &SolverSession::accept);
    addForResult({"solver.another", Menu::Workbench, tr("Solver: Another")}, &SolverSession::chooseAnother);
    addForResult({"solver.fewer", Menu::Workbench, tr("Solver: Fewer Cells")}, &SolverSession::findFewer);
}

void SolverCommands::connectBar() {
    connect(m_bar, &SolverBar::brushChosen, this, &SolverCommands::setBrush);
    connect(m_bar, &SolverBar::settingsEdited, this, &SolverCommands::showBox);
    connect(m_bar, &SolverBar::clicked, this, [this] { m_workspace.current().view().setFocus(); });
    connect(m_bar, &SolverBar::returnWanted, this,
            [this] { m_workspace.current().controller().goTo(session()->request().world.generation); });
}

SolverSession* SolverCommands::session() const {
    const auto found = m_searches.find(&m_workspace.current());
    return found != m_searches.end() && found->second.session->isOpen() ? found->second.session.get() : nullptr;
}

void SolverCommands::search(solver::Goal goal, const Board& selection) {
    Tab& tab = m_workspace.current();
    Document& document = tab.document();
    EditorState& editor = m_workspace.editor();
    const World& world = document.world();
    if (const std::optional<solver::Refusal> refusal =
            solver::refusalOf(solver::periodicIn(world.rule, world.grid, 1, 1, 1))) {
        Q_EMIT document.notice(SolverText::ofRefusal(*refusal));
        return;
    }
    tab.controller().stop();
    editor.dropStamp();
    TabSearch& own = m_searches[&tab];
    if (!own.session) {
        own.session = std::make_unique<SolverSession>(document, m_workspace.budget());
        own.overlay = std::make_unique<SolverOverlay>(*own.session, tab.view(), editor);
        connect(own.session.get(), &SolverSession::changed, this, &SolverCommands::refresh);
        const auto passColor = [&editor, &session = *own.session] { session.setColor(editor.options().color); };
        connect(&editor, &EditorState::optionsChanged, own.session.get(), passColor);
        passColor();
    }
    const Point middle = tab.view().viewpoint().camera().visible().center();
    own.session->open(solver::usualRequest(goal, world, selection, middle));
    withdrawOffer(document);
    // The bar takes its room from the view first.
    m_bar->parentWidget()->layout()->activate();
    showBox();
    tab.view().setFocus();
}

void SolverCommands::showBox() {
    constexpr double leastZoomToPaint = 6;
    constexpr Coordinate surroundings = 16;
    if (session() == nullptr || session()->refusal()) {
        return;
    }
    const Rect box = solver::placesOpenTo(session()->findings().problem, 0).bounds();
    Viewpoint& viewpoint = m_workspace.current().view().viewpoint();
    if (viewpoint.zoom() < leastZoomToPaint &&
        viewpoint.camera().visible().height() > 2 * box.grown(surroundings).height() &&
        viewpoint.camera().visible().width() > 2 * box.grown(surroundings).width()) {
        viewpoint.fit(box.grown(surroundings));
    } else {
        viewpoint.reveal(box);
    }
}

void SolverCommands::offerPredecessor() {
    Document& document = m_workspace.document();
    if (session() != nullptr || solver::refusalOf(solver::predecessorOf(document.world()))) {
        return;
    }
    delete m_offer;
    Q_EMIT document.offered({tr("This is the first generation. The solver can look for a board that leads to it."),
                             tr("Find an Earlier Board"), [this] { search(solver::Goal::Predecessor, {}); }});
    m_offer = new QObject(&document);
    connect(&document, &Document::offered, m_offer, [this] { delete m_offer; });
    connect(&document.model(), &BoardModel::changed, m_offer, [this, &document, world = document.world()] {
        if (document.world() != world) {
            withdrawOffer(document);
        }
    });
}

void SolverCommands::withdrawOffer(Document& document) {
    if (m_offer && m_offer->parent() == &document) {
        Q_EMIT document.offerWithdrawn();
        delete m_offer;
    }
}

bool SolverCommands::escape() {
    SolverSession* open = session();
    if (!open) {
        return false;
    }
    if (open->isSearching()) {
        open->stop();
    } else if (isPainting()) {
        setBrush(std::nullopt);
    } else {
        open->close();
    }
    return true;
}

bool SolverCommands::isPainting() const {
    return &m_workspace.editor().tool() == &m_tool;
}

void SolverCommands::setBrush(std::optional<solver::Constraint> brush) {
    m_brush = brush.value_or(m_brush);
    if (brush) {
        m_workspace.editor().dropStamp();
    }
    m_workspace.editor().setGuestTool(brush ? &m_tool : nullptr);
    refresh();
}

void SolverCommands::refresh() {
    SolverSession* open = session();
    const bool isInSight = open != nullptr && open->isInSight();
    if (!isInSight || open->refusal()) {
        m_workspace.editor().setGuestTool(nullptr);
    }
    for (QAction* action : std::as_const(m_needResult)) {
        action->setEnabled(isInSight && open->result() != nullptr);
    }
    const bool undoesPaint = isInSight && (isPainting() || open->wasPaintedLast());
    Q_EMIT undoStackChosen(undoesPaint ? &open->paintSteps() : &m_workspace.document().undoStack());
    if (m_bar) {
        m_bar->showSession(open, isPainting() ? std::optional{m_brush} : std::nullopt);
    }
}

} // namespace chromalife
