#pragma once

#include "core/analysis/circuits/Signal.h"
#include "core/base/Job.h"
#include "core/rules/World.h"

#include <optional>
#include <vector>

namespace chromalife {

/// Its times count from the time 0 of the input that causes it.
struct PartOutput {
    Signal signal;
    Steps appears = 0;
    int input = 0; ///< Which of the inputs of a cycle causes it, from 0.
    /// When a Herschel must be taken away, since it would wreck the part if no other took it in.
    Steps taken = 0;
};

/// Still lifes or oscillators that take in a signal and recover. All of it is found by running them.
struct Part {
    Rule rule;
    Board catalyst; ///< At time 0, in its colors.
    Steps period = 1;
    Signal input;
    Steps contact = 0;      ///< The last time at which a ship is undisturbed, or the time of another signal.
    int inputsPerCycle = 1; ///< How many signals bring it back to how it was.
    std::vector<PartOutput> outputs;
    Steps recovered = 0;      ///< From then on, there is only the catalyst and the ships that leave it.
    Steps cleared = 0;        ///< By then, the ships are past the catalyst.
    analysis::Cells envelope; ///< Each place that has a cell between the contact and the recovery.

    Steps delayOf(const PartOutput& output) const { return output.appears - contact; }
    /// Turned about the cell (0,0), and then moved.
    [[nodiscard]] Part placed(Orientation turn, Point offset) const;
};

/// Tells a catalyst from the sample signal on its way in. Still lifes without one are tried with a glider on every
/// lane. Empty if the cells are no part, or more than 2,000, or if it is canceled.
std::optional<Part> partOf(const World& world, const Job& job = {});

/// The least spacing of inputs that works along with all wider ones. It is a multiple of the part's period. Empty if
/// no stream can reach the part, or if it is canceled.
std::optional<Steps> repeatTimeOf(const Part& part, const Job& job = {});

/// Whether both recover if `second` takes in the Herschel that `first` gives off. Both must be in their places.
bool workTogether(const Part& first, const Part& second);
/// Whether a part recovers from a Herschel that is just there, and did not grow from the usual forerunners.
bool takesBareHerschel(const Part& part);

} // namespace chromalife
