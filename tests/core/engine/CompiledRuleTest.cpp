#include "core/engine/tiles/compiled/CompiledRule.h"

#include "core/engine/tiles/CellKernel.h"
#include "tests/support/Property.h"
#include "tests/support/Rules.h"
#include "tests/support/TestRegistry.h"

#include <QTest>
#include <hwy/targets.h>
#include <rapidcheck.h>

using namespace chromalife;
using namespace chromalife::test;

namespace {

Rule ruleToCompile(Random& random) {
    if (random.chance(0.7)) {
        return random.chance(0.15) ? Rule{} : randomRule(random, RuleFamily::LifeLike);
    }
    // A table without any pattern needs more registers than there are.
    Rule::Table table;
    for (std::size_t entry = 1; entry < table.size(); ++entry) {
        table[entry] = random.chance(0.5);
    }
    return Rule{table};
}

/// Three tiles side by side, of which the middle one is stepped from phase 0.
class RowOfTiles {
public:
    explicit RowOfTiles(Random& random) {
        for (tiles::WorkTile& tile : m_tiles) {
            for (tiles::Word& word : tile.cells[0].words) {
                word = random.next() & (random.chance(0.5) ? random.next() : ~tiles::Word{0});
            }
        }
        std::ranges::generate(m_inside.words, [&] { return random.next(); });
        middle().inside = random.chance(0.5) ? &m_inside : nullptr;
        middle().around[tiles::west] = &m_tiles.front();
        middle().around[tiles::east] = &m_tiles.back();
    }

    tiles::WorkTile& middle() { return m_tiles[1]; }

    tiles::Word nextRow(const Rule& rule, int y) const {
        tiles::Word row = 0;
        for (int x = 0; x < Tile::size; ++x) {
            Surroundings cells = 0;
            for (int direction = 0; direction < tiles::directionCount; ++direction) {
                const int column = Tile::size + x + direction % 3 - 1;
                const tiles::Word word = m_tiles[column / Tile::size].cells[0].row(y + direction / 3 - 1);
                cells = cells << 1 | static_cast<Surroundings>(word >> column % Tile::size & 1);
            }
            row |= tiles::Word{rule.lives(cells)} << x;
        }
        return row;
    }

private:
    std::array<tiles::WorkTile, 3> m_tiles;
    tiles::BitPlane m_inside{};
};

/// The other phase starts out right but for one cell in each awake row.
void checkCompiledStep(const Rule& rule, const tiles::CompiledRule& compiled, Random& random) {
    RowOfTiles row{random};
    tiles::WorkTile& tile = row.middle();
    const tiles::RowSet awake =
        random.chance(0.5) ? tiles::allRows : (random.next() & random.next() & random.next()) | 2;
    tiles::BitPlane expected{};
    tiles::Footprint change{};
    for (int y = 0; y < Tile::size; ++y) {
        const int x = static_cast<int>(random.below(Tile::size));
        const tiles::Word wrong = (awake >> y & 1) << x;
        const tiles::Word ghosts = tile.inside ? ~tile.inside->row(y) : 0;
        const tiles::Word next = row.nextRow(rule, y);
        tile.cells[1].row(y) = next ^ wrong;
        expected.row(y) = next ^ (wrong & ghosts);
        change |= (wrong & ~ghosts) != 0 ? tiles::Footprint::ofCell(x, y) : tiles::Footprint{};
    }
    const tiles::Footprint found = compiled.step({&tile, awake}, 0);
    RC_ASSERT(tile.cells[1].words == expected.words);
    RC_ASSERT(found.rows == change.rows);
    RC_ASSERT(found.columns == change.columns);
}

} // namespace

class CompiledRuleTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { hwy::SetSupportedTargetsForTest(0); }

    void followsTheRuleOnEveryInstructionSet() {
        for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            const tiles::InstructionSet instructions = tiles::bestInstructionSet();
            QCOMPARE(instructions != tiles::InstructionSet::Other, target <= HWY_AVX2);
            const auto property = [&](Random& random) {
                const Rule rule = ruleToCompile(random);
                RC_LOG() << rule.table();
                const auto compiled = tiles::CompiledRule::of(rule, instructions);
                RC_ASSERT(compiled != nullptr);
                checkCompiledStep(rule, *compiled, random);
                checkCompiledStep(rule, *compiled, random);
            };
            const int cases = std::max(30, qEnvironmentVariableIntValue("CHROMALIFE_CASES"));
            QVERIFY2(instructions == tiles::InstructionSet::Other || holds(cases, property), hwy::TargetName(target));
        }
    }

    void compilesRulesThatReadLittleOrNothing() {
        if (tiles::bestInstructionSet() == tiles::InstructionSet::Other) {
            QSKIP("Rules are not compiled on this processor.");
        }
        std::vector<Rule> rules{ruleOf("B/S"), ruleOf("B/S012345678"), ruleOf("B12345678/S012345678")};
        for (const Surroundings copied : {1U, 2U, 32U}) {
            Rule::Table table;
            for (Surroundings cells = 0; cells < table.size(); ++cells) {
                table[cells] = (cells & copied) != 0;
            }
            rules.emplace_back(table);
        }
        QVERIFY(holds(2, [&](Random& random) {
            for (const Rule& rule : rules) {
                for (const auto instructions : {tiles::InstructionSet::Avx2, tiles::bestInstructionSet()}) {
                    checkCompiledStep(rule, *tiles::CompiledRule::of(rule, instructions), random);
                }
            }
        }));
    }
};

CHROMALIFE_TEST(CompiledRuleTest, QCoreApplication)
#include "CompiledRuleTest.moc"
