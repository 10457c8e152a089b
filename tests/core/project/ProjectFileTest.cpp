#include "core/project/file/ProjectFile.h"

#include "core/board/Combine.h"
#include "core/edit/Canvas.h"
#include "core/formats/Formats.h"
#include "core/formats/Zip.h"
#include "core/project/file/ProjectLayout.h"
#include "core/project/file/ProjectParts.h"
#include "core/rules/RuleTable.h"
#include "tests/support/Boards.h"
#include "tests/support/Paths.h"
#include "tests/support/Property.h"
#include "tests/support/Reference.h"
#include "tests/support/Rules.h"
#include "tests/support/TestRegistry.h"

#include <QFile>
#include <QTest>
#include <rapidcheck.h>

#include <sstream>

using namespace chromalife;
using namespace chromalife::test;

namespace {

std::string bytesOf(const SavedProject& saved) {
    std::ostringstream out;
    return writeProject(out, saved).map([&] { return out.str(); }).value();
}

Rule tableCalledMine(const std::string& transition) {
    return readRuleTable("@RULE Mine\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:rotate4\n" + transition)
        .value();
}

/// Has every field of the index, and numbers that a double would round.
SavedProject sampleProject() {
    const Generation first{(std::int64_t{1} << 60) + 1};
    const World start{
        boardOf(".RG/BO./.O."), {}, Grid::torus(20, 16), {0.25, Seed{18'000'000'000'000'000'001U}}, first};
    const Labels labels{{{coordinateLimit, -3}, "<b>Out</b>\nlane 2", {500'000, 1}, 2.5, true, 1}};
    const Project project = Project{{start, {"Émile’s \"dish\"", "Émile", {"one", "", "three"}}, labels}}
                                .withEdit(first + 2, {.erased = boardOf("O"), .drawn = boardOf("G", {7, 7})})
                                .withEdit(first + 9, {.rule = tableCalledMine("1,0,0,0,0,2"), .drawn = statesOf("AB")})
                                .withBookmarks({{first + 3, "%1"}})
                                .withEdit(first + 5, Change::toWorld({statesOf("ABC"), ruleOf("345/2/4")}));
    Branch named = project.branch();
    named.name = "Sparks";
    const World shown = referenceStep(start);
    const Selection selection{Board::filled({9, 0, 11, 0}),
                              Floating{shown.board, boardOf("RB", {10, 0}), Board::filled({9, 0, 11, 0}), labels}};
    return {{project.withBranch(named), shown, selection}, View{{-coordinateLimit, 0.1}, {5, 0}, 0.125}};
}

std::vector<ZipEntry> entriesOf(const std::string& archive) {
    ZipReader reader = ZipReader::open(archive).value();
    std::vector<ZipEntry> entries;
    for (const std::string& name : reader.names()) {
        entries.push_back({name, reader.read(name).value()});
    }
    return entries;
}

Error errorWithIndexChanged(const std::string& from, const std::string& to) {
    std::vector<ZipEntry> entries = entriesOf(bytesOf(sampleProject()));
    std::string& index = entries[1].content;
    index.replace(index.find(from), from.size(), to);
    const Result<SavedProject> read = readProject(zipped(entries).value());
    return read ? Error{ErrorKind::Canceled, 0, "it was read"} : read.error();
}

/// A few edits of cells and rules on random branches.
SavedProject randomProject(Random& random) {
    ProjectState state = ProjectState::of({randomWorld(random, anyRandomRule(random)), {}});
    for (int edit = 0; edit < 4; ++edit) {
        const Rule rule = between(random, 0, 2) == 0 ? anyRandomRule(random) : state.shown.rule;
        World world = randomWorld(random, rule);
        world.generation = state.project.timeline().firstGeneration() + between(random, 0, 3);
        const Change change = between(random, 0, 1) == 0 ? Change::toWorld(world) : Change::between(state.shown, world);
        state.project = state.project.withEdit(world.generation, change);
        state.shown =
            validated(state.project.timeline().worldWith(world.board, world.generation + between(random, 0, 1)));
    }
    state.selection.mask = inOneColor(state.shown.board);
    return {state, {}};
}

} // namespace

class ProjectFileTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void keepsEverythingAndSharesWhatBranchesShare() {
        const SavedProject read = readProject(bytesOf(sampleProject())).value();
        QVERIFY(read == sampleProject());
        const std::span<const Branch> branches = read.state.project.branches();
        QCOMPARE(branches[0].timeline.edits()[1].get(), branches[1].timeline.edits()[1].get());
        QCOMPARE(bytesOf(read), bytesOf(sampleProject()));
    }

    void quickPackingKeepsEverythingUncompressed() {
        std::ostringstream out;
        QVERIFY(writeProject(out, sampleProject(), {}, Packing::Quick));
        QVERIFY(readProject(out.view()).value() == sampleProject());
        QVERIFY(out.view().find("\"branches\"") != std::string_view::npos);
        QVERIFY(bytesOf(sampleProject()).find("\"branches\"") == std::string::npos);
    }

    void readsVersion1() {
        QFile file{sourcePath("tests/data/project/version-1.chromalife")};
        QVERIFY(file.open(QIODevice::ReadOnly));
        QVERIFY(readProject(file.readAll().toStdString()).value() == sampleProject());
    }

    void keepsStatesAndRulesOfEveryFamily() {
        QVERIFY(holds(30, [](Random& random) {
            const SavedProject saved = randomProject(random);
            RC_ASSERT(readProject(bytesOf(saved)).value() == saved);
        }));
    }

    void resumesB0InEitherPhase() {
        const World start{boardOf(gliderPicture), ruleOf("B013/S2"), Grid::torus(12, 12)};
        for (const Steps steps : {3, 4}) {
            const SavedProject saved{{Project{{start, {}}}, referenceStep(start, steps), {}}, {}};
            QVERIFY(referenceStep(readProject(bytesOf(saved)).value().state.shown, 3) ==
                    referenceStep(start, steps + 3));
        }
    }

    void keepsASelectionThatFloatsOverAnEdgeWithItsLabels() {
        const Pattern pattern{{boardOf("RGB/O.."), {}, Grid::torus(8, 8)}, {}, {{{1, 0}, "lifted"}, {{0, 1}, "left"}}};
        const Canvas moved =
            Canvas{pattern.world.board, {Board::filled({0, 0, 2, 0}), {}}, pattern.labels, pattern.world.grid}.moved(
                {2, 0});
        const SavedProject saved{
            ProjectState::of(pattern).revised({pattern.world.withBoard(moved.board), moved.selection, moved.labels}),
            {}};
        QVERIFY(saved.state.selection.floating->region != saved.state.selection.mask);
        QVERIFY(readProject(bytesOf(saved)).value() == saved);
    }

    void keepsTwoTablesOfOneName() {
        const World start{statesOf("AB"), tableCalledMine("1,0,0,0,0,2")};
        const Project project = Project{{start, {}}}.withEdit(Generation{1}, {.rule = tableCalledMine("2,0,0,0,0,1")});
        const SavedProject saved{{project, project.timeline().worldWith(start.board, Generation{1}), {}}, {}};
        QVERIFY(readProject(bytesOf(saved)).value() == saved);
    }

    void keepsAnEmptyBoardAndAFullUniverse() {
        for (const Board& board : {Board{}, Board::filled(Rect::universe())}) {
            const SavedProject saved{{Project{{{board}, {}}}, {board}, {Board::filled(Rect::universe()), {}}}, {}};
            QVERIFY(readProject(bytesOf(saved)).value() == saved);
        }
    }

    void otherProgramsFindTheTypeTheBoardsAndAPicture() {
        const std::string archive = bytesOf(sampleProject());
        QCOMPARE(archive.substr(30, 40), "mimetypeapplication/x-chromalife-project");
        ZipReader reader = ZipReader::open(archive).value();
        QVERIFY(readPattern(reader.read("boards/1.mc").value()).value().pattern.world ==
                sampleProject().state.project.branches()[0].timeline.start());
        const World picture = readPattern(reader.read("thumbnail.png").value()).value().pattern.world;
        QVERIFY(picture.grid == Grid::bounded(256, 256));
        bool showsABlueOrGreenCell = false;
        picture.board.forEachCell(
            [&](Point /*place*/, Color color) { showsABlueOrGreenCell |= color.blue() + color.green() > 200; });
        QVERIFY(showsABlueOrGreenCell);
    }

    void isRecognizedWhenCutShortOrPackedAgain() {
        const std::string archive = bytesOf(sampleProject());
        std::vector<ZipEntry> entries = entriesOf(archive);
        std::ranges::reverse(entries);
        entries.push_back({"../../stranger", "is passed over"});
        const std::string repacked = zipped(entries).value();
        QVERIFY(isProjectFile(repacked) && isProjectFile(archive.substr(0, 100)));
        QVERIFY(readProject(repacked).value() == sampleProject());
        QVERIFY(!isProjectFile(zipped(std::vector<ZipEntry>{{"glider.rle", "bo$2bo$3o!"}}).value()));
    }

    void damageIsNeverReadAsAnotherProject() {
        const SavedProject sample = sampleProject();
        const std::string archive = bytesOf(sample);
        for (std::size_t place = 1; place < archive.size(); place += 23) {
            QVERIFY(readProject(archive.substr(0, place)).error().kind == ErrorKind::ProjectArchiveDamaged);
            std::string changed = archive;
            changed[place] ^= 4;
            const Result<SavedProject> read = readProject(changed);
            QVERIFY(!read || *read == sample);
        }
    }

    void namesTheEntryThatIsMissingOrDamaged() {
        const std::vector<ZipEntry> whole = entriesOf(bytesOf(sampleProject()));
        for (std::size_t index = 0; index < whole.size(); ++index) {
            const std::string& name = whole[index].name;
            if (name == "mimetype" || name == "thumbnail.png") {
                continue;
            }
            std::vector<ZipEntry> entries = whole;
            entries[index].content = "3o!";
            QVERIFY((readProject(zipped(entries).value()).error() == Error{ErrorKind::ProjectEntryDamaged, 0, name}));
            entries[index].name = "other";
            QVERIFY((readProject(zipped(entries).value()).error() == Error{ErrorKind::ProjectEntryMissing, 0, name}));
        }
    }

    void namesTheFieldThatIsWrong() {
        const std::vector<std::array<std::string, 3>> cases{
            {R"("version": 1)", R"("version": "1")", "version"},
            {R"("currentBranch": 2)", R"("currentBranch": 7)", "currentBranch"},
            {R"("number": 2)", R"("number": 1)", "branches[1].number"},
            {R"("edits": 2)", R"("edits": 9)", "branches[1].shares.edits"},
            {R"("probability": 0.25)", R"("probability": 2)", "branches[0].edits[0].mutation.probability"},
            {R"("T20,16")", R"("T2,2")", "branches[0].edits[0].drawn"},
            {R"("B3/S23")", R"("B9")", "branches[0].edits[0].rule"},
            {"1152921504606846979", "5", "branches[0].edits[1].generation"},
            {"1152921504606846978", "18446744073709551615", "cursor.generation"},
            {R"("labels")", R"("tables")", "labels"}};
        for (const auto& [from, to, field] : cases) {
            const Error error = errorWithIndexChanged(from, to);
            QCOMPARE(error.detail, field);
            QVERIFY(error.kind == ErrorKind::ProjectIndexDamaged);
        }
    }

    void refusesALaterVersionByName() {
        QVERIFY((errorWithIndexChanged(R"("version": 1)", R"("version": 2)") ==
                 Error{ErrorKind::ProjectFromLaterVersion, 0, "2"}));
    }

    void refusesAnIndexBeyondItsLimitAndSurvivesDeepNesting() {
        const auto errorWithIndex = [](std::string index) {
            return readProject(zipped(std::vector<ZipEntry>{{"chromalife.json", std::move(index), false}}).value())
                .error()
                .kind;
        };
        QVERIFY(errorWithIndex(std::string(project_layout::mostIndexBytes + 1, ' ')) == ErrorKind::ProjectTooLarge);
        QVERIFY(errorWithIndex(std::string(100'000, '[') + std::string(100'000, ']')) ==
                ErrorKind::ProjectEntryDamaged);
    }

    void aCanceledSaveWritesNothing() {
        std::stop_source stop;
        stop.request_stop();
        std::ostringstream out;
        QVERIFY(writeProject(out, sampleProject(), {stop.get_token(), {}}).error().kind == ErrorKind::Canceled);
        QVERIFY(out.str().empty());
    }

    void tellsWhatNoPatternFileHolds() {
        using enum ProjectPart;
        QVERIFY((partsBeyondPattern(sampleProject().state.project) == std::vector{Edits, Branches, Bookmarks}));
        const Change dot{.drawn = boardOf("O")};
        QVERIFY(partsBeyondPattern(Project{}.withEdit(Generation{}, dot)).empty());
        QVERIFY(partsBeyondPattern(Project{}.withEdit(Generation{1}, dot)) == std::vector{Edits});
    }
};

CHROMALIFE_TEST(ProjectFileTest, QCoreApplication)
#include "ProjectFileTest.moc"
