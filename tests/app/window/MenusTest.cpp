#include "app/common/text/Language.h"
#include "app/ui/actions/CommandList.h"
#include "tests/app/support/TestWindow.h"
#include "tests/support/Boards.h"
#include "tests/support/TestRegistry.h"

#include <QAbstractButton>
#include <QApplication>
#include <QLabel>
#include <QMenuBar>
#include <QTest>

using namespace chromalife;
using namespace chromalife::test;

namespace {

/// The texts whose mnemonic an earlier one has too.
QString mnemonicClashes(const QStringList& texts) {
    QStringList clashes;
    QMap<QKeySequence, QString> owners;
    for (const QString& text : texts) {
        const QKeySequence key = QKeySequence::mnemonic(text);
        if (!key.isEmpty() && owners.contains(key)) {
            clashes.push_back(owners[key] + " = " + text);
        }
        owners[key] = text;
    }
    return clashes.join("; ");
}

QStringList textsOf(const QList<QAction*>& actions) {
    QStringList texts;
    for (const QAction* action : actions) {
        texts.push_back(action->text());
    }
    return texts;
}

QStringList labelsAndButtonsOf(const QDialog& dialog) {
    QStringList texts;
    for (const QLabel* label : dialog.findChildren<QLabel*>()) {
        texts.push_back(label->buddy() ? label->text() : QString{});
    }
    for (const QAbstractButton* button : dialog.findChildren<QAbstractButton*>()) {
        texts.push_back(button->text());
    }
    return texts;
}

} // namespace

class MenusTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// A process has one language, so each translation is a run of its own.
    void noMnemonicIsUsedTwice() {
        const Language language{qEnvironmentVariable("MENU_LANGUAGE", "en")};
        TestWindow window;
        QStringList clashes{mnemonicClashes(textsOf(window.menuBar()->actions()))};
        for (const QAction* title : window.menuBar()->actions()) {
            clashes += mnemonicClashes(textsOf(title->menu()->actions()));
        }
        window.document().edit("Paint", boardOf("RGB"));
        window.trigger("select.all");
        DialogScript dialogs;
        for (const char* id : {"file.new", "file.properties", "file.export", "edit.preferences", "edit.randomSettings",
                               "edit.colorizeGradient", "select.scale", "select.tile", "tool.text", "view.goToCell"}) {
            dialogs.then([&](QDialog& dialog) {
                clashes += mnemonicClashes(labelsAndButtonsOf(dialog));
                dialog.reject();
            });
            window.trigger(QString::fromLatin1(id));
        }
        clashes.removeAll(QString{});
        QVERIFY2(clashes.isEmpty(), qPrintable(clashes.join('\n')));
    }

    void theArrowsChooseTheKindOfANewBoard() {
        TestWindow window;
        DialogScript dialogs;
        dialogs.then([](QDialog& dialog) {
            QApplication::setActiveWindow(&dialog);
            QTest::keyClick(dialog.focusWidget(), Qt::Key_Down);
            QTest::keyClick(dialog.focusWidget(), Qt::Key_Return);
        });
        window.trigger("file.new");
        QVERIFY(window.document().world().grid.isUnbounded());
    }

    void aCommandIsFoundByWhatItDoesUnlessAnotherHasThatName() {
        const Language english{"en"};
        TestWindow window;
        CommandList list{window.commands()};
        for (const auto& [words, id] : QList<std::pair<QString, QString>>{{"video", "file.export"},
                                                                          {"import logo", "file.open"},
                                                                          {"torus", "file.properties"},
                                                                          {"full screen", "window.boardAlone"},
                                                                          {"predecessor", "solver.predecessor"},
                                                                          {"image", "file.copyImage"}}) {
            list.search(words);
            QCOMPARE(list.currentId(), id);
        }
    }
};

CHROMALIFE_TEST(MenusTest, QApplication)
#include "MenusTest.moc"
