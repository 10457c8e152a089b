#pragma once

#include "core/history/Series.h"

#include <iosfwd>

namespace chromalife {

/// One row for each span. If each is a single generation the columns are generation, population, births and deaths;
/// otherwise each of those is a pair, its first or least and its last or most. What is not known is left empty.
void writeCsv(std::ostream& out, const Series& series);

// The same table with single generations, written as a run goes.
void writeCsvHeader(std::ostream& out);
void writeCsvRow(std::ostream& out, const StepReport& report);

} // namespace chromalife
