#include "core/rules/RuleText.h"

#include "tests/support/Property.h"
#include "tests/support/TestRegistry.h"

#include <QTest>
#include <rapidcheck.h>

using namespace chromalife;
using namespace chromalife::test;

namespace {

constexpr auto lifeAsMap = "MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAA";

} // namespace

class RuleTextTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void spellsCanonically_data() {
        QTest::addColumn<QString>("canonical");
        for (const auto& [given, canonical] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"b3s23", "B3/S23"},
                 {" B3 / S32 ", "B3/S23"},
                 {"23/36", "B36/S23"},
                 {"S23/B3", "B3/S23"},
                 {"s23b3", "B3/S23"},
                 {"B3/23", "B3/S23"},
                 {"3/S23", "B3/S23"},
                 {"B3_S23", "B3/S23"},
                 {"B234", "B234/S"},
                 {"S23", "B/S23"},
                 {"/2", "B2/S"},
                 {"b2/sh", "B2/SH"},
                 {"012/13V", "B13/S012V"},
                 {"B2nic/S", "B2cin/S"},
                 {"B2ceikn/S", "B2-a/S"},
                 {"B4-qjrtwz/S", "B4aceikny/S"},
                 {"B2aceikn3/S", "B23/S"},
                 {"B2-3/S", "B23/S"},
                 {"B2-aceikn3/S", "B3/S"},
                 {lifeAsMap, "B3/S23"},
                 {"MAPQAAAAA==", "MAPQAAAAA"},
                 {"day & night", "B3678/S34678"},
                 {"DayAndNight", "B3678/S34678"},
                 {"Conway's Life", "B3/S23"},
                 {"Seeds", "B2/S"},
                 {"HighLife:t8", "B36/S23:T8,8"},
                 {"LifeHistory:S30", "B3/S23:S30"},
                 {"B36/S23Super", "B36/S23"},
                 {"Life:P30,0", "B3/S23:P30,0"},
                 {"Life:T0,0", "B3/S23"},
                 {"Life:T8-9,6", "B3/S23:T8-1,6"},
                 {"Life:T8,6+6", "B3/S23:T8,6"},
                 {"Life:K8,6", "B3/S23:K8,6*"},
                 {"Life:K8*+3,6", "B3/S23:K8*+1,6"},
                 {"Life:K7*+1,6", "B3/S23:K7*,6"},
                 {"Life:C8,6", "B3/S23:C8,6"},
             }) {
            QTest::newRow(given) << canonical;
        }
    }

    void spellsCanonically() {
        QFETCH(QString, canonical);
        const Result<RuleAndGrid> parsed = parseRule(QTest::currentDataTag());
        QVERIFY(parsed);
        QCOMPARE(QString::fromStdString(ruleText(parsed->rule, parsed->grid)), canonical);
    }

    void namesWhatItRefuses() {
        using enum ErrorKind;
        for (const auto& [text, kind] : std::initializer_list<std::pair<const char*, ErrorKind>>{
                 {"", BadRule},
                 {"23", BadRule},
                 {"B3/B3", BadRule},
                 {"B2a-c/S", BadRule},
                 {"B39/S23", BadNeighborCount},
                 {"B5/S2V", BadNeighborCount},
                 {"B1a/S", BadHenselLetter},
                 {"B2a/SH", BadHenselLetter},
                 {"MAPABC", BadMapRule},
                 {"B03/S23", BirthWithoutNeighbors},
                 {"MAPgAAAAA", BirthWithoutNeighbors},
                 {"345/2/4", GenerationsRule},
                 {"B2/S/C3", GenerationsRule},
                 {"MAPQAAAAA/3", GenerationsRule},
                 {"R5,C0,M1,S34..58,B34..45,NM:T400,400", LargerThanLifeRule},
                 {"WireWorld", RuleTable},
                 {"Banks-I", RuleTable},
                 {"Life:X8", BadGrid},
                 {"Life:P8+1,6", BadGrid},
                 {"Life:T8+1,6+1", BadGrid},
                 {"Life:T0,6+1", BadGrid},
                 {"Life:K8*,6*", BadGrid},
                 {"Life:K8*,6+1", BadGrid},
                 {"Life:S8,6", BadGrid},
                 {"Life:C0,6", BadGrid},
                 {"Life:P-3,3", BadGrid},
                 {"Life:P3000000000,4", BadGrid},
                 {"Life:P99999999999999999999,4", BadGrid},
             }) {
            const Result<RuleAndGrid> parsed = parseRule(text);
            QVERIFY2(!parsed && parsed.error().kind == kind, text);
        }
    }

    void gridsHaveGollysMeaning() {
        QVERIFY(parseRule("Life:T8,6+1")->grid == (Grid{Edges::Torus, 8, 6, {0, 1}}));
        QVERIFY(parseRule("Life:K8*,6")->grid == (Grid{Edges::KleinTwistedTopBottom, 8, 6, {}}));
        QVERIFY(parseRule("Life")->rule == Rule{});
    }

    void hexagonalMapsListNeighborsFromTheBottomRowUp() {
        for (const auto& [text, neighbor] : {std::pair{"MAPQAAAAAAAAAAAAAAAAAAAAA", Point{0, -1}},
                                             {"MAPIAAAAAAAAAAAAAAAAAAAAA", {-1, -1}},
                                             {"MAPAAAAAIAAAAAAAAAAAAAAAA", {1, 1}},
                                             {"MAPAAAAAAAAAACAAAAAAAAAAA", {0, 1}}}) {
            QVERIFY2(parseRule(text)->rule ==
                         (Rule{Rule::Table{}.set(surroundingsBit(neighbor)), Neighborhood::Hexagonal}),
                     text);
        }
    }

    void aWolframRuleLooksAtTheRowAbove() {
        const Rule rule = parseRule("W2")->rule;
        QVERIFY(rule.lives(surroundingsBit({1, -1})) && rule.lives(centerBit));
        QVERIFY(!rule.lives(surroundingsBit({-1, -1})) && !rule.lives(surroundingsBit({1, 1})));
    }

    void everyRuleComesBackFromItsText() {
        QVERIFY(holds(60, [](Random& random) {
            Rule::Table table;
            for (std::size_t cells = 1; cells < table.size(); ++cells) {
                table[cells] = random.chance(0.5);
            }
            for (const Neighborhood around : {Neighborhood::Moore, Neighborhood::Hexagonal, Neighborhood::VonNeumann}) {
                for (const Rule& rule :
                     {Rule{table, around}, Rule{CountingRule{random.next() << 1, random.next()}, around}}) {
                    RC_ASSERT(parseRule(ruleText(rule)).value().rule == rule);
                }
            }
        }));
    }

    void everyNameMeansItsRule() {
        QVERIFY(namedRules().front().rule == Rule{});
        for (const NamedRule& named : namedRules()) {
            QVERIFY(parseRule(named.name).value().rule == named.rule);
        }
    }
};

CHROMALIFE_TEST(RuleTextTest, QCoreApplication)
#include "RuleTextTest.moc"
