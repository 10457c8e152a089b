#include "app/edit/ColorPanel.h"
#include "app/edit/color/StateStrip.h"
#include "app/edit/view/PointerStatus.h"
#include "core/edit/Coloring.h"
#include "core/rules/RuleText.h"
#include "tests/app/support/EditorWindow.h"
#include "tests/support/Reference.h"
#include "tests/support/Rules.h"
#include "tests/support/TestRegistry.h"

#include <QLabel>
#include <QLineEdit>

using namespace chromalife;
using namespace chromalife::test;

class StateEditingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void thePanelOffersWhatTheRuleHas() {
        EditorWindow window;
        const auto* strip = window.findChild<StateStrip*>();
        const auto* code = window.findChild<ColorPanel*>()->findChild<QLineEdit*>();
        QVERIFY(!strip->isVisible() && code->isVisible());
        window.workspace().open(Pattern{World{{}, ruleOf("LifeHistory")}});
        QVERIFY(strip->isVisible() && code->isVisible() && strip->count() == 6);
        window.editor().chooseState(stateNumbered(6));
        window.workspace().open(Pattern{World{{}, ruleOf("WireWorld")}});
        QVERIFY(!code->isVisible() && strip->count() == 3 && strip->currentRow() == 0);
        window.workspace().close(window.workspace().current());
        QCOMPARE(strip->currentRow(), 5);
    }

    void everyPaintingToolPaintsTheChosenState() {
        for (const char* id : {"pencil", "line", "rectangle", "ellipse", "fill", "recolor"}) {
            EditorWindow window{statesOf("A"), {}, ruleOf("WireWorld")};
            window.findChild<StateStrip*>()->setCurrentRow(2);
            window.trigger(QStringLiteral("tool.") + QLatin1String{id});
            QVERIFY2(window.dragIsOneStep({{0, 0}}), id);
            QCOMPARE(window.board(), statesOf("C"));
        }
    }

    void theEyedropperAndTheKeysChooseStates() {
        EditorWindow window{inColor(statesOf("C"), blue), {}, ruleOf("345/2/4")};
        window.click({0, 0}, Qt::AltModifier);
        window.click({1, 0});
        window.press(Qt::Key_N);
        window.click({2, 0});
        window.press(Qt::SHIFT | Qt::Key_N);
        window.press(Qt::SHIFT | Qt::Key_N);
        window.click({3, 0});
        QCOMPARE(window.board(), inColor(statesOf("CCAB"), blue));
        QVERIFY(window.keyIsOneStep(Qt::SHIFT | Qt::Key_O));
        QCOMPARE(inColor(window.board(), Color::white()), statesOf("CCAB"));
    }

    void historyKeys() {
        EditorWindow window{boardOf("OOO")};
        QVERIFY(!window.commands().action("marks.mark")->isEnabled());
        QVERIFY(window.keyIsOneStep(Qt::SHIFT | Qt::Key_H));
        QVERIFY(window.document().world().rule == ruleOf("LifeHistory"));
        window.document().edit({}, statesOf("AABF"));
        window.document().select({}, {boardOf(".OOO")});
        QVERIFY(window.keyIsOneStep(Qt::Key_J));
        QCOMPARE(window.board(), statesOf("ACBF"));
        QVERIFY(window.keyIsOneStep(Qt::Key_Z));
        QCOMPARE(window.board(), statesOf("AC.F"));
        QVERIFY(window.keyIsOneStep(Qt::SHIFT | Qt::Key_J));
        QCOMPARE(window.board(), statesOf("AA.F"));
        QVERIFY(window.keyIsOneStep(Qt::SHIFT | Qt::Key_H));
        QVERIFY(window.document().world().rule == Rule{});
        QCOMPARE(window.board(), boardOf("OO"));
        QVERIFY(!window.notice().isEmpty());
    }

    void pastingBetweenFamilies() {
        EditorWindow window{{}, {}, ruleOf("LifeHistory")};
        DialogScript dialogs;
        window.paste("x = 3, y = 1, rule = B3/S23\n3o!");
        QCOMPARE(pictureOf(window.editor().stamp()), "OOO");
        window.paste("x = 3, y = 1, rule = LifeHistory\nCBF!");
        const Board held = window.editor().stamp();
        QCOMPARE(held, statesOf("CBF", {-1, 0}));
        window.workspace().open(Pattern{});
        QCOMPARE(window.editor().stamp(), statesOf("A", {-1, 0}));
        window.workspace().close(window.workspace().current());
        QCOMPARE(window.editor().stamp(), held);

        window.view().setFocus();
        window.click({0, 0});
        dialogs.then([](QDialog& dialog) { QTest::keyClick(&dialog, Qt::Key_Return); });
        window.paste("x = 3, y = 1, rule = /2/3\nAB!");
        QVERIFY(window.document().world().rule == ruleOf("/2/3"));
        window.workspace().close(window.workspace().current());
        QCOMPARE(window.board(), held);
    }

    void aCopyFindsItsTableInAnotherTab() {
        const auto findOwn = [](std::string_view /*name*/) {
            return std::vector<std::string>{"@RULE Own\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n"
                                            "1,0,0,0,0,2\n"};
        };
        const Rule rule = parseRule("Own", findOwn).value().rule;
        EditorWindow window{statesOf("AB"), {}, rule};
        window.trigger("edit.copy");
        window.workspace().open(Pattern{});
        DialogScript dialogs;
        dialogs.click("Change the Board’s Rule");
        window.trigger("edit.pasteInPlace");
        QVERIFY(window.document().world().rule == rule);
        QCOMPARE(window.board(), statesOf("AB"));
    }

    void aPhaseUnderAlternatingB0IsTwoGenerations() {
        const World start{boardOf(gliderPicture), ruleOf("B017/S01"), {}, {}, Generation{1}};
        EditorWindow window;
        window.workspace().open(Pattern{start});
        window.trigger("select.all");
        window.trigger("select.nextPhase");
        QCOMPARE(window.board(), referenceStep(start, 2).board);
    }

    void hoveringNamesStates() {
        EditorWindow window{statesOf("BAC"), {}, ruleOf("WireWorld")};
        window.trigger("view.explain");
        window.mouse(QTest::MouseMove, {1, 0});
        const QList<QLabel*> labels = window.findChild<PointerStatus*>()->findChildren<QLabel*>();
        QVERIFY(std::ranges::any_of(labels, [](QLabel* label) { return label->text().contains("head"); }));
        QVERIFY(window.view().findChild<QLabel*>()->text().section("<br>", 1).contains("tail"));
        QCOMPARE(window.colorShownAt({2, 0}), Style{}.ink(ruleOf("WireWorld").stateColor(stateNumbered(3))));
    }
};

CHROMALIFE_TEST(StateEditingTest, QApplication)
#include "StateEditingTest.moc"
