#pragma once

#include "core/analysis/Analysis.h"

namespace chromalife {

/// What a run does to the still lifes and oscillators that stand apart at its start. Each entry's cells are those at
/// the start. Objects that nothing touches are in no list.
struct Reaction {
    Census destroyed;
    Census restored; ///< Disturbed, and whole for good from `restoredAt` on.
    Generation restoredAt;
    Census
        restoredEachTime; ///< Disturbed in every period of a gun or an oscillator of which they were no part at first.

    bool isEmpty() const { return destroyed.empty() && restored.empty() && restoredEachTime.empty(); }
};

/// `fate` is the world's analysis. Nothing is found unless it dies, settles or is a gun or a puffer. A run too long to
/// watch cell by cell tells only what is destroyed.
Reaction reactionOf(const World& world, const Analysis& fate, const AnalysisLimits& limits = {}, const Job& job = {});

/// Every place that changes up to the generation of `fate`. Empty if that is too much work.
Board envelopeOf(const World& world, const Analysis& fate, const AnalysisLimits& limits = {}, const Job& job = {});

} // namespace chromalife
