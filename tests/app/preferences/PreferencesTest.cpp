#include "app/preferences/Preferences.h"
#include "app/common/files/RecentFiles.h"
#include "app/document/MemoryBudget.h"
#include "app/ui/actions/CommandList.h"
#include "tests/app/support/TestWindow.h"
#include "tests/support/Paths.h"
#include "tests/support/TestRegistry.h"

#include <QApplication>
#include <QDialogButtonBox>
#include <QDir>
#include <QKeySequenceEdit>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>
#include <QTest>

using namespace chromalife;
using namespace chromalife::test;

namespace {

void writeSettings(const QByteArray& content) {
    QFile file{QSettings{}.fileName()};
    QVERIFY(file.open(QIODevice::WriteOnly));
    file.write(content);
}

QPushButton* okButton(const QDialog& dialog) {
    return dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok);
}

/// In the preferences. Returns what the dialog says to it.
QString rebind(QDialog& dialog, const QString& id, QKeyCombination key) {
    auto* list = dialog.findChild<CommandList*>();
    auto* recorder = dialog.findChild<QKeySequenceEdit*>();
    list->setCurrentItem(list->itemFor(id));
    recorder->setFocus();
    QTest::sendKeyEvent(QTest::Press, recorder, key.key(), QString{}, key.keyboardModifiers());
    return dialog.findChild<QLabel*>("remark")->text();
}

} // namespace

class PreferencesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aKeyCanBeReboundOnceItsConflictIsSettled() {
        TestWindow window;
        DialogScript dialogs;
        dialogs.then([](QDialog& dialog) {
            dialog.findChild<QLineEdit*>("keySearch")->setText("step");
            QVERIFY(rebind(dialog, "run.step", Qt::Key_E).contains("Eraser"));
            QVERIFY(!okButton(dialog)->isEnabled());
            QVERIFY(!dialog.findChild<CommandList*>()->itemFor("tool.eraser")->isHidden());
            QCOMPARE(rebind(dialog, "tool.eraser", Qt::Key_F20), QString{});
            QTest::keyClick(dialog.focusWidget(), Qt::Key_Return);
            QVERIFY2(!dialog.isVisible(), "Enter after a new key means OK");
        });
        window.trigger("edit.preferences");
        window.press(Qt::Key_E);
        QTRY_COMPARE(window.document().world().generation, Generation{1});
        QCOMPARE(ShownWindow{}.commands().action("tool.eraser")->shortcut(), QKeySequence{Qt::Key_F20});
    }

    void theKeysOfTheMenusAndTheBoardCannotBeTaken() {
        TestWindow window;
        DialogScript dialogs;
        dialogs.then([](QDialog& dialog) {
            QVERIFY(rebind(dialog, "run.step", Qt::ALT | Qt::Key_B).contains("Workbench"));
            QVERIFY(!okButton(dialog)->isEnabled());
            QVERIFY(rebind(dialog, "run.step", Qt::Key_Down).contains("cursor"));
            QVERIFY(!okButton(dialog)->isEnabled());
            QCOMPARE(rebind(dialog, "run.step", Qt::CTRL | Qt::Key_Down), QString{});
            dialog.reject();
        });
        window.trigger("edit.preferences");
    }

    void theHintsNameAKeyThatWasJustChanged() {
        TestWindow window;
        window.trigger("help.hints");
        DialogScript dialogs;
        dialogs.then([](QDialog& dialog) {
            rebind(dialog, "run.play", Qt::Key_F12);
            dialog.accept();
        });
        window.trigger("edit.preferences");
        QVERIFY(window.findChild<QWidget*>("hints")->findChild<QLabel*>()->text().contains("F12"));
    }

    void settingsOfVersion1AreUnderstood() {
        const ScratchHome home;
        QFile::remove(QSettings{}.fileName());
        QDir{}.mkpath(QFileInfo{QSettings{}.fileName()}.path());
        QVERIFY(QFile::copy(sourcePath("tests/data/settings/version-1.ini"), QSettings{}.fileName()));
        ShownWindow window;
        QCOMPARE(Preferences::load().language, "de");
        QVERIFY(QApplication::palette().window().color().lightness() < 100);
        QCOMPARE(window.workspace().budget().total(), megabytes(512));
        QVERIFY(window.document().world().grid == Grid::bounded(80, 60));
        QCOMPARE(window.commands().action("run.step")->shortcuts(), {Qt::Key_N});
        QVERIFY(window.commands().action("view.fit")->shortcuts().isEmpty());
        QCOMPARE(recentFiles(), (QStringList{"/patterns/a.rle", "/patterns/b.rle"}));
    }

    void damagedAndNewerSettingsFallBackAndAreKept() {
        const ScratchHome home;
        writeSettings("[General]\nversion=2\ntheme=sepia\nlanguage=tlh\nmemoryMegabytes=2000000000\nhalf a line\n"
                      "[keys]\nrun.step=Banana\nview.fit=Ctrl+Alt+,\n[new]\ndishSize=@Size(2100000000 5)\n"
                      "[session]\ngeometry=none\nlayout=@ByteArray(\\0\\0\\0\\xff)\n");
        ShownWindow window;
        QCOMPARE(Preferences::load().language, QString{});
        QCOMPARE(window.workspace().budget().total(), megabytes(Preferences::mostMegabytes));
        QCOMPARE(window.commands().action("run.step")->shortcut(), QKeySequence{Qt::Key_Space});
        QCOMPARE(window.commands().action("view.fit")->shortcut(), QKeySequence{Qt::CTRL | Qt::ALT | Qt::Key_Comma});
        QVERIFY(window.document().world().grid == Grid::bounded(2'000'000'000, 5));
        DialogScript dialogs;
        dialogs.click("OK");
        window.trigger("edit.preferences");
        const QSettings kept;
        QCOMPARE(kept.value("version").toInt(), 2);
        QCOMPARE(kept.value("theme").toString(), "sepia");
        QCOMPARE(kept.value("language").toString(), "tlh");
    }

    void preferencesThatCannotBeWrittenGiveAnError() {
        TestWindow window;
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, window.write("not a folder", {}));
        DialogScript dialogs;
        dialogs.then([](QDialog& dialog) {
            dialog.findChild<QSpinBox*>("memory")->setValue(300);
            dialog.accept();
        });
        dialogs.click("OK", "chromalife.ini cannot be written");
        window.trigger("edit.preferences");
    }
};

CHROMALIFE_TEST(PreferencesTest, QApplication)
#include "PreferencesTest.moc"
