#include "core/library/Library.h"
#include "core/analysis/report/Reaction.h"
#include "core/board/Combine.h"
#include "core/board/Transform.h"
#include "core/engine/Engine.h"
#include "core/formats/Formats.h"
#include "core/library/LibraryFiles.h"
#include "core/library/Standalone.h"
#include "core/rules/RuleText.h"
#include "tests/support/Boards.h"
#include "tests/support/Known.h"
#include "tests/support/Reference.h"
#include "tests/support/TestRegistry.h"

#include <QRegularExpression>
#include <QSet>
#include <QTest>

using namespace chromalife;
using namespace chromalife::test;

namespace {

#ifdef __SANITIZE_ADDRESS__
constexpr bool isSanitized = true;
#else
constexpr bool isSanitized = false;
#endif

/// Such a run proves a fact about the file, which the optimized tests do. Shorter ones show the sanitizers the same
/// code.
bool runsLong(const LibraryEntry& entry) {
    return entry.facts.lifespan > 10'000 || (entry.kind == PatternKind::Puffer && entry.facts.period > 1000);
}

/// The share of the live cells whose color is far from gray.
double vividShare(const Board& board) {
    double vivid = 0;
    board.forEachCell([&](Point /*cell*/, Color color) {
        const auto [least, most] = std::minmax({color.red(), color.green(), color.blue()});
        vivid += most - least >= 80 ? 1 : 0;
    });
    return vivid / static_cast<double>(board.population());
}

std::optional<Behavior> behaviorOf(PatternKind kind) {
    switch (kind) {
    case PatternKind::StillLife: return Behavior::StillLife;
    case PatternKind::Oscillator: return Behavior::Oscillator;
    case PatternKind::Spaceship: return Behavior::Spaceship;
    case PatternKind::Gun: return Behavior::Gun;
    case PatternKind::Puffer: return Behavior::Puffer;
    default: return std::nullopt;
    }
}

const CensusEntry& glidersIn(const Analysis& fate) {
    const Census& census = fate.census.value();
    return census.at(std::ranges::find(census, "Glider", &CensusEntry::name) - census.begin());
}

} // namespace

class LibraryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyFileIsAnOrdinaryPatternWithWordsAndCredit() {
        QVERIFY(library().size() >= 150);
        QVERIFY(std::ranges::count(library(), PatternKind::Showpiece, &LibraryEntry::kind) >= 12);
        for (const LibraryFile& file : libraryFiles()) {
            QVERIFY2(readPattern(file.text).value().warnings.empty(), file.path.data());
        }
        QSet<QString> names;
        for (const LibraryEntry& entry : library()) {
            names.insert(QString::fromStdString(entry.pattern.description.name));
            QVERIFY2(entry.kind <= PatternKind::OtherRule && entry.summary.ends_with('.'), entry.path.data());
            QVERIFY2(!entry.namesItsShape() || entry.source.starts_with("LifeWiki"), entry.path.data());
        }
        QCOMPARE(names.size(), std::ssize(library()));
    }

    void eachEntryDoesWhatItClaims_data() {
        QTest::addColumn<std::size_t>("index");
        for (std::size_t index = 0; index < library().size(); ++index) {
            QTest::newRow(std::string{library()[index].path}.c_str()) << index;
        }
    }

    void eachEntryDoesWhatItClaims() {
        QFETCH(std::size_t, index);
        const LibraryEntry& entry = library()[index];
        const World& world = entry.pattern.world;
        const PatternFacts& facts = entry.facts;
        const auto cellCount = QRegularExpression{R"((\d+) cells)"}.match(QString::fromStdString(entry.summary));
        QVERIFY(!cellCount.hasMatch() || cellCount.captured(1).toULongLong() == world.board.population());
        if (entry.kind == PatternKind::Showpiece) {
            QVERIFY(!world.board.isOneColor());
            QVERIFY(vividShare(advanced(world, isSanitized ? 50 : 500).board) > 0.9);
        }
        if (!facts.period && !facts.lifespan) {
            QVERIFY(!behaviorOf(entry.kind) && entry.kind != PatternKind::Methuselah);
            return;
        }
        if (isSanitized && runsLong(entry)) {
            QSKIP("It is checked without sanitizers.");
        }
        const Analysis found = identify(world);
        QCOMPARE(found.behavior, behaviorOf(entry.kind).value_or(found.behavior));
        if (entry.namesItsShape()) {
            QCOMPARE(found.name, entry.pattern.description.name);
        }
        if (entry.kind == PatternKind::Gun || entry.kind == PatternKind::Puffer) {
            QVERIFY(reactionOf(world, found).destroyed.empty());
        }
        if (facts.lifespan) {
            QVERIFY(found.census);
            QCOMPARE(found.generation, Generation{*facts.lifespan});
        } else {
            QCOMPARE(found.motion, (Motion{*facts.period, facts.shift.value_or(Point{})}));
        }
        if (!facts.apgcode.empty()) {
            QCOMPARE(found.apgcode, facts.apgcode);
            QCOMPARE(referenceStep(world, *facts.period).board, translated(world.board, found.motion->shift));
        }
    }

    void theClassicsComeFirst() {
        QCOMPARE(library()[0].pattern.description.name, "Glider");
        QCOMPARE(library()[9].pattern.description.name, "Eater 1");
        QCOMPARE(library()[10].kind, PatternKind::Showpiece);
    }

    void aStandalonePartRunsAsItDidOnItsBoard() {
        for (const char* text : {"B026/S1:P40,40", "R1,C0,S3-5,B4,NL:P42,40", "R1,C0,S3-5,B4,NL", "345/2/4"}) {
            const RuleAndGrid parsed = parseRule(text).value();
            const World world{boardOf("OO.O/.OOO/O..O", {3, 2}), parsed.rule, parsed.grid, {}, Generation{7}};
            const Pattern part = standalone({world, {}, {{{4, 1}, "Input"}}});
            const Point shift = part.world.board.bounds().topLeft() - Point{3, 2};
            QVERIFY(part.world.grid.isUnbounded() && part.world.generation <= Generation{1});
            QCOMPARE(part.labels.at(0).place, (Point{4, 1} + shift));
            QCOMPARE(referenceStep(part.world, 3).board, translated(referenceStep(world, 3).board, shift));
        }
    }

    void theWelcomeStaysColorful() {
        const World world = welcomePattern().world;
        QCOMPARE(world.grid, Grid::torus(160, 100));
        QVERIFY(vividShare(advanced(world, 20'160).board) > 0.9);
    }

    void reflectorsTurnTheirGliderAndRecover() {
        // The dot product of the two headings.
        for (const auto& [name, agreement] : {std::pair{"Snark", 0}, {"Boojum reflector", -2}, {"Rectifier", -2}}) {
            const World world = known(name);
            const Analysis fate = fateOf(world);
            const CensusEntry& leaving = glidersIn(fate);
            const Board stillLifes = without(advanced(world, fate.generation.number()).board, leaving.cells);
            const Analysis arriving = identify(world.withBoard(toggled(world.board, stillLifes)));
            QCOMPARE(arriving.name, "Glider");
            QCOMPARE(leaving.count, 1);
            const Point in = arriving.motion->shift;
            QCOMPARE(in.x * leaving.motion.shift.x + in.y * leaving.motion.shift.y, agreement);
        }
    }

    void theOtherDescriptionsHoldToo() {
        QCOMPARE(glidersIn(fateOf(known("Gliders by the dozen"))).count, 12);
        QVERIFY(advanced(known("Max"), 400).board.population() > 400 * 400 / 4);
        const World phoenix = known("Phoenix 1");
        QVERIFY(within(advanced(phoenix, 1).board, phoenix.board).isEmpty());
        const auto copiesOf = [](const World& world, const std::vector<Point>& offsets) {
            Board copies;
            for (const Point offset : offsets) {
                copies = overlaid(copies, translated(world.board, offset));
            }
            return copies;
        };
        const World replicator = known("HighLife replicator");
        QCOMPARE(advanced(replicator, 12).board, copiesOf(replicator, {{-2, -2}, {2, 2}}));
        const World letter = known("Replicator letter");
        QCOMPARE(advanced(letter, 8).board,
                 copiesOf(letter, {{-8, -8}, {0, -8}, {8, -8}, {-8, 0}, {8, 0}, {-8, 8}, {0, 8}, {8, 8}}));
    }
};

CHROMALIFE_TEST(LibraryTest, QCoreApplication)
#include "LibraryTest.moc"
