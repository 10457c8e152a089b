#include "core/analysis/collisions/Collisions.h"

#include "core/board/Combine.h"
#include "core/engine/Engine.h"
#include "core/rules/Conversion.h"
#include "tests/core/analysis/Censuses.h"
#include "tests/support/Boards.h"
#include "tests/support/Reference.h"
#include "tests/support/Rules.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

#include <map>
#include <set>

using namespace chromalife;
using namespace chromalife::test;

namespace {

std::vector<Collision> collisionsOf(std::string_view first, std::string_view second) {
    std::vector<Collision> all;
    for (const CollisionOutcome& outcome : sweepCollisions(known(first).board, known(second).board, {}).outcomes) {
        all.insert(all.end(), outcome.collisions.begin(), outcome.collisions.end());
    }
    return all;
}

} // namespace

class CollisionsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void twoGlidersCollideInThePublishedWays() {
        const Board glider = known("Glider").board;
        const CollisionSweep sweep = sweepCollisions(glider, glider, {});
        QCOMPARE(sweep.end, SweepEnd::Complete);
        QStringList outcomes;
        std::size_t count = 0;
        for (const CollisionOutcome& outcome : sweep.outcomes) {
            outcomes.push_back(listed(outcome.census));
            count += outcome.collisions.size();
            for (const Collision& collision : outcome.collisions) {
                QCOMPARE(identify(worldOf(collision.first)).name, "Glider");
                QCOMPARE(identify(worldOf(collision.second)).name, "Glider");
                QCOMPARE(listed(fateOf(worldOf(collision.setUp({}, red, blue))).census), outcomes.back());
            }
        }
        QCOMPARE(count, std::size_t{71});
        for (const char* expected : {"", "1 Block", "1 Blinker", "1 Beehive", "1 Pond", "1 Eater 1"}) {
            QCOMPARE(outcomes.count(QString::fromUtf8(expected)), 1);
        }
    }

    void noTwoCollisionsShareALabel() {
        const auto anglesWith = [](const char* target) {
            std::set<std::tuple<Coordinate, Steps, int>> labels;
            std::map<std::optional<int>, int> angles;
            for (const auto& outcome : sweepCollisions(known("Glider").board, known(target).board, {}).outcomes) {
                for (const Collision& collision : outcome.collisions) {
                    const bool isNew = labels.emplace(collision.lane, collision.phase, collision.variant).second;
                    angles[collision.angle] += isNew ? 1 : 0;
                }
            }
            return angles;
        };
        const auto gliders = anglesWith("Glider");
        QCOMPARE(gliders.at(90) + gliders.at(180), 71);
        QVERIFY(anglesWith("Block") == (std::map<std::optional<int>, int>{{std::nullopt, 6}}));
    }

    void headOnMeansOppositeDirections() {
        std::map<int, int> countOfAngle;
        for (const Collision& collision : collisionsOf("Glider", "Glider")) {
            const Point first = fateOf(worldOf(collision.first)).motion->shift;
            const Point second = fateOf(worldOf(collision.second)).motion->shift;
            QCOMPARE(collision.angle.value(), first == -second ? 180 : 90);
            ++countOfAngle[*collision.angle];
        }
        QCOMPARE(countOfAngle[180], 33);
        QCOMPARE(countOfAngle[90], 38);
    }

    void headOnLanesAreHalfDiagonalsBetweenThePaths() {
        // The sum of the lowest and the highest diagonal that a glider ever covers.
        const auto doubledMiddle = [](const Board& glider) {
            std::set<Coordinate> diagonals;
            for (Steps age = 0; age < 4; ++age) {
                advanced(worldOf(glider), age).board.forEachCell([&](Point cell, Color /*color*/) {
                    diagonals.insert(cell.x - cell.y);
                });
            }
            return *diagonals.begin() + *diagonals.rbegin();
        };
        std::set<Coordinate> lanes;
        for (const Collision& collision : collisionsOf("Glider", "Glider")) {
            if (collision.angle == 180) {
                QCOMPARE(2 * collision.lane, doubledMiddle(collision.second) - doubledMiddle(collision.first));
                lanes.insert(std::abs(collision.lane));
            }
        }
        QVERIFY(lanes.contains(0) && lanes.contains(5));
    }

    void objectsCollideUnderOtherFamilies() {
        const auto countChecked = [](const Board& first, const Board& second, std::string_view ruleText) {
            const Rule rule = worldOf({}, ruleText).rule;
            std::size_t count = 0;
            for (const CollisionOutcome& outcome : sweepCollisions(first, second, rule).outcomes) {
                for (const Collision& collision : outcome.collisions) {
                    // They do touch, and within a few generations.
                    const auto later = [&](const Board& cells) {
                        return inOneColor(liveCells(referenceStep({cells, rule}, 80).board, rule));
                    };
                    const Board apart = overlaid(later(collision.first), later(collision.second));
                    count += later(collision.setUp(rule, red, blue)) != apart ? 1 : 0;
                }
            }
            return count;
        };
        const Board glider = known("Glider").board;
        QCOMPARE(countChecked(overlaid(glider, statesOf("BD", {9, 0})), known("Block").board, "LifeHistory"),
                 std::size_t{6});
        QVERIFY(countChecked(glider, statesOf("F"), "LifeHistory") >= 3);
        QVERIFY(countChecked(statesOf("AA/BB/CC"), statesOf(".A./AAA/.A."), "345/2/4") >= 2);
    }

    void anEaterEatsAndTwoBlocksCannotMeet() {
        const Board block = known("Block").board;
        const auto outcomes = sweepCollisions(known("Eater 1").board, known("Glider").board, {}).outcomes;
        QVERIFY(
            std::ranges::any_of(outcomes, [](const auto& outcome) { return listed(outcome.census) == "1 Eater 1"; }));
        QCOMPARE(sweepCollisions(block, block, {}).end, SweepEnd::NothingMoves);
        QCOMPARE(sweepCollisions(block, known("Acorn").board, {}).end, SweepEnd::NotObjects);
    }
};

CHROMALIFE_TEST(CollisionsTest, QCoreApplication)
#include "CollisionsTest.moc"
