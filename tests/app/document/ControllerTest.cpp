#include "app/document/SimulationController.h"

#include "app/common/text/GenerationText.h"
#include "app/document/Document.h"
#include "core/board/Combine.h"
#include "core/rules/RuleText.h"
#include "tests/support/Boards.h"
#include "tests/support/Property.h"
#include "tests/support/Reference.h"
#include "tests/support/TestRegistry.h"

#include <QEventLoop>
#include <QSignalSpy>
#include <QTest>
#include <rapidcheck.h>

using namespace chromalife;
using namespace chromalife::test;
using namespace std::chrono_literals;

namespace {

struct Running {
    explicit Running(const World& world) : document(Pattern{world, {}}) {}

    std::int64_t generation() const { return document.world().generation.number(); }

    /// Sleeps until the event loop has work, where QTest::qWaitFor would sleep for a fixed time.
    bool waitFor(const std::function<bool()>& isDone) const {
        QTimer deadline;
        deadline.setSingleShot(true);
        deadline.start(120s);
        while (!isDone() && deadline.isActive()) {
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        return isDone();
    }
    bool waitUntilIdle() const {
        return waitFor([this] { return controller.isIdle(); });
    }

    Document document;
    MemoryBudget budget;
    SimulationController controller{document, budget};
};

World soup(Random& random, int side, double mutation) {
    const Grid grid = Grid::torus(side, side);
    return {randomBoard(random, grid.area(), 0.35), {}, grid, {mutation, Seed{random.next()}}, {}};
}

World soup(int side, double mutation = 0.1) {
    Random random{Seed{5}};
    return soup(random, side, mutation);
}

/// Time as plainly as it can be kept: every board of the run in a list, and a copy of the list for each undo step.
class NaiveHistory {
public:
    explicit NaiveHistory(const World& start) : m_now{{start}, 0} {}

    const World& at(std::int64_t generation) {
        while (std::ssize(m_now.worlds) <= generation) {
            m_now.worlds.push_back(referenceStep(m_now.worlds.back()));
        }
        return m_now.worlds[generation];
    }
    const World& shown() { return at(m_now.cursor); }
    void goTo(std::int64_t generation) { m_now.cursor = std::max<std::int64_t>(generation, 0); }

    void edit(const World& edited) {
        if (edited != shown()) {
            State after = m_now;
            after.worlds.resize(m_now.cursor);
            after.worlds.push_back(edited);
            push(after);
        }
    }
    void restart(World start) {
        start.generation = {};
        push({{start}, 0});
    }
    void undo() { m_now = m_steps.at(--m_position).first; }
    void redo() { m_now = m_steps.at(m_position++).second; }
    std::size_t redoCount() const { return m_steps.size() - m_position; }

private:
    struct State {
        std::vector<World> worlds;
        std::int64_t cursor;
    };

    void push(const State& after) {
        m_steps.resize(m_position++);
        m_steps.emplace_back(m_now, after);
        m_now = after;
    }

    State m_now;
    std::vector<std::pair<State, State>> m_steps;
    std::size_t m_position = 0;
};

void editAtRandom(Random& random, Document& document, NaiveHistory& naive) {
    World edited = document.world();
    const Board patch = within(randomBoard(random, edited.grid.area(), 0.3), Rect::ofSize({-5, -5}, 9, 9));
    switch (random.below(6)) {
    case 0: edited.rule = parseRule(random.chance(0.5) ? "B36/S23" : "B3/S23")->rule; break;
    case 1: edited.mutation = {random.fraction(), Seed{random.next()}}; break;
    case 2:
        naive.restart(edited.withBoard(patch));
        document.restart("Randomize", patch);
        return;
    default: edited.board = overlaid(edited.board, patch);
    }
    naive.edit(edited);
    document.editWorld("Edit", edited);
}

void actAtRandom(Random& random, Running& run, NaiveHistory& naive) {
    QUndoStack& undoStack = run.document.undoStack();
    const std::int64_t before = run.generation();
    const std::uint64_t choice = random.below(20);
    if (choice < 4) {
        editAtRandom(random, run.document, naive);
    } else if (choice < 7 && undoStack.canUndo()) {
        naive.undo();
        undoStack.undo();
    } else if (choice < 10 && undoStack.canRedo()) {
        naive.redo();
        undoStack.redo();
    } else if (choice < 12 && before < 100) {
        // It is left playing, so that the next action may overtake a frame.
        run.controller.play();
        RC_ASSERT(run.waitFor([&] { return run.generation() != before; }));
        naive.goTo(run.generation());
    } else {
        const std::int64_t target = choice < 16 ? before + between(random, -3, 3) : between(random, 0, 120);
        naive.goTo(target);
        run.controller.step(target - before);
        RC_ASSERT(run.waitUntilIdle());
    }
}

} // namespace

class ControllerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aProjectIsReplayedUpToItsCursorWhileItRests() {
        Random random{Seed{3}};
        const World start = soup(random, 24, 0.1);
        Document document{ProjectState{Project{Pattern{start, {}}}, referenceStep(start, 40), {}}};
        MemoryBudget budget;
        const SimulationController controller{document, budget};
        QTRY_VERIFY_WITH_TIMEOUT(controller.record().series().spans().front().first < Generation{40}, 60'000);
        QVERIFY(controller.isIdle() && document.world().generation == Generation{40});
    }

    void matchesANaiveModelThatKeepsEveryBoard() {
        QVERIFY(holds(20, [](Random& random) {
            Running run{soup(random, 12, 0.3)};
            run.budget.setTotal(static_cast<Bytes>(between(random, 20'000, 300'000)));
            run.controller.setSpeed(Speed{Speed::flatOut().notch() - 3});
            NaiveHistory naive{run.document.world()};
            for (int count = 0; count < 60; ++count) {
                actAtRandom(random, run, naive);
                RC_ASSERT(run.document.world() == naive.shown());
                const QUndoStack& undoStack = run.document.undoStack();
                RC_ASSERT(static_cast<std::size_t>(undoStack.count() - undoStack.index()) == naive.redoCount());
                for (const Span& span : run.controller.record().series().spans()) {
                    RC_ASSERT(span.population ==
                              Extremes<Population>::of(naive.at(span.first.number()).board.population()));
                }
            }
        }));
    }

    void movingIsNoEditAndLosesNoKeyPress() {
        Running run{soup(40)};
        for (const Steps steps : {1, 1, 1, 1, -1, 1, 1}) {
            run.controller.step(steps);
        }
        QVERIFY(run.waitUntilIdle());
        QVERIFY(run.document.world() == referenceStep(soup(40), 5));
        QVERIFY(!run.document.isModified());
        QCOMPARE(run.document.undoStack().count(), 0);
    }

    void playsBackwardToTheStartAtAnySpeed() {
        World start = soup(20);
        start.generation = Generation{1000};
        for (const Speed speed : {Speed{Speed::flatOut().notch() - 3}, Speed::flatOut(), Speed::fastest()}) {
            Running run{start};
            run.controller.step(60);
            QVERIFY(run.waitUntilIdle());
            connect(&run.document.model(), &BoardModel::generationChanged, this,
                    [&] { QVERIFY(run.document.world() == referenceStep(start, run.generation() - 1000)); });
            run.controller.setSpeed(speed);
            run.controller.playBackward();
            QVERIFY(run.waitUntilIdle());
            QVERIFY(run.document.world() == start);
        }
    }

    void flatOutCountsEveryGeneration() {
        Running run{soup(20)};
        run.controller.setSpeed(Speed::flatOut());
        run.controller.play();
        QVERIFY(run.waitFor([&] { return run.generation() > 20'000; }));
        run.controller.pause();
        Generation next;
        for (const Span& span : run.controller.record().series().spans()) {
            QCOMPARE(span.first, next);
            next = span.last + 1;
        }
        QCOMPARE(next, run.document.world().generation + 1);
    }

    void runWaitsForAStrokeAndGoesOnFromIt() {
        Running run{soup(20)};
        run.controller.setSpeed(Speed{Speed::flatOut().notch() - 3});
        run.controller.play();
        QVERIFY(run.waitFor([&] { return run.generation() > 0; }));
        run.document.beginGesture();
        const World painted = run.document.world().withBoard(boardOf(gliderPicture));
        QTest::qWait(60);
        QCOMPARE(run.document.world().generation, painted.generation);
        run.document.edit("Pencil", painted.board);
        QVERIFY(run.waitFor([&] { return run.document.world().generation > painted.generation; }));
        QVERIFY(run.document.world() == referenceStep(painted, run.document.world().generation - painted.generation));
    }

    void stopCancelsASeekAndLeavesTheBoard() {
        Running run{soup(64, 0.5)};
        run.controller.goTo(Generation{1'000'000'000'000});
        QVERIFY(QTest::qWaitFor([&] { return run.controller.seekProgress() > 0; }, 60'000));
        run.controller.stop();
        QVERIFY(run.controller.isIdle());
        QVERIFY(run.document.world() == soup(64, 0.5));
        run.controller.step();
        QVERIFY(run.waitUntilIdle());
        QVERIFY(run.document.world() == referenceStep(soup(64, 0.5)));
    }

    void stepReportsItsMutation() {
        Running run{soup(20, 1)};
        const QSignalSpy mutations{&run.controller, &SimulationController::mutated};
        run.controller.step();
        QVERIFY(run.waitUntilIdle());
        QCOMPARE(mutations.size(), 1);
        QCOMPARE(run.document.world().board.at(mutations[0][0].value<Point>()), mutations[0][1].value<Color>());
    }

    void saysWhenAndHowItSettled() {
        Running run{World{}.withBoard(boardOf("OOOOOOOOOO"))};
        const QSignalSpy notices{&run.document, &Document::notice};
        run.controller.setSpeed(Speed::fastest());
        run.controller.setStopsWhenSettled(true);
        run.controller.play();
        QVERIFY(run.waitUntilIdle());
        QCOMPARE(notices.size(), 1);
        QCOMPARE(notices[0][0].toString(), "Settled at generation 2 with period 15.");
    }

    void stopsAtTheLastGeneration() {
        World late = World{}.withBoard(boardOf("OOO"));
        late.generation = Generation::last() - 3;
        Running run{late};
        const QSignalSpy notices{&run.document, &Document::notice};
        run.controller.setSpeed(Speed::fastest());
        run.controller.play();
        QVERIFY(run.waitUntilIdle());
        QCOMPARE(run.document.world().generation, Generation::last());
        QCOMPARE(notices.size(), 1);
    }

    void outOfMemoryPausesAndKeepsTheDocument() {
        const World large = soup(1600);
        Running run{large};
        const QSignalSpy notices{&run.document, &Document::notice};
        run.budget.setTotal(megabytes(1));
        run.controller.play();
        QVERIFY(run.waitFor([&] { return run.controller.isIdle() || run.generation() > 0; }));
        QVERIFY(run.document.world() == large);
        QCOMPARE(notices.size(), 1);
        QVERIFY(notices[0][0].toString().contains("not enough memory"));

        run.budget.setTotal(MemoryBudget::usualTotal);
        run.controller.step();
        QVERIFY(run.waitUntilIdle());
        QCOMPARE(run.generation(), 1);
    }

    void closedDocumentLeavesItsMemoryToTheOthers() {
        MemoryBudget budget;
        Document first;
        Document second;
        ReplayMemory memory;
        std::optional<MemoryBudget::Account> closing{std::in_place, budget, first, [](ReplayMemory /*ignored*/) {}};
        MemoryBudget::Account staying{budget, second, [&](ReplayMemory granted) { memory = granted; }};
        QVERIFY(memory.bytes < budget.total() / 2);
        closing.reset();
        staying.activate();
        QVERIFY(memory == (ReplayMemory{budget.total(), true}));
    }

    void undoStepsGoLastAndNotSilently() {
        Running run{soup(64)};
        Document modest{Pattern{soup(8), {}}};
        const SimulationController modestController{modest, run.budget};
        modest.edit("Erase", {});
        modest.edit("Pencil", boardOf("OO"));
        const QSignalSpy notices{&run.document, &Document::notice};
        Random random{Seed{2}};
        for (int count = 0; count < 40; ++count) {
            run.document.edit("Fill", soup(random, 64, 0).board);
        }
        QCoreApplication::processEvents();
        QCOMPARE(run.document.undoStack().count(), 40);

        const Bytes total = run.document.undoBytes();
        run.budget.setTotal(total);
        QVERIFY(run.document.undoBytes() + modest.undoBytes() <= total / 2);
        QVERIFY(run.document.undoStack().count() > 10);
        QCOMPARE(modest.undoStack().count(), 2);
        QCOMPARE(notices.size(), 1);
    }

    void readsGenerationsAsPeopleTypeThem() {
        const std::vector<std::pair<QString, std::int64_t>> good{
            {"437", 437},
            {" +100 ", 150},
            {"-5", 45},
            {"- 99", 0},
            {"1e6", 1'000'000},
            {"2^20", 1 << 20},
            {"+2 ^ 3", 58},
            {"2.50E3", 2500},
            {"1,000", 1000},
            {"1 234 567", 1234567},
            {"12,34,567", 1234567},
            {"0^0", 1},
            {"7.0", 7},
            {"0e999", 0},
            {"10^12", 1'000'000'000'000},
            {"2^62", Generation::last().number()},
            {"4611686018427387903", Generation::last().number() - 1}};
        for (const auto& [text, expected] : good) {
            QVERIFY2(parseGeneration(text, Generation{50}) == Generation{expected}, qPrintable(text));
        }
        using enum GenerationProblem;
        const std::vector<std::pair<QString, GenerationProblem>> bad{
            {"", NotANumber},    {"+", NotANumber},   {"ten", NotANumber},           {"1e", NotANumber},
            {"1 2", NotANumber}, {"1.5", NotWhole},   {"1.25e1", NotWhole},          {"+2^62", TooLarge},
            {"2^64", TooLarge},  {"1e999", TooLarge}, {QString{200, u'9'}, TooLarge}};
        for (const auto& [text, problem] : bad) {
            QVERIFY2(parseGeneration(text, Generation{50}) == tl::unexpected{problem}, qPrintable(text));
        }
    }
};

CHROMALIFE_TEST(ControllerTest, QCoreApplication)
#include "ControllerTest.moc"
