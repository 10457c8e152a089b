#include "app/common/text/StateText.h"

#include "app/common/text/ErrorText.h"
#include "app/common/text/Numbers.h"
#include "core/rules/RangeRule.h"
#include "core/rules/RuleTable.h"

#include <QCoreApplication>
#include <QStringList>

#include <map>

namespace chromalife {
namespace {

class StateWords {
    Q_DECLARE_TR_FUNCTIONS(StateWords)

public:
    static QString of(RuleFamily family);
    static QString of(const Rule& rule, int state);
    static QString of(const Conversion& conversion, const Rule& from, const Rule& to);
    static QString of(NeighborCounts counts);
    static QString of(const SumSet& sums);

private:
    static QString ofSuper(int state);
    static QString ofInvestigator(int state);
    static QString ofTable(const RuleTable& table, int state);
    static QString listOf(const std::vector<StateChange>& changes, const Rule& rule);
};

QString StateWords::of(RuleFamily family) {
    switch (family) {
    case RuleFamily::LifeLike: return tr("Life-like");
    case RuleFamily::Generations: return tr("Generations");
    case RuleFamily::History: return tr("History");
    case RuleFamily::Super: return tr("Super");
    case RuleFamily::Investigator: return tr("Investigator");
    case RuleFamily::LargerThanLife: return tr("Larger than Life");
    case RuleFamily::Table: break;
    }
    return tr("Rule table");
}

QString StateWords::ofSuper(int state) {
    switch (state) {
    case 2: return tr("Trail");
    case 3: return tr("Marked alive");
    case 4: return tr("Marked dead");
    case 5: return tr("Start alive");
    case 6: return tr("Wall");
    case 7: return tr("Second mark, alive");
    case 8: return tr("Second mark, dead");
    case 9:
    case 11: return tr("Alive with trail %1").arg((state - 5) / 2);
    case 10:
    case 12: return tr("Trail %1").arg((state - 6) / 2);
    case 24: return tr("Hidden label");
    default:
        return state % 2 == 1 ? tr("Alive without trail %1").arg((state - 11) / 2)
                              : tr("Label %1").arg((state - 12) / 2);
    }
}

QString StateWords::ofInvestigator(int state) {
    switch (state) {
    case 2: return tr("Always alive, kills");
    case 3: return tr("Always dead, kills");
    case 4: return tr("Always alive");
    case 5: return tr("Always dead");
    case 6: return tr("Blinks from alive, kills");
    case 7: return tr("Blinks from dead, kills");
    case 8: return tr("Always alive, gives birth");
    case 9: return tr("Always dead, gives birth");
    case 10: return tr("Blinks from alive");
    case 11: return tr("Blinks from dead");
    case 12: return tr("Blinks from alive, gives birth");
    case 13: return tr("Blinks from dead, gives birth");
    case 14: return tr("Flips its neighbors");
    case 15: return tr("Helps births");
    case 16: return tr("Helps births, kills");
    case 17: return tr("Alive to dead cells");
    case 18: return tr("Alive to live cells");
    case 19: return tr("Blinks from alive to dead cells");
    default: return tr("Blinks from alive to live cells");
    }
}

QString StateWords::ofTable(const RuleTable& table, int state) {
    if (table.isBuiltIn() && table.name() == "WireWorld") {
        return QStringList{tr("Empty"), tr("Electron head"), tr("Electron tail"), tr("Wire")}[state];
    }
    if (table.isBuiltIn() && table.name() == "Langtons-Ant") {
        const QStringList ants{tr("Ant facing north"), tr("Ant facing east"), tr("Ant facing south"),
                               tr("Ant facing west")};
        if (state < 2) {
            return state == 0 ? tr("Empty") : tr("Painted");
        }
        return state < 6 ? ants[state - 2] : tr("%1, on paint").arg(ants[state - 6]);
    }
    const std::string& name = table.styles()[state].name;
    if (name.empty()) {
        return state == 0 ? tr("Empty") : tr("State %1").arg(state);
    }
    return printable(QString::fromStdString(name));
}

QString StateWords::of(const Rule& rule, int state) {
    if (state >= rule.stateCount()) {
        return tr("State %1").arg(state);
    }
    if (rule.ruleTable()) {
        return ofTable(*rule.ruleTable(), state);
    }
    if (state < 2) {
        return state == 0 ? tr("Dead") : tr("Alive");
    }
    if (rule.hasMarks()) {
        return rule.family() == RuleFamily::Investigator ? ofInvestigator(state) : ofSuper(state);
    }
    return rule.stateCount() == 3 ? tr("Dying") : tr("Dying %1").arg(state - 1);
}

QString StateWords::listOf(const std::vector<StateChange>& changes, const Rule& rule) {
    constexpr std::size_t mostNamed = 4;
    Population cells = 0;
    QStringList parts;
    for (const StateChange& change : changes) {
        cells += change.cells;
        parts << tr("%1 (%2)").arg(stateName(rule, change.from), localized(change.cells));
    }
    return changes.size() <= mostNamed
               ? parts.join(tr(", "))
               : tr("%1 states (%2 cells in all)").arg(localized(changes.size()), localized(cells));
}

QString StateWords::of(const Conversion& conversion, const Rule& from, const Rule& to) {
    std::map<CellState, std::vector<StateChange>> byNewState;
    for (const StateChange& change : conversion.changes) {
        byNewState[change.to].push_back(change);
    }
    QStringList sentences;
    for (const auto& [state, changes] : byNewState) {
        sentences << (state == CellState::Dead
                          ? tr("Cells that are removed: %1.").arg(listOf(changes, from))
                          : tr("Cells that become “%1”: %2.").arg(stateName(to, state), listOf(changes, from)));
    }
    if (conversion.losesColors) {
        sentences << tr("Cells lose their colors, because this rule colors them by state.");
    }
    return sentences.join(u' ');
}

QString StateWords::of(NeighborCounts counts) {
    QStringList numbers;
    for (std::size_t count = 0; count < counts.size(); ++count) {
        if (counts[count]) {
            numbers << localized(count);
        }
    }
    return numbers.isEmpty() ? tr("never") : numbers.join(tr(", "));
}

QString StateWords::of(const SumSet& sums) {
    constexpr qsizetype mostListed = 6;
    QStringList ranges;
    for (const auto& [low, high] : sums.intervals()) {
        if (ranges.size() == mostListed) {
            ranges << QStringLiteral("…");
            break;
        }
        ranges << (low == high ? localized(low) : tr("%1 to %2").arg(localized(low), localized(high)));
    }
    return ranges.isEmpty() ? tr("never") : ranges.join(tr(", "));
}

} // namespace

std::optional<CountsText> countsText(const Rule& rule) {
    if (const RangeRule* range = rule.rangeRule()) {
        return CountsText{StateWords::of(range->conditions.birth), StateWords::of(range->conditions.survival)};
    }
    const std::optional<CountingRule> counts = rule.counting();
    return counts ? std::optional{CountsText{StateWords::of(counts->birth), StateWords::of(counts->survival)}}
                  : std::nullopt;
}

QString familyName(RuleFamily family) {
    return StateWords::of(family);
}

QString stateName(const Rule& rule, CellState state) {
    return StateWords::of(rule, numberOf(state));
}

QString conversionText(const Conversion& conversion, const Rule& from, const Rule& to) {
    return StateWords::of(conversion, from, to);
}

} // namespace chromalife
