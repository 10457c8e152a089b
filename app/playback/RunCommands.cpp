#include "app/playback/RunCommands.h"

#include "app/canvas/BoardView.h"
#include "app/common/text/Numbers.h"
#include "app/document/SimulationController.h"
#include "app/playback/GenerationDialog.h"
#include "app/playback/StepSizeDialog.h"
#include "app/playback/bookmarks/BookmarkDialog.h"
#include "app/ui/actions/ActionRegistry.h"
#include "app/ui/dialogs/Messages.h"
#include "app/ui/theme/Icons.h"
#include "app/workspace/Workspace.h"

namespace chromalife {
namespace {

using Motion = SimulationController::Motion;

/// A jump of so many generations is slow enough with mutation on to be worth a question.
constexpr Steps farJump = 1'000'000;

QList<QKeySequence> keys(std::initializer_list<QKeyCombination> combinations) {
    return {combinations.begin(), combinations.end()};
}

} // namespace

RunCommands::RunCommands(Workspace& workspace, ActionRegistry& actions)
    : QObject(&actions), m_workspace(workspace), m_actions(actions) {
    addMotionCommands();
    addSeekCommands();
    addSpeedCommands();
    addBookmarkCommands();
    workspace.followCurrent(this, [this](Tab& tab, QObject* scope) { bind(tab, scope); });
}

void RunCommands::addMotionCommands() {
    m_actions.startGroup();
    m_actions
        .add({"run.play", Menu::Run, tr("&Play"), keys({Qt::Key_Enter, Qt::Key_Return}), "play"},
             [this] { controller().isPlaying() ? controller().pause() : controller().play(); })
        ->setAutoRepeat(false);
    m_actions
        .addToggle({"run.playBackward", Menu::Run, tr("Play Bac&kward"),
                    keys({Qt::SHIFT | Qt::Key_Enter, Qt::SHIFT | Qt::Key_Return}), "play-backward"},
                   false,
                   [this](bool isOn) {
                       isOn ? controller().playBackward() : controller().pause();
                       showState();
                   })
        ->setAutoRepeat(false);
    m_actions.add({"run.step", Menu::Run, tr("&Step"), keys({Qt::Key_Space}), "step"}, [this] { controller().step(); });
    m_actions.add({"run.stepBack", Menu::Run, tr("Step &Back"), keys({Qt::Key_Backspace}), "step-back"},
                  [this] { stepBack(); });
    m_actions.startGroup();
    m_actions.add({"run.stepSize", Menu::Run, tr("Step Si&ze…"), {}, {}},
                  [this] { askForStepSize(controller(), &m_actions.window()); });
    m_actions.add({"run.stepBySize", Menu::Run, tr("F&orward by the Step Size"), keys({Qt::Key_Tab}), {}},
                  [this] { controller().step(controller().stepSize()); });
    m_actions.add({"run.stepBackBySize", Menu::Run, tr("Ba&ck by the Step Size"), keys({Qt::SHIFT | Qt::Key_Tab}), {}},
                  [this] { controller().step(-controller().stepSize()); });
}

void RunCommands::stepBack() {
    const Document& document = m_workspace.document();
    if (controller().isIdle() && document.world().generation == document.timeline().firstGeneration()) {
        Q_EMIT earlierBoardWanted();
    } else {
        controller().step(-1);
    }
}

void RunCommands::addSeekCommands() {
    m_actions.startGroup();
    m_actions.add({"run.rewind", Menu::Run, tr("&Rewind to Start"), keys({Qt::CTRL | Qt::Key_R}), "rewind"},
                  [this] { controller().rewind(); });
    m_actions.add({"run.goToLastEdit", Menu::Run, tr("Go to &Last Edit"), {}, {}},
                  [this] { controller().goTo(m_workspace.document().timeline().lastEdit()->generation); });
    m_actions.add({"run.goToEnd", Menu::Run, tr("Go to &End of Run"), keys({Qt::CTRL | Qt::Key_End}), {}},
                  [this] { controller().goTo(controller().endOfRun()); });
    m_actions.add({"run.goTo", Menu::Run, tr("&Go to Generation…"), keys({Qt::CTRL | Qt::Key_G}), "go-to"},
                  [this] { askForGeneration(); });
}

void RunCommands::addSpeedCommands() {
    const auto shift = [this](int notches) { controller().setSpeed(Speed{controller().speed().notch() + notches}); };
    m_actions.startGroup();
    m_actions.add({"run.faster", Menu::Run, tr("&Faster"), keys({Qt::Key_Plus, Qt::Key_Equal}), {}},
                  [shift] { shift(1); });
    m_actions.add({"run.slower", Menu::Run, tr("Slo&wer"), keys({Qt::Key_Minus}), {}}, [shift] { shift(-1); });
    m_actions.addToggle({"run.stopWhenSettled", Menu::Run, tr("Stop When Se&ttled"), {}, {}}, false, [this](bool isOn) {
        m_stopsWhenSettled = isOn;
        controller().setStopsWhenSettled(isOn);
    });
}

void RunCommands::addBookmarkCommands() {
    const auto here = [this] { return controller().destination().value_or(m_workspace.document().world().generation); };
    m_actions.startGroup();
    m_actions.add({"run.addBookmark", Menu::Run, tr("&Add Bookmark…"), keys({Qt::CTRL | Qt::Key_B}), "bookmark"},
                  [this] { askForBookmark(m_workspace.document(), &m_actions.window()); });
    m_actions.add({"run.previousBookmark", Menu::Run, tr("Pre&vious Bookmark"), keys({Qt::ALT | Qt::Key_Left}), {}},
                  [this, here] {
                      const Branch::Bookmarks& bookmarks = m_workspace.document().project().branch().bookmarks;
                      if (const auto after = bookmarks.lower_bound(here()); after != bookmarks.begin()) {
                          controller().goTo(std::prev(after)->first);
                      }
                  });
    m_actions.add({"run.nextBookmark", Menu::Run, tr("&Next Bookmark"), keys({Qt::ALT | Qt::Key_Right}), {}},
                  [this, here] {
                      const Branch::Bookmarks& bookmarks = m_workspace.document().project().branch().bookmarks;
                      if (const auto next = bookmarks.upper_bound(here()); next != bookmarks.end()) {
                          controller().goTo(next->first);
                      }
                  });
}

void RunCommands::bind(Tab& tab, QObject* scope) {
    SimulationController& running = tab.controller();
    Document& document = tab.document();
    running.setStopsWhenSettled(m_stopsWhenSettled);
    connect(&running, &SimulationController::stateChanged, scope, [this] { showState(); });
    connect(&document, &Document::projectChanged, scope, [this] { showState(); });
    connect(&running, &SimulationController::mutated, scope,
            [&tab](Point cell, Color color) { tab.view().flashCell(cell, color); });
    connect(&running, &SimulationController::speedChanged, scope, [&, before = running.speed()]() mutable {
        const bool wasNear = std::exchange(before, running.speed()).leap() < farJump;
        if (wasNear && running.speed().leap() >= farJump && document.world().mutation.isOn()) {
            Q_EMIT document.notice(tr("Leaps stop at every mutation. Switch mutation off to go this fast."));
        }
    });
    showState();
}

void RunCommands::showState() {
    QAction* play = m_actions.action("run.play");
    const QString text = controller().isPlaying() ? tr("&Pause") : tr("&Play");
    if (play->text() != text) {
        play->setText(text);
        play->setIcon(controller().isPlaying() ? themedIcon("pause") : themedIcon("play"));
    }
    m_actions.action("run.playBackward")->setChecked(controller().motion() == Motion::Backward);
    const bool hasBookmarks = !m_workspace.document().project().branch().bookmarks.empty();
    m_actions.action("run.previousBookmark")->setEnabled(hasBookmarks);
    m_actions.action("run.nextBookmark")->setEnabled(hasBookmarks);
}

SimulationController& RunCommands::controller() const {
    return m_workspace.current().controller();
}

void RunCommands::askForGeneration() {
    controller().stop();
    const Document& document = m_workspace.document();
    GenerationDialog dialog{GenerationDialog::Purpose::GoTo, document.timeline().firstGeneration(),
                            document.world().generation, &m_actions.window()};
    if (dialog.exec() == QDialog::Accepted && confirmFarJump(dialog.target())) {
        controller().goTo(dialog.target());
    }
}

bool RunCommands::confirmFarJump(Generation target) {
    Document& document = m_workspace.document();
    const EditPtr lastEdit = document.timeline().lastEdit();
    const Generation known = std::max(lastEdit->generation, controller().record().series().last());
    if (!lastEdit->mutation.isOn() || target - known < farJump) {
        return true;
    }
    const Generation from = std::max(lastEdit->generation, document.world().generation);
    const auto answer =
        ask(&m_actions.window(),
            tr("With mutation on, a jump has to stop at every mutation, so reaching generation %1 may take very long. "
               "You can switch mutation off from generation %2 on, and undo that later.")
                .arg(localized(target), localized(from)),
            {{tr("&Keep Mutation")}, {tr("Switch Mutation &Off"), QMessageBox::ActionRole}});
    if (answer == 1) {
        const Change calm{.mutation = Mutation{0, lastEdit->mutation.seed}};
        const World& shown = document.world();
        document.setProject(tr("Switch Mutation Off"), document.project().withEdit(from, calm),
                            from == shown.generation ? calm.appliedTo(shown) : shown);
    }
    return answer.has_value();
}

} // namespace chromalife
