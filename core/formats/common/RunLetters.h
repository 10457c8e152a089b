#pragma once

#include <string_view>

namespace chromalife {

/// States 1 to 24 are A to X. Each prefix adds 24 more than the one before.
constexpr int statesPerPrefix = 24;

/// How a format spells run-length encoded cells.
struct RunLetters {
    std::string_view prefixes;
    std::string_view lineStart;
    std::string_view end;
    bool hasTwoStateLetters = false; ///< Whether a rule of two states is written in b and o.
};

constexpr RunLetters rleLetters{"pqrstuvwxyz", "", "!", true};
constexpr RunLetters mcellLetters{"abcdefghij", "#L ", ""};

} // namespace chromalife
