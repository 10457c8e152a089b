#include "core/rules/RuleText.h"

#include "core/rules/RuleTable.h"
#include "tests/support/Property.h"
#include "tests/support/Rules.h"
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
                 {"mapQAAAAA", "MAPQAAAAA"},
                 {"MAPQAAAAB", "MAPQAAAAA"},
                 {"day & night", "B3678/S34678"},
                 {"DayAndNight", "B3678/S34678"},
                 {"Conway's Life", "B3/S23"},
                 {"Seeds", "B2/S"},
                 {"Conway’s game-of-life", "B3/S23"},
                 {"HighLife:t8", "B36/S23:T8,8"},
                 {"B2-a2-e/S23", "B2-ae/S23"},
                 {"B22-a/S23", "B2-a/S23"},
                 {"B2a2/S", "B2a/S"},
                 {"b30/s32", "B03/S23"},
                 {"lifehistory:S30", "LifeHistory:S30"},
                 {"History", "LifeHistory"},
                 {"B3/S23Investigator", "LifeInvestigator"},
                 {"HighLifeSuper", "B36/S23Super"},
                 {"b2/s34hsuper:T40,30", "B2/S34HSuper:T40,30"},
                 {"B01/S348Investigator", "B01/S348Investigator"},
                 {"B2/S345/4", "345/2/4"},
                 {"s34/b2/4v", "34/2/4V"},
                 {"345/B2/4H", "345/2/4H"},
                 {"23/3/2", "23/3/2"},
                 {"R1,C0,S2-3,B3", "B3/S23"},
                 {"1,3,3,3,4:T0,9", "B3/S23:T2,9"},
                 {"R1,C2,S0,4,B0-1,NN", "B01/S04V"},
                 {"B2-a_S3/3", "3/2-a/3"},
                 {"B2/S/C3", "/2/3"},
                 {"g4b2s345", "345/2/4"},
                 {"B2-a/S1e/256", "1e/2-a/256"},
                 {"MAPbQAR6g==/8", "MAPbQAR6g/8"},
                 {"MAPIYQRy7UYcK4l9o2iQUZ/ag/49", "MAPIYQRy7UYcK4l9o2iQUZ/ag/49"},
                 {"Brian's Brain", "/2/3"},
                 {"5,34,45,34,58", "R5,C0,M1,S34..58,B34..45,NM"},
                 {"r5,c2,m1,s34..58,b34..45,nm:t5,50", "R5,C0,M1,S34..58,B34..45,NM:T10,50"},
                 {"R5,C2,S33-57,B34-45,NM", "R5,C0,S33-57,B34-45"},
                 {"R2,C3,S,B7-9,4,8:P0,30", "R2,C3,S,B4,7-9:P4,30"},
                 {"R2,C0,M1,S0..9,B4..5,NN:T", "R2,C0,M1,S1..9,B4..5,NN:T400,400"},
                 {"R2,C0,S3,B4,NL:T1", "R2,C0,S3,B4,NL:T8,8"},
                 {"R2,C0,S3,B4,N@EACC55l", "R2,C0,S3,B4,N@eacc55L"},
                 {"R1,C4,S18,B13,NW76917765A,0211h", "R1,C4,S18,B13,NW76917765a,0211H"},
                 {"R1,C0,S35,B30,NW878c3b89091e202416", "R1,C0,S35,B30,NW878c3b89091e202416"},
                 {"wireworld:T9", "WireWorld:T9,9"},
                 {"Langton's ant", "Langtons-Ant"},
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
                 {"W31", BadRule},
                 {"23/03/3", BirthWithoutNeighbors},
                 {"B03/S23History", BirthWithoutNeighbors},
                 {"R2,C3,S4,B0-3", BirthWithoutNeighbors},
                 {"R1,C3,S4,B9,NW111111111,110", BirthWithoutNeighbors},
                 {"345/2/1", GenerationsRule},
                 {"345/2/257", GenerationsRule},
                 {"345/2/", GenerationsRule},
                 {"MAPQAAAAA/300", GenerationsRule},
                 {"R0,C0,S,B", LargerThanLifeRule},
                 {"R2,C0,M0,S5..3,B4..5,NM", LargerThanLifeRule},
                 {"R2,C0,M0,S3..25,B4..5,NM", LargerThanLifeRule},
                 {"R2,C257,S3,B4", LargerThanLifeRule},
                 {"R2,C0,S3,B4,N@eacc5", LargerThanLifeRule},
                 {"R1,C3,S3,B4,NW111111111,01", LargerThanLifeRule},
                 {"R2,C0,S3,B4,NZ", LargerThanLifeRule},
                 {"R501,C0,S3,B4", RangeTooLarge},
                 {"R99999999999999999999,C0,S3,B4", RangeTooLarge},
                 {"R251,C0,S3,B4,NL", RangeTooLarge},
                 {"R51,C0,S3,B4,NG", RangeTooLarge},
                 {"R2,C0,S3,B4:K20*,20", GridNotForRule},
                 {"R2,C0,S3,B4:T20+1,20", GridNotForRule},
                 {"B2o/S2m34H", IsotropicHexagonalRule},
                 {"2m34/2o/3H", IsotropicHexagonalRule},
                 {"B45/S34L", TriangularRule},
                 {"B4y/S3LV", TriangularRule},
                 {"M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15", MargolusRule},
                 {"B3/S23|B36/S23", AlternatingRule},
                 {"3D5..7/6", ThreeDimensionalRule},
                 {"JvN29", VonNeumann29Rule},
                 {"Nobili32:T40,40", VonNeumann29Rule},
                 {"Hutton32", VonNeumann29Rule},
                 {"../Codd", BadRule},
                 {"Maple", RuleTable},
                 {"MapleLeaf", RuleTable},
                 {"MapleLeafHistory", RuleTable},
                 {"T", RuleTable},
                 {"3state", RuleTable},
                 {"Conway--", RuleTable},
                 {"Life²", RuleTable},
                 {"CoddHistory", RuleTable},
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

    void everyFamilyComesBackFromItsText() {
        QVERIFY(holds(300, [](Random& random) {
            const Rule rule = anyRandomRule(random);
            const TableFinder finder = [&](std::string_view /*name*/) {
                return std::vector{rule.ruleTable()->source()};
            };
            RC_ASSERT(parseRule(ruleText(rule), rule.ruleTable() ? finder : nullptr).value().rule == rule);
        }));
    }

    void furtherFamiliesListAHexagonalMapFromTheTopRowDown() {
        const Rule base{Rule::Table{}.set(surroundingsBit({1, 1})), Neighborhood::Hexagonal};
        QVERIFY(ruleOf("MAPQAAAAAAAAAAAAAAAAAAAAA/3").base() == base);
        QVERIFY(ruleOf("MAPQAAAAAAAAAAAAAAAAAAAAASuper").base() == base);
    }

    void refusesAnEndlessRule() {
        QVERIFY(parseRule("B" + std::string(400'000, '3')).error().kind == ErrorKind::RuleTooLong);
    }

    void everyNameMeansItsRule() {
        QVERIFY(namedRules().front().rule == Rule{});
        for (const NamedRule& named : presetRules()) {
            QVERIFY(parseRule(named.name).value().rule == named.rule);
        }
    }
};

CHROMALIFE_TEST(RuleTextTest, QCoreApplication)
#include "RuleTextTest.moc"
