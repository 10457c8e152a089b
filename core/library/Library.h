#pragma once

#include "core/formats/Pattern.h"

#include <optional>
#include <span>
#include <string_view>

// The patterns that come with the programs. None is read until it is asked for, from any thread.
namespace chromalife {

enum class PatternKind {
    Showpiece,
    StillLife,
    Oscillator,
    Spaceship,
    Gun,
    Puffer,
    Methuselah,
    Growth,
    Circuit,
    OtherRule
};

/// What a pattern's file claims, in comment lines such as "Period: 30".
struct PatternFacts {
    std::optional<Steps> period;
    std::optional<Point> shift;    ///< In one period.
    std::optional<Steps> lifespan; ///< The generation at which it has died or settled.
    std::string apgcode;
};

struct LibraryEntry {
    std::string_view path;
    PatternKind kind = PatternKind::Showpiece;
    Pattern pattern;
    PatternFacts facts;
    std::string summary; ///< The comments that are neither facts nor credits, as one paragraph.
    std::string source;

    /// Whether a pattern of Life with exactly these cells goes by this name.
    bool namesItsShape() const { return kind != PatternKind::Showpiece && kind != PatternKind::OtherRule; }
    /// Whether it is a still life, an oscillator or a spaceship under this rule.
    bool isObjectOf(const Rule& rule) const;
};

/// A few classics first. Then by kind, and within a kind the lowest periods and the smallest first.
std::span<const LibraryEntry> library();

/// What a newcomer sees first.
Pattern welcomePattern();

/// The English name of a still life, oscillator or spaceship of Life, with or without marks. Empty for others, and
/// under other rules.
std::string objectName(std::string_view apgcode, const Rule& rule = {});

} // namespace chromalife
