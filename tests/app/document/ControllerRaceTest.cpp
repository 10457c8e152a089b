#include "app/document/SimulationController.h"

#include "app/document/Document.h"
#include "tests/support/Boards.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

#include <thread>

using namespace chromalife;

namespace {

struct OpenDocument {
    OpenDocument(const World& world, MemoryBudget& budget)
        : document(Pattern{world, {}}), controller(document, budget) {}

    Document document;
    SimulationController controller;
};

std::unique_ptr<OpenDocument> openSoup(Random& random, MemoryBudget& budget) {
    const Grid grid = Grid::torus(130, 70);
    const World world{test::randomBoard(random, grid.area(), 0.3), {}, grid, {0.2, Seed{random.next()}}, {}};
    return std::make_unique<OpenDocument>(world, budget);
}

void interfereAtRandom(Random& random, OpenDocument& open) {
    SimulationController& controller = open.controller;
    Document& document = open.document;
    const Generation somewhere{static_cast<std::int64_t>(random.below(300))};
    const BranchNumber someBranch{static_cast<int>(random.below(3))};
    const std::vector<std::function<void()>> actions{
        [&] { controller.play(); },
        [&] { controller.play(); },
        [&] { controller.playBackward(); },
        [&] { controller.stop(); },
        [&] { controller.step(random.chance(0.5) ? 1 : -1); },
        [&] { controller.goTo(somewhere); },
        [&] { controller.survey(somewhere, somewhere + static_cast<Steps>(random.below(3)) * 20); },
        [&] { controller.setSpeed(Speed{Speed::flatOut().notch() - 2 + static_cast<int>(random.below(4))}); },
        [&] { controller.setStopsWhenSettled(random.chance(0.5)); },
        [&] { document.showDraft(document.world().board.with({2, 3}, test::red)); },
        [&] { document.edit("Pencil", document.world().board.with({1, 1}, random.liveColor())); },
        [&] { document.edit("Pencil", document.world().board.with({9, 9}, random.liveColor())); },
        [&] { controller.changeProject("Switch", document.project().switchedTo(someBranch)); },
        [&] { controller.comparison().setOther(someBranch); },
        [&] { controller.comparison().surveyUpTo(somewhere); },
        [&] { document.undoStack().undo(); },
        [&] { document.undoStack().redo(); },
    };
    actions[random.below(actions.size())]();
}

} // namespace

/// Meant to run under ThreadSanitizer too. It checks as well that no stale board is ever shown.
class ControllerRaceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void survivesRapidPlayEditUndoAndClose() {
        Random random{Seed{11}};
        MemoryBudget budget;
        std::array documents{openSoup(random, budget), openSoup(random, budget)};
        int boardsFromWorker = 0;
        for (int round = 0; round < 600 || boardsFromWorker < 40; ++round) {
            std::unique_ptr<OpenDocument>& open = documents[random.chance(0.9) ? 0 : 1];
            if (random.chance(0.03)) {
                open = openSoup(random, budget);
            }
            if (random.chance(0.03)) {
                budget.setTotal(20'000 + random.below(megabytes(1)));
            }
            interfereAtRandom(random, *open);
            const Generation before = open->document.world().generation;
            std::this_thread::sleep_for(std::chrono::microseconds{random.below(2000)});
            QCoreApplication::processEvents();

            const World& shown = open->document.world();
            if (shown.generation != before) {
                ++boardsFromWorker;
                QVERIFY(Replayer{}.worldAt(open->document.timeline(), shown.generation) == shown);
            }
        }
    }
};

CHROMALIFE_TEST(ControllerRaceTest, QCoreApplication)
#include "ControllerRaceTest.moc"
