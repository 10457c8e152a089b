#pragma once

#include <QString>

#include "core/rules/World.h"

// Rules explained for a newcomer, in plain text.
namespace chromalife {

/// The families as the gallery lists them.
enum class RuleGroup { LifeLike, Generations, LargerThanLife, Marks, B0, Tables };

RuleGroup groupOf(const Rule& rule);
QString groupName(RuleGroup group);
QString groupExplanation(RuleGroup group);

/// Its well-known name, or else its family's.
QString ruleTitle(const Rule& rule);
QString ruleExplanation(const Rule& rule);
/// What becomes of the world's cells under another rule. Empty if they all stay as they are.
QString ruleChangeText(const World& world, const Rule& rule);

} // namespace chromalife
