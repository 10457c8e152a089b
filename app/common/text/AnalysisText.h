#pragma once

#include "core/analysis/report/Reaction.h"
#include "core/analysis/report/Statistics.h"

#include <QString>

// What an analysis found, as plain text in the user's language.
namespace chromalife {

/// The name or description of a built-in pattern, from its English. `./run translate` collects these from patterns/.
QString libraryText(const std::string& english);

/// In terms of the speed of light, such as "c/4 diagonal" or "(2,1)c/6 oblique".
QString speedText(const Motion& motion);
/// Such as "Oscillator, period 3" or "Dies at generation 130".
QString behaviorText(const Analysis& analysis);
/// Such as "Still life" or "Spaceship, period 4, c/4 diagonal", without a direction.
QString motionText(const Motion& motion);

/// Its name, or else a few words on what it is.
QString objectText(const CensusEntry& entry);
/// Such as "2 blocks, 1 glider". The entries after the first `maxEntries` are summed up.
QString censusText(const Census& census, std::size_t maxEntries = 1000);
/// `verdict`, and what becomes of the objects that were there, such as "Gun, period 30; destroys 1 eater".
QString withReactionText(QString verdict, const Reaction& reaction, std::size_t maxEntries = 3);
/// One or two lines.
QString statisticsText(const ObjectStatistics& statistics);
/// Why an analysis lists no objects, as a sentence.
QString noCensusText(const Analysis& analysis);
/// Such as "2 blocks, 1 glider; settles at 54".
QString outcomeText(const Analysis& analysis, std::size_t maxEntries = 1000);

} // namespace chromalife
