#include "core/rules/Mutation.h"

#include "tests/support/Boards.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

#include <unordered_map>

using namespace chromalife;

class MutationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void strikesAsOftenAsAsked() {
        const Mutation mutation{Mutation::usualProbability, Seed{1}};
        const Generation end{1'000'000};
        int strikes = 0;
        for (Generation at = mutation.nextStrike({}, end); at < end; at = mutation.nextStrike(at, end)) {
            QVERIFY(mutation.at(at, Grid::bounded(5, 5), {}));
            ++strikes;
        }
        QVERIFY2(strikes > 9'600 && strikes < 10'400, qPrintable(QString::number(strikes)));
        QCOMPARE(Mutation{}.nextStrike({}, Generation::last()), Generation::last());
    }

    void choosesEvenlyWithinTheGridAndTheLiveExtent() {
        const Mutation mutation{1, Seed{2}};
        std::unordered_map<Point, int> hits;
        for (int number = 1; number <= 12'000; ++number) {
            const MutatedCell mutated = mutation.at(Generation{number}, Grid::torus(0, 4), {10, 0, 12, 0}).value();
            QVERIFY(Rect(10, -2, 12, 1).contains(mutated.cell) && mutated.color.isAlive());
            ++hits[mutated.cell];
        }
        QCOMPARE(hits.size(), 12);
        QVERIFY(std::ranges::all_of(hits, [](const auto& hit) { return hit.second > 870 && hit.second < 1130; }));
    }

    void sparesAnEmptyUnboundedBoard() {
        const Mutation mutation{1, Seed{3}};
        QVERIFY(!mutation.at(Generation{1}, {}, {}));
        QVERIFY(!mutation.at(Generation{1}, Grid::torus(8, 0), {}));
    }

    // Saved runs depend on these values.
    void isTheSameEverywhere() {
        const Mutation mutation{Mutation::usualProbability, Seed{7}};
        const Generation first = mutation.nextStrike({}, Generation::last());
        const MutatedCell mutated = mutation.at(first, Grid::bounded(50, 50), {}).value();
        QCOMPARE(first, Generation{57});
        QCOMPARE(mutated.cell, (Point{16, 21}));
        QCOMPARE(mutated.color, Color::fromRgb(0xd14104));
    }
};

CHROMALIFE_TEST(MutationTest, QCoreApplication)
#include "MutationTest.moc"
