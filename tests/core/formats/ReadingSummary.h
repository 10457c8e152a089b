#pragma once

#include "core/formats/Formats.h"
#include "core/rules/RuleText.h"
#include "tests/support/Boards.h"

namespace chromalife::test {

/// The cells, the rule with its grid, and how many warnings.
inline std::string summaryOf(const std::string& text, const ReadOptions& options = {}) {
    const Result<Reading> reading = readPattern(text, options);
    if (!reading) {
        return "error " + std::to_string(static_cast<int>(reading.error().kind));
    }
    const World& world = reading->pattern.world;
    return pictureOf(world.board) + ' ' + ruleText(world.rule, world.grid) + ' ' +
           std::to_string(reading->warnings.size());
}

} // namespace chromalife::test
