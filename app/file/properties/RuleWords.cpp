#include "app/file/properties/RuleWords.h"

#include "app/common/text/ErrorText.h"
#include "app/common/text/Numbers.h"
#include "app/common/text/StateText.h"
#include "app/ui/jobs/Progress.h"
#include "core/rules/RangeRule.h"
#include "core/rules/RuleText.h"

#include <QApplication>
#include <QStringList>

namespace chromalife {
namespace {

class RuleWords {
    Q_DECLARE_TR_FUNCTIONS(RuleWords)

public:
    static QString nameOf(RuleGroup group);
    static QString explanationOf(RuleGroup group);
    static QString explanationOf(const Rule& rule);

private:
    static QString conditionsOf(const Rule& rule);
};

QString RuleWords::nameOf(RuleGroup group) {
    switch (group) {
    case RuleGroup::LifeLike: return familyName(RuleFamily::LifeLike);
    case RuleGroup::Generations: return familyName(RuleFamily::Generations);
    case RuleGroup::LargerThanLife: return familyName(RuleFamily::LargerThanLife);
    case RuleGroup::Marks: return tr("Trails and marks");
    case RuleGroup::B0: return tr("Birth from nothing");
    case RuleGroup::Tables: break;
    }
    return tr("Rule tables");
}

QString RuleWords::explanationOf(RuleGroup group) {
    switch (group) {
    case RuleGroup::LifeLike:
        return tr("Each cell is alive or dead. How many of its eight neighbors are alive decides whether it is born, "
                  "survives or dies.");
    case RuleGroup::Generations:
        return tr("A cell that does not survive fades over several generations, and nothing is born in its place "
                  "until it is gone. That makes sparks and waves.");
    case RuleGroup::LargerThanLife:
        return tr("A cell counts neighbors from farther away, so that shapes are soft and round, like microbes.");
    case RuleGroup::Marks:
        return tr("Life with notes on the board: trails where cells have been, marked cells and walls. People use "
                  "these rules to build and explain patterns.");
    case RuleGroup::B0:
        return tr("In these rules, called B0, cells are born without any neighbor, so all of empty space comes alive. "
                  "The board shows the cells that differ from it.");
    case RuleGroup::Tables: break;
    }
    return tr("A table gives each state its own behavior, such as wires or ants. To add one, put its .rule file into "
              "your rules folder.");
}

QString RuleWords::conditionsOf(const Rule& rule) {
    const std::optional<CountsText> counts = countsText(rule);
    if (!counts) {
        return tr("In this rule it matters how the neighbors are arranged.");
    }
    if (const RangeRule* range = rule.rangeRule()) {
        return tr("Live cells within a range of %1 for a birth: %2. For survival: %3.")
            .arg(localized(range->radius), counts->birth, counts->survival);
    }
    return tr("Live neighbors for a birth: %1. For survival: %2.").arg(counts->birth, counts->survival);
}

QString RuleWords::explanationOf(const Rule& rule) {
    if (rule.ruleTable()) {
        return tr("A table says what becomes of each of its %1 states.").arg(rule.stateCount());
    }
    QStringList sentences{conditionsOf(rule)};
    if (rule.family() == RuleFamily::Investigator) {
        sentences << tr("Further states are fixed cells that kill, help or give birth to their neighbors.");
    } else if (rule.hasMarks()) {
        sentences << tr("Cells leave trails, and can be marked or walled in.");
    } else if (rule.stateCount() > 2) {
        sentences << tr("Generations for which a dying cell lingers: %1.").arg(rule.stateCount() - 2);
    }
    if (rule.hasB0()) {
        sentences << tr("Empty space comes alive (B0), so the board shows the cells that differ from it.");
    }
    return sentences.join(u' ');
}

} // namespace

RuleGroup groupOf(const Rule& rule) {
    if (!rule.hasBase()) {
        return rule.ruleTable() ? RuleGroup::Tables : RuleGroup::LargerThanLife;
    }
    if (rule.family() != RuleFamily::LifeLike) {
        return rule.hasMarks() ? RuleGroup::Marks : RuleGroup::Generations;
    }
    return rule.hasB0() ? RuleGroup::B0 : RuleGroup::LifeLike;
}

QString groupName(RuleGroup group) {
    return RuleWords::nameOf(group);
}

QString groupExplanation(RuleGroup group) {
    return RuleWords::explanationOf(group);
}

QString ruleTitle(const Rule& rule) {
    const std::span<const NamedRule> presets = presetRules();
    const auto named = std::ranges::find(presets, rule, &NamedRule::rule);
    return named == presets.end() ? familyName(rule.family()) : QString::fromUtf8(named->name);
}

QString ruleExplanation(const Rule& rule) {
    return RuleWords::explanationOf(rule);
}

QString ruleChangeText(const World& world, const Rule& rule) {
    QString text;
    const auto describe = [&](const Job& /*job*/) {
        text = conversionText(converted(world.board, world.rule, rule), world.rule, rule);
    };
    if (rule != world.rule &&
        !waitWithProgress(QApplication::activeWindow(), RuleWords::tr("Checking the cells…"), describe)) {
        return errorText(Error{ErrorKind::OutOfMemory});
    }
    return text;
}

} // namespace chromalife
