#include "core/rules/RuleTable.h"
#include "tests/support/Property.h"
#include "tests/support/Reference.h"
#include "tests/support/Rules.h"
#include "tests/support/TestRegistry.h"

#include <QFile>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>

using namespace chromalife;
using namespace chromalife::test;

namespace {

constexpr Steps comparedSteps = 4;
constexpr Rect soupArea{-7, -7, 7, 7};

QStringList populationsOf(World world) {
    QStringList populations;
    for (Steps step = 0; step < comparedSteps; ++step) {
        world = referenceStep(world);
        populations.append(QString::fromStdString(decimalText(world.board.population())));
    }
    return populations;
}

/// Counts in any order, some of them twice, with and without letters.
std::string looseConditions(Random& random) {
    std::string text;
    for (auto terms = between(random, 0, 5); terms > 0; --terms) {
        text += static_cast<char>('0' + between(random, 2, 5));
        text += random.chance(0.3) ? "-" : "";
        for (auto letters = between(random, -1, 3); letters > 0; --letters) {
            text += "aceikn"[random.below(6)];
        }
    }
    return text;
}

} // namespace

/// Against the bgolly that is installed, which may be too old for History and for the newer Larger than Life.
class GollyRulesTest : public QObject {
    Q_OBJECT

    void write(const QString& name, const std::string& text) const {
        QFile file{m_folder.filePath(name)};
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(QByteArray::fromStdString(text));
    }

    QStringList gollyPopulations(const QString& algorithm, const std::string& rule, const Board& board) const {
        const Rect box = board.bounds();
        std::string cells = statePictureOf(board);
        std::ranges::replace(cells, '/', '$');
        write("soup.rle", "#CXRLE Pos=" + std::to_string(box.left) + ',' + std::to_string(box.top) +
                              "\nx = " + std::to_string(box.width()) + ", y = " + std::to_string(box.height()) +
                              ", rule = " + rule + '\n' + cells + "!\n");
        QProcess golly;
        golly.start("bgolly", {"-a", algorithm, "-s", m_folder.path() + u'/', "-i", "1", "-m",
                               QString::number(comparedSteps), m_folder.filePath("soup.rle")});
        golly.waitForFinished();
        QStringList populations;
        const QRegularExpression line{"^[1-9]\\d*: ([\\d,]+)", QRegularExpression::MultilineOption};
        for (const QRegularExpressionMatch& match : line.globalMatch(QString::fromUtf8(golly.readAll()))) {
            populations.append(match.captured(1).remove(u','));
        }
        return populations;
    }

    void compare(Random& random, const QString& algorithm, const std::string& text, const Rule& rule) const {
        const Board soup = randomStates(random, rule, soupArea, 0.5, 1);
        QVERIFY2(populationsOf({soup, rule, {}, {}, {}}) == gollyPopulations(algorithm, text, soup),
                 (rule.ruleTable() ? rule.ruleTable()->source() : text).c_str());
    }

    QTemporaryDir m_folder;

private Q_SLOTS:
    void initTestCase() {
        if (QStandardPaths::findExecutable("bgolly").isEmpty()) {
            QSKIP("bgolly is not installed");
        }
    }

    void readsLooseSpellingsAlike() {
        Random random{Seed{1}};
        for (int index = 0; index < 40; ++index) {
            std::string text = (index % 4 == 0 ? "B0" : "B") + looseConditions(random);
            text += "/S" + looseConditions(random) + (index % 8 == 0 ? "8" : "") + (index % 2 == 1 ? "/4" : "");
            compare(random, index % 2 == 1 ? QString{"Generations"} : QString{"QuickLife"}, text, ruleOf(text));
        }
    }

    void runsRandomTablesAlike() {
        Random random{Seed{2}};
        for (int index = 0; index < 30; ++index) {
            const std::string text = randomTableText(random);
            write("Random.rule", text);
            compare(random, "RuleLoader", "Random", readRuleTable(text).value());
        }
    }
};

CHROMALIFE_TEST(GollyRulesTest, QCoreApplication)
#include "GollyRulesTest.moc"
