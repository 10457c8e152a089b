#include "app/window/MainWindow.h"

#include "app/analysis/CollisionCommands.h"
#include "app/analysis/LivePreview.h"
#include "app/analysis/circuits/CircuitCommands.h"
#include "app/analysis/homework/HomeworkCommands.h"
#include "app/analysis/solver/SolverCommands.h"
#include "app/canvas/BoardView.h"
#include "app/document/MemoryBudget.h"
#include "app/edit/EditCommands.h"
#include "app/edit/SelectionCommands.h"
#include "app/edit/ToolCommands.h"
#include "app/edit/ToolHint.h"
#include "app/edit/explain/ExplainCommands.h"
#include "app/edit/view/PointerStatus.h"
#include "app/edit/view/ViewCommands.h"
#include "app/export/ExportCommands.h"
#include "app/file/FileCommands.h"
#include "app/file/properties/NewDialog.h"
#include "app/file/recovery/Autosaver.h"
#include "app/help/HelpCommands.h"
#include "app/help/Hints.h"
#include "app/playback/RunCommands.h"
#include "app/playback/SeekProgress.h"
#include "app/preferences/KeyBindings.h"
#include "app/preferences/Preferences.h"
#include "app/preferences/PreferencesDialog.h"
#include "app/script/ScriptCommands.h"
#include "app/window/Bars.h"
#include "app/window/BoardAlone.h"
#include "app/window/BoardStack.h"
#include "app/window/BoardStatus.h"
#include "app/window/NoticeBanner.h"
#include "app/window/Panels.h"
#include "app/window/PlainKeyGuard.h"
#include "app/window/RuleStatus.h"
#include "app/window/Session.h"
#include "app/window/TabStrip.h"
#include "app/window/WorkspaceCommands.h"

#include <QCloseEvent>
#include <QStatusBar>
#include <QUndoStack>
#include <QVBoxLayout>

namespace chromalife {

MainWindow::MainWindow() : m_workspace(Pattern{newPetriDish()}) {
    addCommands();
    auto* preview = new LivePreview(m_workspace, m_actions);
    QWidget* boardArea = makeBoardArea();
    m_panels = new Panels(boardArea, m_workspace, m_actions);
    setCentralWidget(m_panels);
    m_boardAlone = addPart<BoardAlone>(*this, m_workspace, m_actions, *m_panels);
    addPart<CollisionCommands>(m_workspace, m_actions);
    addPart<HomeworkCommands>(m_workspace, m_actions);
    m_circuits = addPart<CircuitCommands>(m_workspace, m_actions);
    m_solver = addPart<SolverCommands>(m_workspace, m_actions, *boardArea);
    connect(m_solver, &SolverCommands::undoStackChosen, m_workspaceCommands, &WorkspaceCommands::useUndoStack);
    auto* scripts = addPart<ScriptCommands>(*this, m_workspace, m_actions);
    m_scripts = &scripts->controller();
    connect(scripts, &ScriptCommands::commandsAdded, this, [this] { applyStoredKeys(m_actions); });
    addPart<HelpCommands>(m_actions, *m_hints);
    addPart<PlainKeyGuard>();
    m_autosaver = addPart<Autosaver>(m_workspace);
    connect(m_autosaver, &Autosaver::aboutToEnd, this,
            [this] { storeSession(m_boardAlone->usualGeometry(), m_panels->arrangement(), m_workspace); });
    addBars(preview);
    applyPreferences();
    restoreWindow(*this, *m_panels);
    m_workspace.followCurrent(this, [this](Tab& tab, QObject* scope) {
        connect(&tab.document(), &Document::statusChanged, scope, [this] { showTitle(); });
        showTitle();
    });
}

MainWindow::~MainWindow() {
    // The widgets refer to the workspace, so they must go before it does, and not with the base class.
    hide();
    delete takeCentralWidget();
    while (auto* child = findChild<QWidget*>({}, Qt::FindDirectChildrenOnly)) {
        delete child;
    }
}

template <typename Part, typename... Arguments>
Part* MainWindow::addPart(Arguments&... arguments) {
    return static_cast<Part*>(m_parts.emplace_back(std::make_unique<Part>(arguments...)).get());
}

void MainWindow::addCommands() {
    m_files = addPart<FileCommands>(m_workspace, m_actions);
    addPart<ExportCommands>(m_workspace, m_actions);
    m_files->addClosingCommands(m_actions);
    connect(addPart<RunCommands>(m_workspace, m_actions), &RunCommands::earlierBoardWanted, this,
            [this] { m_solver->offerPredecessor(); });
    m_workspaceCommands = addPart<WorkspaceCommands>(m_workspace, m_actions);
    connect(m_workspaceCommands, &WorkspaceCommands::stopped, this, [this](bool wasRunning) {
        if (wasRunning || !m_solver->escape()) {
            m_circuits->putAway();
            m_boardAlone->leave();
        }
    });
    m_actions.startGroup();
    auto* edit = addPart<EditCommands>(m_workspace, m_actions);
    connect(&edit->clipboard(), &ClipboardCommands::picturePasted, &m_files->opener(), &Opener::pastePicture);
    addPart<SelectionCommands>(m_workspace, m_actions);
    addPart<ToolCommands>(m_workspace, m_actions);
    addPart<ViewCommands>(m_workspace, m_actions);
    addPart<ExplainCommands>(m_workspace, m_actions);
    m_actions.startGroup();
    QAction* preferences = m_actions.add(
        {"edit.preferences", Menu::Edit, tr("Pre&ferences…"), {Qt::CTRL | Qt::Key_Comma}, "options"}, [this] {
            if (PreferencesDialog{m_actions}.exec() == QDialog::Accepted) {
                applyPreferences();
            }
        });
    //: A search for any of these words finds the command Preferences.
    preferences->setStatusTip(tr("Settings: light or dark theme, language, memory, keys and shortcuts"));
}

QWidget* MainWindow::makeBoardArea() {
    auto* tabs = new TabStrip(m_workspace);
    connect(tabs, &TabStrip::closeRequested, this, [this](Tab* tab) { m_files->closeTab(*tab); });
    // The strip hides itself while there is one tab; its holder is hidden while the board is alone.
    auto* tabHolder = new QWidget;
    (new QVBoxLayout(tabHolder))->setContentsMargins({});
    tabHolder->layout()->addWidget(tabs);

    // The notices lie beside the stack, which raises each view that it shows above its own children.
    auto* board = new QWidget;
    (new QVBoxLayout(board))->setContentsMargins({});
    board->layout()->addWidget(new BoardStack(m_workspace));
    m_hints = new Hints(m_actions);
    new NoticeBanner(m_workspace, *board);

    auto* area = new QWidget;
    auto* column = new QVBoxLayout(area);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(tabHolder);
    column->addWidget(board, 1);
    column->addWidget(m_hints);
    return area;
}

void MainWindow::addBars(QWidget* preview) {
    fillMenuBar(*menuBar(), m_actions);
    new RuleStatus(m_workspace, *m_actions.action("file.properties"), *menuBar());
    addToolBar(Qt::TopToolBarArea, makeMainBar(m_workspace, m_actions));
    addToolBar(Qt::LeftToolBarArea, makeToolBox(m_actions));
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addWidget(new ToolHint(m_workspace), 6);
    statusBar()->addWidget(preview, 5);
    statusBar()->addPermanentWidget(new SeekProgress(m_workspace));
    statusBar()->addPermanentWidget(new PointerStatus(m_workspace));
    statusBar()->addPermanentWidget(new BoardStatus(m_workspace));
}

void MainWindow::applyPreferences() {
    const Preferences preferences = Preferences::load();
    applyTheme(preferences.theme);
    m_workspace.budget().setTotal(preferences.memory);
    applyStoredKeys(m_actions);
    m_hints->refresh();
}

void MainWindow::showTitle() {
    const Document& document = m_workspace.document();
    setWindowTitle(document.title().replace("[*]", "(*)") + "[*]");
    setWindowModified(document.isModified());
}

void MainWindow::start(const std::vector<FilePath>& paths) {
    if (paths.empty()) {
        restoreTabs(m_files->opener());
    }
    for (const FilePath& path : paths) {
        m_files->opener().openFile(path);
    }
    offerRecovery(m_workspace, *m_autosaver, this);
    m_hints->showUnlessDismissed();
    m_workspace.current().view().setFocus();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(m_scripts->mayQuit() && m_files->mayQuit());
    if (event->isAccepted()) {
        storeSession(m_boardAlone->usualGeometry(), m_panels->arrangement(), m_workspace);
    }
}

} // namespace chromalife
