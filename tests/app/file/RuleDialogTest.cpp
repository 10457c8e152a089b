#include "app/common/files/RuleFolders.h"
#include "app/document/Document.h"
#include "app/file/properties/RuleAnimation.h"
#include "app/workspace/Workspace.h"
#include "core/rules/RuleTable.h"
#include "tests/app/support/TestWindow.h"
#include "tests/support/Boards.h"
#include "tests/support/Rules.h"
#include "tests/support/TestRegistry.h"

#include <QDialogButtonBox>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QTest>

using namespace chromalife;
using namespace chromalife::test;

namespace {

constexpr auto swapTable =
    "@RULE Swap\n@TABLE\nn_states:3\nneighborhood:oneDimensional\nsymmetries:none\n1,0,0,2\n2,0,0,1\n";

QPushButton& okButton(QDialog& dialog) {
    return *dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok);
}

void typeRule(QDialog& dialog, const QString& text) {
    dialog.findChild<QLineEdit*>("rule")->setText(text);
}

void browseAndAccept(QDialog& dialog) {
    dialog.findChild<QPushButton*>("browse")->click();
    okButton(dialog).click();
}

/// In the gallery.
QModelIndex choose(QDialog& dialog, const QString& family, const QString& name) {
    auto* families = dialog.findChild<QListWidget*>("families");
    families->setCurrentItem(families->findItems(family, Qt::MatchExactly).value(0));
    auto* rules = dialog.findChild<QListView*>("rules");
    const QAbstractItemModel& model = *rules->model();
    rules->setCurrentIndex(model.match(model.index(0, 0), Qt::DisplayRole, name, 1, Qt::MatchExactly).value(0));
    return rules->currentIndex();
}

void addUserTable(const QString& name, const QByteArray& text) {
    QVERIFY(QDir{}.mkpath(userRulesFolder().text()));
    QFile file{(userRulesFolder() / name).text()};
    QVERIFY(file.open(QIODevice::WriteOnly));
    file.write(text);
}

} // namespace

class RuleDialogTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void saysWhatBecomesOfStatesAndCanBeUndone() {
        TestWindow window;
        const World before = worldOf(statesOf("ABBC"), "LifeHistory");
        window.workspace().open(Pattern{before});
        DialogScript dialogs;
        dialogs.then([](QDialog& dialog) {
            QCOMPARE(remarkOf(dialog), "");
            typeRule(dialog, "Life");
            QCOMPARE(remarkOf(dialog),
                     u"Cells that are removed: Trail (2). Cells that become “Alive”: Marked alive (1).");
            okButton(dialog).click();
        });
        window.trigger("file.properties");
        QCOMPARE(window.document().world().board, statesOf("A..A"));
        window.trigger("edit.undo");
        QVERIFY(window.document().world() == before);
    }

    void fitsTheGridToTheRule() {
        TestWindow window;
        window.workspace().open(Pattern{worldOf({}, "Life:K8*,30")});
        DialogScript dialogs;
        dialogs.then([](QDialog& dialog) {
            typeRule(dialog, "Bosco");
            QVERIFY(!okButton(dialog).isEnabled() && remarkOf(dialog).contains(":K8*,30"));
            typeRule(dialog, "Life:T8,30");
            typeRule(dialog, "Bosco");
            QVERIFY(remarkOf(dialog).contains("10 by 30"));
            okButton(dialog).click();
        });
        window.trigger("file.properties");
        QVERIFY(window.document().world().grid == Grid::torus(10, 30));
    }

    void picksARuleFromMovingPictures() {
        TestWindow window;
        DialogScript dialogs;
        dialogs.then(browseAndAccept).then([](QDialog& dialog) {
            QCOMPARE(dialog.findChild<QListView*>("rules")->currentIndex().data().toString(), "Life");
            const QModelIndex index = choose(dialog, "Generations", "Star Wars");
            QList<QImage> seen;
            QVERIFY(QTest::qWaitFor([&] {
                if (const QImage image = index.data(Qt::DecorationRole).value<QIcon>().pixmap(102).toImage();
                    !seen.contains(image)) {
                    seen << image;
                }
                return seen.size() > 3;
            }));
            okButton(dialog).click();
        });
        window.trigger("file.properties");
        QCOMPARE(ruleText(window.document().world().rule), "345/2/4");
    }

    void listsTheUsersTablesAndWhatIsWrongWithThem() {
        TestWindow window;
        addUserTable("Swap.rule", swapTable);
        addUserTable("Broken.rule", QByteArray{swapTable} + "1,0,7,1\n");
        addUserTable("Swap-shared.rule", "@RULE Swap-shared\n@NAMES\n2 resting\n");
        DialogScript dialogs;
        dialogs.then(browseAndAccept).then([](QDialog& dialog) {
            QVERIFY(!choose(dialog, "Rule tables", "Swap-shared").isValid());
            choose(dialog, "Rule tables", "Broken");
            QTRY_VERIFY(remarkOf(dialog).contains("line 8"));
            QVERIFY(!okButton(dialog).isEnabled());
            choose(dialog, "Rule tables", "Swap");
            QTRY_VERIFY(okButton(dialog).isEnabled());
            okButton(dialog).click();
        });
        window.trigger("file.properties");
        QCOMPARE(ruleText(window.document().world().rule), "Swap");
        QCOMPARE(window.document().world().rule.ruleTable()->styles()[2].name, "resting");
    }

    void keepsATableThatNoFolderHas() {
        TestWindow window;
        const World before{statesOf("AB"), readRuleTable(swapTable).value(), {}, {}, {}};
        window.workspace().open(Pattern{before});
        DialogScript dialogs;
        dialogs.then([](QDialog& dialog) {
            QVERIFY(okButton(dialog).isEnabled());
            okButton(dialog).click();
        });
        window.trigger("file.properties");
        QVERIFY(window.document().world() == before && !window.document().isModified());
    }

    void everyPresetHasASampleThatMoves() {
        for (const NamedRule& preset : presetRules()) {
            const RuleAnimation animation{preset.rule, {}};
            QVERIFY2(animation.frame(12, 1) != animation.frame(14, 1), std::string{preset.name}.c_str());
        }
        QVERIFY(RuleAnimation(ruleOf("R500,C0,S3,B4"), {}).frame(0, 1) == RuleAnimation{}.frame(0, 1));
    }
};

CHROMALIFE_TEST(RuleDialogTest, QApplication)
#include "RuleDialogTest.moc"
