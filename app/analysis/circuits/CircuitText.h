#pragma once

#include "core/analysis/circuits/Lanes.h"
#include "core/analysis/circuits/Snap.h"
#include "core/analysis/circuits/TimeShift.h"

#include <QCoreApplication>
#include <QStringList>

namespace chromalife {

/// What the circuit tools found, as plain text.
class CircuitText {
    Q_DECLARE_TR_FUNCTIONS(CircuitText)

public:
    static QString ofFlight(const Flight& flight);
    /// A line for each of one or two ships, and one for how they relate.
    static QStringList ofFlights(const std::vector<Flight>& flights);
    static QStringList ofPart(const Part& part, std::optional<Steps> repeatTime);
    static QStringList ofOutputs(const SignalMap& outputs);
    static QStringList warningsOf(const Snap& snap, std::optional<Steps> repeatTime);
    /// Empty if there is nothing to tell.
    static QString ofProblem(const TimeShift& shift);

private:
    static QString ofHeading(Point heading);
    static QString ofKind(SignalKind kind);
    static QString ofSignal(const Signal& signal);
};

} // namespace chromalife
