#pragma once

#include "core/base/Error.h"
#include "core/rules/Grid.h"
#include "core/rules/Rule.h"

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace chromalife {

struct RuleAndGrid {
    Rule rule;
    Grid grid;

    bool operator==(const RuleAndGrid&) const = default;
};

/// Gives the text of every file called `name`.rule, the most preferred first. The name holds no slash, backslash or
/// control character.
using TableFinder = std::function<std::vector<std::string>(std::string_view name)>;

/// Reads a rule of any family in any spelling, or a name, and then any grid suffix, as in "B3/S23:T8,6". The only
/// tables that it knows are the built-in ones.
Result<RuleAndGrid> parseRule(std::string_view text);
/// Prefers the tables that `findTable`, which may be empty, comes up with.
Result<RuleAndGrid> parseRule(std::string_view text, const TableFinder& findTable);

/// Whether this names a rule such as LifeHistory or B36/S23Super, whose further states only mark cells: the odd ones
/// are alive.
bool hasMarkerStates(std::string_view text);

/// The canonical spelling, which Golly shares. A table has only its name.
std::string ruleText(const Rule& rule, const Grid& grid = {});

/// `grid` as `rule` runs on it. Larger than Life takes only the plane and the plain torus, and makes their sides at
/// least twice its range.
Result<Grid> gridFor(const Rule& rule, const Grid& grid);

struct NamedRule {
    std::string_view name;
    Rule rule;
};

/// Well-known plain rules, Life first.
std::span<const NamedRule> namedRules();
/// Those, and then well-known rules of every other family.
std::span<const NamedRule> presetRules();

} // namespace chromalife
