#pragma once

#include "core/base/Job.h"
#include "core/solver/Problem.h"

#include <tl/expected.hpp>

#include <chrono>

namespace chromalife::solver {

enum class Outcome {
    Found,
    None, ///< Proved, within the problem's bounds.
    // The others leave it unknown.
    Stopped, ///< By the job or the time limit.
    OutOfMemory,
    FailedCheck, ///< The engine did not confirm the pattern, which is a fault of this program.
};

struct Answer {
    Outcome outcome = Outcome::None;
    /// Generation 0 of what was found, in place and in color. The engine has confirmed it.
    Board pattern;
};

/// How the rule is stated to the SAT solver. All give the same outcomes. The last two need a rule that
/// counts the eight neighbors, and are Table for any other.
enum class Encoding {
    Naive,   ///< One clause for each neighborhood.
    Table,   ///< Those clauses, merged into as few and as short ones as will do.
    Total,   ///< Adds up all eight neighbors in a tree, whose lower parts neighboring cells share.
    Partial, ///< Has only the shared sums, and states the rule over them and the remaining neighbors.
};

struct SearchOptions {
    Bytes memory = megabytes(2048);
    std::optional<std::chrono::duration<double>> timeLimit;
    Encoding encoding = Encoding::Partial;
};

/// Returns within milliseconds of being stopped. The pattern is none of `earlier`, even moved, turned or in another
/// phase, nor a spaceship with one of them flying beside it.
tl::expected<Answer, Refusal> find(const Problem& problem, const Job& job = {}, const SearchOptions& options = {},
                                   const std::vector<Board>& earlier = {});

/// Improves on `found`, a pattern that find() gave, until it is stopped or has proved that none has fewer cells in
/// generation 0. The answer holds the best pattern in any case, and its outcome is Found only with that proof.
/// `onBetter` is called on this thread.
Answer findFewest(const Problem& problem, const Board& found, const Job& job = {}, const SearchOptions& options = {},
                  const std::function<void(const Board&)>& onBetter = {});

} // namespace chromalife::solver
