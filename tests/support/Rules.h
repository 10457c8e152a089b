#pragma once

#include "core/base/Random.h"
#include "core/rules/World.h"

#include <array>
#include <string>
#include <string_view>

// Rules and worlds of every family.
namespace chromalife::test {

inline constexpr std::array allFamilies{RuleFamily::LifeLike, RuleFamily::Generations,  RuleFamily::History,
                                        RuleFamily::Super,    RuleFamily::Investigator, RuleFamily::LargerThanLife,
                                        RuleFamily::Table};

/// Throws if the text is no rule.
Rule ruleOf(std::string_view text);
/// `cells` under a rule that may end in a grid.
World worldOf(Board cells, std::string_view ruleAndGrid);

/// Rows joined by '/', in which '.' is state 0 and A to Z are the states 1 to 26. All cells are white.
Board statesOf(std::string_view picture, Point topLeft = {});
/// The cells' box in the notation of statesOf.
std::string statePictureOf(const Board& board);

/// Any neighborhood and notation, with a range of up to 4 (8 across for triangles). A Life-like rule has no B0. Some of
/// the rules with marks and some of Larger than Life do.
Rule randomRule(Random& random, RuleFamily family);
/// A Life-like rule with B0, which alternates half of the time.
Rule randomB0Rule(Random& random);
Rule anyRandomRule(Random& random);
/// A .rule file called Random, with variables and any neighborhood and symmetry.
std::string randomTableText(Random& random);

/// Cells in all states of the rule, mostly in state 1, and colored as by randomBoard where the rule allows.
Board randomStates(Random& random, const Rule& rule, const Rect& area, double density, int colorCount = 0);
/// A soup of up to 30 by 30 cells across a corner of four tiles, on any grid that the rule allows, at an even or an
/// odd generation, and now and then with mutation.
World randomWorld(Random& random, const Rule& rule);

} // namespace chromalife::test
