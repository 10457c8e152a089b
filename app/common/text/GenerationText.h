#pragma once

#include "core/base/Quantities.h"

#include <QString>
#include <tl/expected.hpp>

#include <optional>

namespace chromalife {

enum class GenerationProblem { NotANumber, NotWhole, TooLarge };

/// Reads "437", "1,000", "1e6", "2.5e3" or "2^20", exactly. With a sign before it, it counts from `current`.
tl::expected<Generation, GenerationProblem> parseGeneration(const QString& text, Generation current);

/// A number of generations in the same forms. Empty if it is negative or no such number.
std::optional<Steps> parseSteps(const QString& text);

} // namespace chromalife
