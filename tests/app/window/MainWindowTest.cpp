#include "app/canvas/BoardView.h"
#include "app/canvas/Palettes.h"
#include "app/common/text/Language.h"
#include "app/document/SimulationController.h"
#include "app/preferences/KeyBindings.h"
#include "app/ui/actions/CommandList.h"
#include "app/ui/widgets/Screen.h"
#include "tests/app/support/TestWindow.h"
#include "tests/support/Boards.h"
#include "tests/support/Paths.h"
#include "tests/support/Reference.h"
#include "tests/support/TestRegistry.h"

#include <QAccessible>
#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QKeySequenceEdit>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QMessageBox>
#include <QTest>
#include <QToolButton>

using namespace chromalife;
using namespace chromalife::test;

namespace {

QString figure(const QWidget& window, const QString& name) {
    return window.findChild<QLabel*>(name)->text();
}

/// Leaves out the inner parts of Qt's own controls.
bool isOwnControl(const QWidget& widget) {
    const QWidget* parent = widget.parentWidget();
    const bool isPart = widget.objectName().startsWith("qt_") || widget.inherits("QLineEditIconButton") ||
                        parent->inherits("QTabBar") || parent->inherits("QKeySequenceEdit") ||
                        parent->inherits("QComboBox") || parent->inherits("QComboBoxPrivateContainer") ||
                        widget.inherits("QScrollBar") || widget.inherits("QHeaderView") ||
                        (parent->inherits("QAbstractScrollArea") && widget.focusProxy() == parent) ||
                        (widget.inherits("QTabBar") && parent->inherits("QMainWindow"));
    return !isPart && (widget.focusPolicy() != Qt::NoFocus || widget.inherits("QAbstractButton") ||
                       widget.inherits("QAbstractItemView") || widget.inherits("QAbstractSlider"));
}

QString namelessControls(const QWidget& parent) {
    QStringList nameless;
    for (QWidget* widget : parent.findChildren<QWidget*>()) {
        if (isOwnControl(*widget) && widget->accessibleName().isEmpty() &&
            QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty()) {
            nameless.push_back(QDebug::toString(widget) + " in " + QDebug::toString(widget->parentWidget()));
        }
    }
    return nameless.join(", ");
}

QString bestMatch(ShownWindow& window, const QString& text) {
    CommandList list{window.commands()};
    list.search(text);
    return list.currentId();
}

} // namespace

class MainWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aNewcomerPaintsPlaysAndStepsBack() {
        TestWindow window;
        QWidget* board = window.view().viewport();
        const QPoint middle = board->rect().center();
        QTest::mousePress(board, Qt::LeftButton, {}, middle - QPoint{100, 0});
        QTest::mouseMove(board, middle + QPoint{100, 0});
        QTest::mouseRelease(board, Qt::LeftButton, {}, middle + QPoint{100, 0});
        const World painted = window.document().world();
        QVERIFY(!painted.board.isOneColor());
        QCOMPARE(figure(window, "population"), QString::number(painted.board.bounds().width()));

        window.press(Qt::Key_Return);
        QTRY_VERIFY(window.document().world().generation > Generation{2});
        window.press(Qt::Key_Escape);
        const Steps played = window.document().world().generation - Generation{};
        window.press(Qt::Key_Backspace);
        QTRY_COMPARE(figure(window, "generation"), QString::number(played - 1));
        QCOMPARE(window.document().world().board, referenceStep(painted, played - 1).board);
    }

    void theFirstStartShowsAColorfulPatternAndHints() {
        const ScratchHome home;
        {
            ShownWindow first;
            first.start({});
            QVERIFY(!first.document().world().board.isOneColor());
            QVERIFY(!first.document().isModified());
            auto* hints = first.findChild<QWidget*>("hints");
            QVERIFY(hints->isVisible());
            hints->findChild<QToolButton*>()->click();
            QVERIFY(first.close());
        }
        ShownWindow second;
        second.start({});
        QVERIFY(second.document().world().board.isEmpty());
        QVERIFY(!second.findChild<QWidget*>("hints")->isVisible());
    }

    void theRuleIsInPlainWordsBesideTheMutationSwitch() {
        TestWindow window;
        const auto* rule = window.findChild<QToolButton*>("rule");
        QCOMPARE(rule->text(), "Life, 50×50, walls");
        World world = window.document().world();
        world.grid = Grid::torus(160, 100);
        world.mutation = {0.05, Seed{42}};
        window.document().editWorld("Change", world);
        QCOMPARE(rule->text(), "Life, 160×100, wraps");
        QVERIFY(rule->toolTip().contains("B3/S23:T160,100"));
        QVERIFY(rule->parentWidget()->width() >= rule->parentWidget()->sizeHint().width());

        auto* onOff = window.findChild<QCheckBox*>("mutationSwitch");
        onOff->click();
        QVERIFY(!window.document().world().mutation.isOn());
        window.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(onOff->isChecked());
        onOff->click();
        onOff->click();
        QVERIFY(window.document().world().mutation == world.mutation);
    }

    void namelessDocumentsAreNumbered() {
        TestWindow window;
        const auto titleOfNew = [&] {
            return window.workspace().open(Pattern{World{Board::filled({0, 0, 1, 1})}}).document().title();
        };
        const QString first = titleOfNew();
        QCOMPARE(titleOfNew(), first + " 2");
        QCOMPARE(titleOfNew(), first + " 3");
        window.workspace().close(*window.workspace().tabs().at(2));
        QCOMPARE(titleOfNew(), first + " 2");
    }

    void enterInAnOpenListOnlyPicksTheItem() {
        TestWindow window;
        const auto boxes = window.findChild<QWidget*>("mainBar")->findChildren<QComboBox*>();
        QComboBox* box = *std::ranges::find_if(boxes, &QWidget::isVisible);
        box->showPopup();
        QTest::keyClick(box->view(), Qt::Key_End);
        QTest::keyClick(box->view(), Qt::Key_Return);
        QCOMPARE(box->currentIndex(), box->count() - 1);
        QVERIFY(!window.workspace().current().controller().isPlaying());
    }

    void theColorBlindPaletteIsPaintedWithAtOnce() {
        TestWindow window;
        auto* palettes = window.findChild<QWidget*>("color")->findChild<QComboBox*>();
        palettes->setCurrentIndex(palettes->findText("Color-blind safe"));
        Q_EMIT palettes->activated(palettes->currentIndex());
        window.press(Qt::Key_K);
        window.press(Qt::Key_D);
        const Board& painted = window.document().world().board;
        QVERIFY(std::ranges::count(colorsOf(PaletteName::ColorBlindSafe), painted.at(painted.bounds().topLeft())) == 1);
    }

    void eachTabHasItsOwnUndo() {
        TestWindow window;
        Document& first = window.document();
        first.edit("Paint", boardOf("R"));
        window.workspace().open(Pattern{}).document().edit("Paint", boardOf("G"));
        window.press(Qt::CTRL | Qt::Key_Tab);
        window.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(first.world().board.isEmpty());
        QCOMPARE(pictureOf(window.workspace().tabs().back()->document().world().board), "G");
    }

    void everyCommandIsInAMenuAndNoKeyIsUsedTwice() {
        TestWindow window;
        const KeyBindings keys = currentKeys(window.commands());
        QCOMPARE(keys.size(), std::ssize(window.commands().entries()));
        for (const auto& entry : window.commands().entries()) {
            const auto isMenu = [](const QObject* object) { return object->inherits("QMenu"); };
            QVERIFY2(std::ranges::any_of(entry.action->associatedObjects(), isMenu), qPrintable(entry.command.id));
            QVERIFY2(entry.command.icon.isEmpty() || QFile::exists(":/icons/" + entry.command.icon + ".svg"),
                     qPrintable(entry.command.icon));
            for (const QKeySequence& key : entry.command.keys) {
                QCOMPARE(rivalsFor(keys, entry.command.id, key).join(' '), QString{});
            }
        }
    }

    void theManualListsEveryKey() {
        TestWindow window;
        QFile manual{sourcePath("docs/keys.md")};
        QVERIFY(manual.open(QIODevice::ReadOnly));
        const QString text = QString::fromUtf8(manual.readAll());
        for (const auto& entry : window.commands().entries()) {
            const QString key = entry.command.keys.value(0).toString();
            QVERIFY2(key.isEmpty() || text.contains('`' + key + '`'), qPrintable(entry.command.id + ' ' + key));
        }
    }

    void commandsAreFoundByOtherWordsAndWithoutAccents() {
        const ScratchHome home;
        {
            const Language spanish{"es"};
            ShownWindow window;
            QCOMPARE(bestMatch(window, "ANALISIS"), "window.analysis");
        }
        const Language english{"en"};
        ShownWindow window;
        QCOMPARE(bestMatch(window, "dark"), "edit.preferences");
        window.trigger("run.play");
        QCOMPARE(bestMatch(window, "pause"), "run.play");
    }

    void aNoticeWaitsWhileAnotherTabIsShown() {
        TestWindow window;
        const auto* notice = window.findChild<QWidget*>("notice");
        Q_EMIT window.document().notice("Cells were dropped.");
        window.workspace().open(Pattern{});
        QVERIFY(!notice->isVisible());
        window.trigger("window.nextTab");
        QVERIFY(notice->isVisible());
        QCOMPARE(notice->findChild<QLabel*>()->text(), "Cells were dropped.");
        notice->findChild<QToolButton*>()->click();
        window.trigger("window.nextTab");
        window.trigger("window.nextTab");
        QVERIFY(!notice->isVisible());
    }

    void undoTakesAwayTheNoticeOfItsStep() {
        TestWindow window;
        const auto* notice = window.findChild<QWidget*>("notice");
        window.document().edit("Convert", Board{}.with({0, 0}, Color::white()));
        Q_EMIT window.document().notice("The marks were dropped.");
        QVERIFY(notice->isVisible());
        window.trigger("edit.undo");
        QVERIFY(!notice->isVisible());
    }

    void cancelingAnotherDeadColorKeepsTheChosenOne() {
        TestWindow window;
        DialogScript dialogs;
        dialogs.then([](QDialog& dialog) {
            auto* colors = dialog.findChild<QComboBox*>("background");
            QTest::keyClick(colors, Qt::Key_Home);
            QTest::keyClick(colors, Qt::Key_Down);
            QTest::keyClick(colors, Qt::Key_Down);
            QTest::keyClick(colors, Qt::Key_End);
            QCOMPARE(colors->currentText(), "White");
            dialog.reject();
        });
        dialogs.click("Cancel");
        window.start({window.write("dot.ppm", "P3 2 1 255 255 255 255 255 0 0\n")});
    }

    void thePaletteRunsTheCommandThatIsTyped() {
        TestWindow window;
        DialogScript dialogs;
        dialogs.then([](QDialog& dialog) {
            QTest::keyClicks(dialog.findChild<QLineEdit*>(), "erasz\r");
            QVERIFY2(dialog.isVisible(), "a typing mistake can still be mended");
            QTest::keyClicks(dialog.findChild<QLineEdit*>(), "\b\r");
        });
        window.press(Qt::CTRL | Qt::SHIFT | Qt::Key_P);
        QVERIFY(window.commands().action("tool.eraser")->isChecked());
    }

    void everyControlHasAnAccessibleNameAndAWorkingMnemonic() {
        TestWindow window;
        QCOMPARE(namelessControls(window), QString{});
        window.document().edit("Paint", boardOf("RGB"));
        window.trigger("select.all");
        DialogScript dialogs;
        for (const char* id :
             {"file.new", "file.properties", "file.export", "edit.preferences", "edit.randomSettings", "view.goToCell",
              "run.addBookmark", "workbench.saveSelection", "run.goTo", "help.palette", "help.rules"}) {
            dialogs.then([](QDialog& dialog) {
                QCOMPARE(namelessControls(dialog), QString{});
                for (const QLabel* label : dialog.findChildren<QLabel*>()) {
                    QVERIFY2(!label->text().contains('&') || !label->buddy() ||
                                 label->buddy()->focusPolicy() != Qt::NoFocus,
                             qPrintable(label->text()));
                }
                dialog.reject();
            });
            window.trigger(QString::fromLatin1(id));
        }
    }

    void everyLanguageIsCompleteAndFitsASmallScreen() {
        const ScratchHome home;
        QCOMPARE(availableLanguages(), (QStringList{"de", "en", "es", "zh_CN"}));
        QSet<QString> fileMenus;
        for (const QString& code : availableLanguages()) {
            const Language language{code};
            const ShownWindow window;
            fileMenus.insert(window.menuBar()->actions().front()->text() + QMessageBox::tr("Show Details..."));
            const QSize least = window.minimumSizeHint();
            QVERIFY2(least.width() <= 1020 && least.height() <= 700, qPrintable(code + QDebug::toString(least)));
        }
        QCOMPARE(fileMenus.size(), 4);
    }

    void aWindowIsNoLargerThanItsScreen() {
        QWidget window;
        resizeWithinScreen(window, {300, 100'000});
        QCOMPARE(window.width(), 300);
        QVERIFY(window.height() < window.screen()->availableSize().height());
    }
};

CHROMALIFE_TEST(MainWindowTest, QApplication)
#include "MainWindowTest.moc"
