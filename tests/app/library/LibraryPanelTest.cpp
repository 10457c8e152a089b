#include "app/library/LibraryPanel.h"
#include "app/canvas/EditorState.h"
#include "app/common/files/PatternFile.h"
#include "app/document/SimulationController.h"
#include "app/library/UserLibrary.h"
#include "core/board/Combine.h"
#include "core/rules/RuleTable.h"
#include "tests/app/analysis/Panels.h"
#include "tests/support/Boards.h"
#include "tests/support/Known.h"
#include "tests/support/Paths.h"
#include "tests/support/Rules.h"
#include "tests/support/TestRegistry.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QComboBox>
#include <QDir>
#include <QInputDialog>
#include <QSettings>

using namespace chromalife;
using namespace chromalife::test;

class LibraryPanelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theLibraryIsSearchedByNameKindAndPeriod() {
        const ScratchHome home;
        home.write("mine.rle", "#N <b>Trio</b> %1\nx = 3, y = 1\n3o!\n");
        home.write("broken.rle", "x = 3, y = 1\n3o?!\n");
        home.write("notes.txt", "These are my patterns.\n");
        LibraryModel model;
        const QAbstractItemModelTester tester{&model};
        model.setQuery({"p2", PatternKind::Oscillator, true});
        model.load({home.path(), home.path()});
        QTRY_VERIFY(!model.isLoading());
        QCOMPARE(titlesOf(model), QStringList{"<b>Trio</b> %1"});
        model.setQuery({"TRÍO", PatternKind::Oscillator, true});
        QCOMPARE(titlesOf(model), QStringList{"<b>Trio</b> %1"});
        const auto found = [&](const LibraryQuery& query) {
            model.setQuery(query);
            return titlesOf(model).join(", ");
        };
        QCOMPARE(found({"", {}, true}), "<b>Trio</b> %1, broken");
        QCOMPARE(found({"COPPER"}), "Copperhead");
        QCOMPARE(found({"gun p30"}), "Gosper glider gun");
        QCOMPARE(found({"period 7 spaceship"}), "Loafer, Weekender, Lobster");
        QCOMPARE(found({"46", PatternKind::Gun}), "Bi-gun, New gun 1");
        QCOMPARE(found({"lwss"}), "Lightweight spaceship");
        QCOMPARE(found({"xs4_33"}), "Block");
        QCOMPARE(found({"no such thing"}), "");
        for (const auto& [words, name] : {std::pair{"reflector", "Snark"},
                                          {"fishhook", "Eater 1"},
                                          {"conduit", "Syringe"},
                                          {"traffic light", "Traffic light"},
                                          {"honey farm", "Honey farm"}}) {
            QVERIFY2(found({QString::fromUtf8(words)}).contains(QString::fromUtf8(name)), words);
        }
    }

    void builtInPatternsAreTranslatedAndFoundInBothLanguages() {
        const ScratchHome home;
        const Backward language;
        home.write("mine.rle", "#N Eater 1\nx = 3, y = 1\n3o!\n");
        LibraryModel model;
        model.load({home.path()});
        QTRY_VERIFY(!model.isLoading());
        const auto best = [&](const LibraryQuery& query) {
            model.setQuery(query);
            return model.bestMatch().data().toString();
        };
        QCOMPARE(best({"eater", {}, true}), "Eater 1");
        QCOMPARE(best({"loafer"}), "refaoL");
        QCOMPARE(best({"refaol"}), "refaoL");
        QCOMPARE(best({"lwss"}), "pihsecaps thgiewthgiL");
        QCOMPARE(best({"guns p94"}), "49-KA");
        QCOMPARE(best({"snug p94"}), "49-KA");
        QCOMPARE(best({"dart"}), "traD");
        QCOMPARE(model.item(model.bestMatch()).summary, ".daehworra derorrim A");
        QCOMPARE(model.item(model.bestMatch()).pattern->description.name, "Dart");
    }

    void aClickGivesAStampAndAButtonATab() {
        TestWindow window;
        auto& panel = *window.findChild<LibraryPanel*>();
        auto& list = *panel.findChild<PatternList*>();
        window.trigger("workbench.library");
        QTest::keyClicks(QApplication::focusWidget(), "loafer");
        QTRY_COMPARE(titlesOf(*list.model()), (QStringList{"Burloaferimeter", "Loafer"}));
        window.press(Qt::Key_Return);
        QCOMPARE(pictureOf(inOneColor(window.workspace().editor().stamp())), pictureOf(known("Loafer").board));
        QVERIFY(!window.workspace().current().controller().isPlaying());
        window.workspace().editor().dropStamp();
        list.setFocus();
        clickRow(list, "Loafer");
        QCOMPARE(pictureOf(inOneColor(window.workspace().editor().stamp())), pictureOf(known("Loafer").board));
        QVERIFY(window.view().hasFocus());
        QVERIFY(textOf(panel).contains("Josh Ball"));
        clickButton(panel, "Open in a Tab");
        QCOMPARE(window.document().world(), known("Loafer"));
        QVERIFY(!window.workspace().editor().hasStamp());
    }

    void aDoubleClickOpensAnyRow() {
        TestWindow window;
        auto& list = *window.findChild<LibraryPanel*>()->findChild<PatternList*>();
        QTRY_COMPARE(titlesOf(*list.model()).value(0), "Glider");
        window.findChild<LibraryPanel*>()->findChild<QComboBox*>()->setCurrentText("Showpieces");
        QCoreApplication::processEvents();
        DialogScript script;
        const int usualInterval = QApplication::doubleClickInterval();
        QApplication::setDoubleClickInterval(60'000);
        // A description would cover the last row, and the first has another rule, which a stamp asks about.
        for (const int y : {list.viewport()->height() - 3, 3}) {
            const QString title = list.indexAt({60, y}).data().toString();
            const QPoint place = list.viewport()->mapTo(&window, QPoint{60, y});
            QTest::mouseDClick(window.windowHandle(), Qt::LeftButton, {}, place);
            QCOMPARE(window.document().title(), title);
        }
        QCOMPARE(window.document().title(), "Carpet");
        QApplication::setDoubleClickInterval(usualInterval);
        script.click("Stamp Anyway", "meant for the rule");
        clickRow(list, "Kaleidoscope");
        QTRY_VERIFY(window.workspace().editor().hasStamp());
        script.click("Open in a New Tab", "meant for the rule");
        clickButton(*window.findChild<LibraryPanel*>(), "Stamp");
        QTRY_COMPARE(window.document().title(), "Kaleidoscope");
        QVERIFY(!window.document().isModified());
    }

    void aThumbnailMovesUnderThePointer() {
        const ScratchHome home;
        PatternRows rows;
        const QAbstractItemModelTester tester{&rows};
        rows.setRows({{"Pulsar", {}, known("Pulsar")}});
        PatternList list{"List", 48};
        list.setModel(&rows);
        list.show();
        QVERIFY(QTest::qWaitForWindowExposed(&list));
        const QImage still = list.thumbnailOf(rows.index(0));
        QTest::mouseMove(list.windowHandle(), list.visualRect(rows.index(0)).center());
        QTRY_VERIFY(list.thumbnailOf(rows.index(0)) != still);
        const QImage moving = list.thumbnailOf(rows.index(0));
        QTRY_VERIFY(list.thumbnailOf(rows.index(0)) != moving);
    }

    void aSavedSelectionKeepsItsColorsAndReplacesNothing() {
        TestWindow window;
        open(window, World{}.withBoard(overlaid(boardOf("RG/BR"), boardOf("OOO", {9, 9}))));
        window.document().select("Select", {Board::filled({-1, -1, 3, 3}), {}});
        for (int copy = 0; copy < 2; ++copy) {
            DialogScript script;
            script.then([](QDialog& dialog) {
                dynamic_cast<QInputDialog&>(dialog).setTextValue("../Tile & co");
                dialog.accept();
            });
            window.trigger("workbench.saveSelection");
        }
        QCOMPARE(QDir{ownLibraryFolder()}.entryList(QDir::Files), (QStringList{"tile-co-2.rle", "tile-co.rle"}));
        auto& list = *window.findChild<LibraryPanel*>()->findChild<PatternList*>();
        QTRY_COMPARE(titlesOf(*list.model()), QStringList(2, "../Tile & co"));
        clickRow(list, "../Tile & co");
        QTRY_COMPARE(pictureOf(window.workspace().editor().stamp()), "RG/BR");
        window.trigger("workbench.library");
        QVERIFY(titlesOf(*list.model()).contains("Snark"));
    }

    void theFirstVersionOfTheSettingsIsRead() {
        const ScratchHome home;
        const QSettings sample{sourcePath("tests/data/workbench/settings-1.ini"), QSettings::IniFormat};
        for (const QString& key : sample.allKeys()) {
            QSettings{}.setValue(key, sample.value(key));
        }
        QCOMPARE(addedLibraryFolders(), (QStringList{"/patterns/guns", "/patterns/odd, ends"}));
    }

    void aSavedSelectionKeepsItsStatesLabelsAndTable() {
        const Rule rule = readRuleTable("@RULE Fade\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n"
                                        "1,0,0,0,0,2\n2,0,0,0,0,1\n")
                              .value();
        TestWindow window;
        window.workspace().open(
            Pattern{{statesOf("A.B", {5, 5}), rule}, {}, {{{6, 4}, "Input"}, {{40, 4}, "Elsewhere"}}});
        window.document().select("Select", {Board::filled({4, 4, 9, 9}), {}});
        DialogScript script;
        script.then([](QDialog& dialog) { dialog.accept(); });
        window.trigger("workbench.saveSelection");

        const Pattern saved = loadPattern(ownLibraryFolder() + "/my-pattern.rle").value().pattern;
        QCOMPARE(saved.world.board, statesOf("A.B"));
        QVERIFY(saved.world.rule == rule);
        QVERIFY(saved.labels == (Labels{{{1, -1}, "Input"}}));
        const auto& model = *window.findChild<LibraryPanel*>()->findChild<PatternList*>()->model();
        QTRY_COMPARE(model.index(0, 0).data(Qt::AccessibleDescriptionRole).toString(), "Oscillator, period 2");
    }
};

CHROMALIFE_TEST(LibraryPanelTest, QApplication)
#include "LibraryPanelTest.moc"
