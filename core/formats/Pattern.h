#pragma once

#include "core/board/Label.h"
#include "core/rules/World.h"

#include <string>
#include <vector>

namespace chromalife {

/// What people wrote about a pattern: plain text in UTF-8.
struct Description {
    std::string name;
    std::string author;
    std::vector<std::string> comments; ///< One entry a line.

    bool operator==(const Description&) const = default;
};

/// What a pattern file holds.
struct Pattern {
    World world;
    Description description;
    Labels labels = {};

    bool operator==(const Pattern&) const = default;
};

} // namespace chromalife
