#include "core/analysis/circuits/Lanes.h"
#include "core/analysis/circuits/Snap.h"
#include "core/analysis/circuits/TimeShift.h"
#include "core/board/Combine.h"
#include "core/engine/Engine.h"
#include "core/library/Library.h"
#include "tests/support/Boards.h"
#include "tests/support/Known.h"
#include "tests/support/TestRegistry.h"

#include <QRegularExpression>
#include <QTest>

#include <map>

using namespace chromalife;
using namespace chromalife::test;

namespace {

constexpr Rect nearOrigin{-1500, -1500, 1500, 1500};

const std::optional<Part>& partNamed(const std::string& name) {
    static std::map<std::string, std::optional<Part>> parts;
    const auto [entry, isNew] = parts.try_emplace(name);
    if (isNew) {
        entry->second = partOf(known(name));
    }
    return entry->second;
}

Board boardAt(const Signal& signal, Steps time) {
    return analysis::toBoard(signal.cellsAt(time));
}

World streamOf(const Signal& leader, int count, Steps spacing) {
    return World{tiled(World{boardAt(leader, 0)}, count, {{}, -spacing}).cells};
}

Snap snapOnto(const World& world, const Part& part, Point pointer) {
    return snapped(part, streamsIn(world, nearOrigin), world, pointer, 12).value();
}

World with(const World& world, const Snap& snap) {
    return world.withBoard(overlaid(without(world.board, snap.inTheWay), snap.cells));
}

/// Whether the part is whole after `count` inputs, and has given off what it should and nothing else.
bool runsAsPromised(World world, const Snap& snap, int count, Steps spacing) {
    const Part& part = snap.part;
    const Steps end = ((snap.start + count * spacing + part.cleared) / part.period + 1) * part.period;
    Board expected = snap.cells;
    for (int index = 0; index < count; ++index) {
        const Steps start = snap.start + index * spacing;
        for (const PartOutput& output : part.outputs) {
            if (!output.signal.isShip()) {
                world = advanced(world, start + output.taken - world.generation.number());
                const Board herschel = boardAt(output.signal, output.taken);
                if (!without(herschel, world.board).isEmpty()) {
                    return false;
                }
                world.board = without(world.board, herschel);
            } else if (output.input == index % part.inputsPerCycle) {
                expected = overlaid(expected, boardAt(output.signal, end - start));
            }
        }
    }
    return advanced(world, end - world.generation.number()).board == expected;
}

std::vector<std::string> partNames() {
    std::vector<std::string> names{"Eater 1", "Eater 2"};
    for (const LibraryEntry& entry : library()) {
        if (entry.kind == PatternKind::Circuit) {
            names.push_back(entry.pattern.description.name);
        }
    }
    return names;
}

} // namespace

class PartsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyPartWorksWhereItSnaps_data() {
        QTest::addColumn<QString>("name");
        for (const std::string& name : partNames()) {
            // These take a pair of gliders, and sparks. Conduit 1 has a test of its own.
            if (name != "Conduit 1" && name != "Herschel receiver" && name != "Eater 4") {
                QTest::newRow(name.c_str()) << QString::fromStdString(name);
            }
        }
    }

    void everyPartWorksWhereItSnaps() {
        QFETCH(QString, name);
        QVERIFY(partNamed(name.toStdString()));
        const Part& part = *partNamed(name.toStdString());
        QCOMPARE(part.outputs.empty(), name.startsWith("Eater"));
        if (!part.input.isShip()) {
            // A conduit is named for its delay.
            const auto number = QRegularExpression{R"(^[BFLR]x?(\d+)$)"}.match(name);
            QVERIFY(number.hasMatch() || name == "Herschel transmitter");
            const auto passesOn = [&](const PartOutput& output) {
                return !output.signal.isShip() && part.delayOf(output) == number.captured(1).toInt();
            };
            QCOMPARE(std::ranges::any_of(part.outputs, passesOn), number.hasMatch());
            return;
        }
        const int count = 2 * part.inputsPerCycle;
        const Steps spacing = ((part.cleared + 64) / part.period + 1) * part.period;
        int variant = 0;
        for (const Orientation way : analysis::quarterTurns) {
            ++variant;
            const Signal leader = Signal{part.input.kind, way, {variant, -3}}.delayed(variant);
            const World world = streamOf(leader, count, spacing);
            const Part held = part.placed(Orientation::all()[(3 * variant) % 8], {});
            // The map is given, since making one for each part and direction would take most of the time.
            SignalMap map{.streams = {{leader}}};
            for (int index = 0; index < count; ++index) {
                map.streams[0].members.push_back({index * spacing});
            }
            const Snap snap = snapped(held, map, world, leader.middleAt(400 + variant) + Point{3, -2}, 12).value();
            QVERIFY(!snap.isCrowded && !snap.misfitSpacing && snap.spacing == spacing);
            QVERIFY(runsAsPromised(with(world, snap), snap, count, spacing));
        }
    }

    void onlyCatalystsAreParts() {
        for (const char* name : {"Block", "Glider", "Blinker", "R-pentomino", "Gosper glider gun", "Herschel"}) {
            QVERIFY2(!partOf(known(name)), name);
        }
        QCOMPARE(partNamed("Semi-Snark")->inputsPerCycle, 2);
        QCOMPARE(partNamed("Tremi-Snark")->inputsPerCycle, 3);
        QCOMPARE(partNamed("Quadri-Snark")->inputsPerCycle, 4);
        QCOMPARE(partNamed("Glider duplicator 1")->outputs.size(), 2U);
    }

    void theSnarkNeedsASpacingOf43AndKeepsParity() {
        const Part& snark = *partNamed("Snark");
        QCOMPARE(repeatTimeOf(snark), 43);
        QCOMPARE(flightOf(snark.outputs.at(0).signal, {})->isOdd(), flightOf(snark.input, {})->isOdd());
        for (const Steps spacing : {42, 43}) {
            const World world = streamOf(Signal{}, 4, spacing);
            const Snap snap = snapOnto(world, snark, {40, 40});
            QCOMPARE(snap.spacing, spacing);
            QCOMPARE(runsAsPromised(with(world, snap), snap, 4, spacing), spacing == 43);
        }
        // Without its sample glider, it is still a reflector and not an eater.
        QCOMPARE(partOf(World{snark.catalyst})->outputs.size(), 1U);
    }

    void aBouncerChangesParityAndNeedsItsPeriod() {
        const Part& bouncer = *partNamed("p8 bouncer");
        QVERIFY(flightOf(bouncer.outputs.at(0).signal, {})->isOdd() != flightOf(bouncer.input, {})->isOdd());
        QCOMPARE(snapOnto(streamOf(Signal{}, 3, 60), bouncer, {40, 40}).misfitSpacing, 60);
        QCOMPARE(repeatTimeOf(bouncer).value() % 8, 0);
    }

    void aGunsStreamGoesRoundTwoSnarksIntoAnEater() {
        World world = known("Simkin glider gun");
        const Stream fired = outputsOf(world).streams.at(0);
        Point pointer = fired.leader.middleAt(fired.start + 240);
        Board parts;
        for (const char* name : {"Snark", "Snark", "Eater 1"}) {
            const Snap snap = snapOnto(world, *partNamed(name), pointer);
            QVERIFY(!snap.isCrowded && snap.spacing == 120);
            world = with(world, snap);
            parts = overlaid(parts, snap.cells);
            pointer = snap.part.outputs.empty() ? pointer : snap.part.outputs[0].signal.middleAt(240);
        }
        const World later = advanced(world, 2400);
        QCOMPARE(advanced(later, 120).board, later.board);
        QVERIFY(outputsOf(world).streams.empty());
    }

    void shipsThatAreTooFarOnMakeWay() {
        const World world = streamOf(Signal{}.delayed(-600), 20, 46);
        int removed = 0;
        for (Coordinate place = 40; place < 52; ++place) {
            const Snap snap = snapOnto(world, *partNamed("Snark"), {place, place});
            removed += snap.shipsInTheWay;
            const Board end = advanced(with(world, snap), 1200).board;
            QVERIFY(!snap.isCrowded && without(snap.cells, end).isEmpty());
            QCOMPARE(end.population(), snap.cells.population() + 5 * static_cast<Population>(20 - snap.shipsInTheWay));
        }
        QVERIFY(removed > 0);
    }

    void nothingSnapsFarFromAStreamOrBehindAGlider() {
        const World world{boardAt(Signal{}, 0)};
        const SignalMap map = streamsIn(world, nearOrigin);
        const Part& eater = *partNamed("Eater 1");
        QVERIFY(!snapped(eater, map, world, {60, 20}, 12) && !snapped(eater, map, world, {-30, -30}, 12));
        const Snap snap = snapped(eater, map, world, {30, 30}, 12).value();
        const World crowded = world.withBoard(overlaid(world.board, translated(snap.cells, {1, 0})));
        QVERIFY(!snap.isCrowded && snapped(eater, map, crowded, {30, 30}, 12)->isCrowded);
    }

    void conduitsChainWithoutASignal() {
        const Part first = partNamed("F117")->placed(Orientation::flipLeftRight(), {});
        World world{first.catalyst};
        Steps time = 0;
        Signal last;
        for (const char* name : {"R64", "Fx77", "F166", "L112"}) {
            const SignalMap map{.herschels = herschelSourcesIn(world, nearOrigin, {})};
            QCOMPARE(map.herschels.size(), 1U);
            const Signal& herschel = map.herschels[0].herschel;
            const Snap snap = snapped(*partNamed(name), map, world, herschel.middleAt(herschel.time), 12).value();
            QVERIFY2(!snap.failsOnHerschel && !snap.isCrowded, name);
            world = with(world, snap);
            const PartOutput& output =
                *std::ranges::find(snap.part.outputs, false, [](const PartOutput& one) { return one.signal.isShip(); });
            time += snap.part.delayOf(output);
            last = output.signal;
        }
        QCOMPARE(time, 64 + 77 + 166 + 112);
        const Board end = advanced(world.withBoard(overlaid(world.board, boardAt(first.input, 0))), 117 + time).board;
        QVERIFY(without(boardAt(last, last.time), end).isEmpty());
    }

    void conduit1SnapsToABHeptominoAndFeedsAnotherConduit() {
        const Part& conduit = partNamed("Conduit 1").value();
        QCOMPARE(conduit.delayOf(conduit.outputs.at(0)), 59);
        QVERIFY(repeatTimeOf(conduit));
        const Part& next = *partNamed("Fx77");
        for (const Orientation way : Orientation::all()) {
            World world{boardAt({SignalKind::BHeptomino, way, {7, -3}}, 0)};
            SignalMap map{.herschels = herschelSourcesIn(world, nearOrigin, {})};
            QVERIFY(!snapped(next, map, world, {7, -3}, 12));
            const Snap first = snapped(conduit, map, world, {7, -3}, 12).value();
            QVERIFY(!first.failsOnHerschel && !first.isCrowded);
            world = with(world, first);

            map.herschels = herschelSourcesIn(world, nearOrigin, {});
            QCOMPARE(map.herschels.size(), 1U);
            const Point pointer = map.herschels[0].herschel.middleAt(map.herschels[0].herschel.time);
            QVERIFY(!snapped(conduit, map, world, pointer, 12));
            const Snap second = snapped(next, map, world, pointer, 12).value();
            const Signal& last = second.part.outputs.at(0).signal;
            const Board end = advanced(with(world, second), 59 + 77).board;
            QVERIFY(without(overlaid(first.cells, boardAt(last, last.time)), end).isEmpty());
        }
    }

    void aConduitThatEndsInConduit1HasOneOutput() {
        for (const char* name : {"L156", "Lx200", "R190", "Rx202"}) {
            const Board& catalyst = partNamed(name)->catalyst;
            const std::vector<HerschelSource> sources = herschelSourcesIn(World{catalyst}, nearOrigin, {});
            QCOMPARE(sources.size(), 1U);
            QCOMPARE(sources[0].part.value().catalyst, catalyst);
        }
    }

    void aDependentConduitWarnsOfABareHerschel() {
        const World world = known("Herschel");
        const SignalMap map{.herschels = herschelSourcesIn(world, nearOrigin, {})};
        const Point pointer = world.board.bounds().center();
        QVERIFY(!snapped(*partNamed("R64"), map, world, pointer, 12)->failsOnHerschel);
        QVERIFY(snapped(*partNamed("F166"), map, world, pointer, 12)->failsOnHerschel);
    }
};

CHROMALIFE_TEST(PartsTest, QCoreApplication)
#include "PartsTest.moc"
