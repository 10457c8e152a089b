#include "tests/app/file/SavingWindow.h"

#include "core/rules/RuleText.h"
#include "tests/support/Reference.h"
#include "tests/support/TestRegistry.h"

#include <QCheckBox>
#include <QClipboard>
#include <QLineEdit>
#include <QScopeGuard>

#include <filesystem>

using namespace chromalife;
using namespace chromalife::test;

// Each test takes steps by which an editor can lose work. Those that end the process are in RecoveryTest.
namespace {

const QByteArray design = "x = 3, y = 3, rule = B3/S23\nb2o$2o$bo!\n";
constexpr auto save = Qt::CTRL | Qt::Key_S;
constexpr auto saveAs = Qt::CTRL | Qt::SHIFT | Qt::Key_S;
constexpr auto exportCopy = Qt::CTRL | Qt::SHIFT | Qt::Key_E;
constexpr auto closeTab = Qt::CTRL | Qt::Key_W;
constexpr auto rewindToStart = Qt::CTRL | Qt::Key_R;

World pentomino() {
    return {boardOf(".OO/OO./.O.")};
}

/// Starts from an R-pentomino in R.rle.
class DesignWindow : public SavingWindow {
public:
    explicit DesignWindow(const QByteArray& content = design) {
        open(write("R.rle", content));
        editor().chooseColor(red);
    }

    void drawAtGeneration3() {
        for (int step = 0; step < 3; ++step) {
            press(Qt::Key_Space);
        }
        waitUntilIdle();
        click({8, 8});
    }

    void rewind() {
        press(rewindToStart);
        waitUntilIdle();
    }
};

World drawnAtGeneration3() {
    const World reached = referenceStep(pentomino(), 3);
    return reached.withBoard(reached.board.with({8, 8}, red));
}

/// Plain enough not to trust the replayer.
World worldOn(const Timeline& timeline, Generation generation) {
    World world = timeline.start();
    for (const EditPtr& edit : timeline.edits().subspan(1, timeline.indexAt(generation))) {
        world = edit->change.appliedTo(referenceStep(world, edit->generation - world.generation));
    }
    return referenceStep(world, generation - world.generation);
}

} // namespace

class LostWorkTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void savingAMidRunEditKeepsTheDesignAndTheEdit() {
        DesignWindow window;
        window.drawAtGeneration3();
        DialogScript dialogs;
        dialogs.click("Cancel", "edits made during the run").then(acceptDefault);
        window.press(save);
        QCOMPARE(window.files(), QStringList{"R.rle"});
        QVERIFY(window.isWindowModified());
        window.press(save);
        QCOMPARE(window.read("R.rle"), design);
        const ProjectState saved = window.stateIn("R.chromalife");
        QVERIFY(saved.project.timeline().start() == pentomino());
        QVERIFY(saved.shown == drawnAtGeneration3());
        QCOMPARE(window.document().title(), "R.chromalife");
        QVERIFY(!window.isWindowModified());
    }

    void aBackupMadeAfterRewindingHoldsTheStartToo() {
        DesignWindow window;
        window.drawAtGeneration3();
        window.pressWithDefaults(save);
        window.rewind();
        DialogScript dialogs;
        dialogs.chooseFile(window.path("backup"));
        window.press(saveAs);
        const ProjectState backup = window.stateIn("backup.chromalife");
        QVERIFY(backup.shown == pentomino());
        QVERIFY(worldOn(backup.project.timeline(), Generation{3}) == drawnAtGeneration3());
    }

    void aSnapshotIsNotTheDocumentsFile() {
        DesignWindow window;
        window.click({8, 8});
        const World edited = window.document().world();
        window.goTo(500);
        const World shown = window.document().world();
        {
            DialogScript dialogs;
            dialogs.then(acceptDefault).chooseFile(window.path("snapshot"));
            window.press(exportCopy);
        }
        QCOMPARE(window.document().title(), "R.rle");
        QVERIFY(window.isWindowModified());
        window.pressWithDefaults(closeTab);
        QVERIFY(window.stateIn("snapshot.rle").shown == shown);
        QVERIFY(window.stateIn("R.rle").shown == edited);
    }

    void switchingMutationOrTheRuleMidRunKeepsTheDesign() {
        for (const bool switchesRule : {false, true}) {
            DesignWindow window;
            window.goTo(3);
            if (switchesRule) {
                DialogScript dialogs;
                dialogs.then([](QDialog& dialog) {
                    dialog.findChild<QLineEdit*>("rule")->setText("B36/S23");
                    dialog.accept();
                });
                window.press(Qt::CTRL | Qt::Key_L);
            } else {
                window.findChild<QCheckBox*>("mutationSwitch")->click();
            }
            const World switched = window.document().world();
            QVERIFY(switched != referenceStep(pentomino(), 3));
            window.pressWithDefaults(save);
            QCOMPARE(window.read("R.rle"), design);
            const Project saved = window.stateIn("R.chromalife").project;
            QVERIFY(saved.timeline().start() == pentomino());
            QVERIFY(worldOn(saved.timeline(), Generation{3}) == switched);
        }
    }

    void theDefaultAnswerToAFarJumpKeepsTheDesign() {
        const World mutating{pentomino().board, {}, Grid::torus(16, 16), {0.01, Seed{7}}, {}};
        const QByteArray file = QByteArray::fromStdString(patternText({mutating, {}}, Format::Rle).value());
        DesignWindow window{file};
        window.goTo(3);
        {
            DialogScript dialogs;
            dialogs.then([](QDialog& dialog) {
                dialog.findChild<QLineEdit*>()->setText("1e7");
                dialog.accept();
            });
            dialogs.then(acceptDefault);
            window.press(Qt::CTRL | Qt::Key_G);
        }
        window.pressWithDefaults(save);
        QCOMPARE(window.read("R.rle"), file);
        QVERIFY(window.stateIn(window.document().title()).project == window.document().project());
        QVERIFY(window.document().timeline().start() == mutating);
    }

    void editingThePastKeepsASavedDrawing() {
        DesignWindow window;
        window.drawAtGeneration3();
        window.pressWithDefaults(save);
        window.rewind();
        window.click({-8, -8});
        const DialogScript noQuestion;
        window.press(save);
        const Project saved = window.stateIn("R.chromalife").project;
        QCOMPARE(saved.branches().size(), 2);
        QVERIFY(worldOn(saved.branches().front().timeline, Generation{3}) == drawnAtGeneration3());
        QCOMPARE(saved.timeline().start().board, pentomino().board.with({-8, -8}, red));
    }

    void anImportedPictureIsNeverOverwritten() {
        SavingWindow window;
        QImage picture{3, 2, QImage::Format_RGB32};
        picture.fill(Qt::green);
        QVERIFY(picture.save(window.path("photo.png")));
        const QByteArray before = window.read("photo.png");
        {
            const DefaultAnswers import;
            window.open(window.path("photo.png"));
        }
        QVERIFY(window.document().filePath().isEmpty());
        window.pressWithDefaults(save);
        QCOMPARE(window.read("photo.png"), before);
        QCOMPARE(pictureOf(window.stateIn("Copy of photo.rle").shown.board), "GGG/GGG");
    }

    void replacingAFileIsNeverTheDefault_data() {
        QTest::addColumn<bool>("exports");
        QTest::addColumn<QString>("typed");
        for (const char* typed : {"precious", "precious.rle"}) {
            QTest::addRow("save as %s", typed) << false << QString::fromLatin1(typed);
            QTest::addRow("export %s", typed) << true << QString::fromLatin1(typed);
        }
    }

    void replacingAFileIsNeverTheDefault() {
        QFETCH(bool, exports);
        QFETCH(QString, typed);
        DesignWindow window;
        window.write("precious.rle", "3o!");
        for (const bool insists : {false, true}) {
            DialogScript dialogs;
            if (exports) {
                dialogs.then(acceptDefault);
            }
            dialogs.chooseFile(window.path(typed));
            if (insists) {
                dialogs.click("Replace", "precious.rle");
            } else {
                dialogs.then(acceptDefault).then(&QDialog::reject);
            }
            window.press(exports ? exportCopy : saveAs);
            QCOMPARE(window.stateIn("precious.rle").shown.board, insists ? pentomino().board : boardOf("OOO"));
        }
    }

    void theProjectThatIsOfferedReplacesNoOther() {
        DesignWindow window;
        window.write("R.chromalife", "another");
        window.drawAtGeneration3();
        window.pressWithDefaults(save);
        QCOMPARE(window.read("R.chromalife"), "another");
        QVERIFY(window.stateIn("R 2.chromalife").shown == drawnAtGeneration3());
    }

    void aFormatWithoutColorsNeverCountsAsSaved() {
        DesignWindow window;
        window.click({8, 8});
        const World edited = window.document().world();
        {
            DialogScript dialogs;
            dialogs.chooseFile(window.path("plain.cells")).click("Cancel", "the colors");
            window.press(saveAs);
            QCOMPARE(window.files(), QStringList{"R.rle"});
            dialogs.then(acceptDefault).chooseFile(window.path("plain.cells")).click("Export", "the colors");
            window.press(exportCopy);
        }
        QCOMPARE(window.stateIn("plain.cells").shown.board.population(), 6);
        QVERIFY(window.isWindowModified());
        window.pressWithDefaults(closeTab);
        QVERIFY(window.stateIn("R.rle").shown == edited);
    }

    void aBoardThatOutgrowsItsFormatIsOfferedAProject() {
        DesignWindow window;
        window.paint({3'000'000'000, 0}, Color::white());
        window.pressWithDefaults(save);
        QCOMPARE(window.read("R.rle"), design);
        QVERIFY(window.stateIn("R.chromalife").shown == window.document().world() && !window.isWindowModified());
    }

    void closingSavesADocumentWhoseFileIsGone() {
        DesignWindow window;
        QVERIFY(QFile::remove(window.path("R.rle")));
        window.pressWithDefaults(closeTab);
        QVERIFY(window.stateIn("R.rle").shown == pentomino());
    }

    void closingSavesBookmarks() {
        DesignWindow window;
        window.goTo(3);
        window.pressWithDefaults(Qt::CTRL | Qt::Key_B);
        QVERIFY(window.isWindowModified());
        window.pressWithDefaults(closeTab);
        window.open(window.path("R.chromalife"));
        QVERIFY(window.document().project().branch().bookmarks.contains(Generation{3}));
        QVERIFY(window.document().world() == referenceStep(pentomino(), 3));
    }

    void aFreshStartIsANewDocument() {
        for (const char* command : {"edit.randomize", "edit.clear"}) {
            DesignWindow window;
            window.trigger(QString::fromLatin1(command));
            QVERIFY(window.document().filePath().isEmpty());
            window.pressWithDefaults(save);
            QCOMPARE(window.read("R.rle"), design);
            QVERIFY(window.stateIn(window.document().title()).project == window.document().project());
        }
    }

    void closingSavesASoup() {
        DesignWindow window;
        window.trigger("edit.randomize");
        const World soup = window.document().world();
        const QString file = window.document().title() + ".rle";
        window.pressWithDefaults(closeTab);
        QVERIFY(window.stateIn(file).shown == soup);
    }

    void aWholeTorusIsCopiedWithItsGrid() {
        DesignWindow window{"x = 8, y = 8, rule = B3/S23:T8,8\no6bo7$o6bo!\n"};
        const World block = window.document().world();
        QCOMPARE(referenceStep(block).board, block.board);
        window.press(Qt::CTRL | Qt::Key_A);
        window.press(Qt::CTRL | Qt::Key_C);
        window.press(Qt::CTRL | Qt::SHIFT | Qt::Key_O);
        QVERIFY(window.document().filePath().isEmpty());
        QVERIFY(window.document().world() == block);
    }

    void aNameThatIsNotUtf8OpensAndSaves() {
        SavingWindow window;
        // Qt could not remove these files.
        const auto cleanUp = qScopeGuard([&] { std::filesystem::remove_all(window.path().toStdString()); });
        const auto named = [&](const char* name) { return FilePath{window.path()} / FilePath::fromBytes(name); };
        const FilePath file = named("gr\xf6\xdf"
                                    "e.rle");
        QCOMPARE(std::rename(qPrintable(window.write("R.rle", design)), file.bytes().c_str()), 0);
        window.open(file);
        window.paint({8, 8});
        window.pressWithDefaults(save);
        QVERIFY(openFile(file).value().content.state.shown == window.document().world());
        window.goTo(2);
        window.paint({9, 9});
        window.pressWithDefaults(saveAs);
        QVERIFY(openFile(named("gr\xf6\xdf"
                               "e.chromalife"))
                    .value()
                    .content.state == window.document().state());
    }
};

CHROMALIFE_TEST(LostWorkTest, QApplication)
#include "LostWorkTest.moc"
