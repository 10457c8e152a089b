#pragma once

#include "app/playback/chart/Curve.h"

#include <QImage>

namespace chromalife {

/// The mix of hues across `range`, stacked in each column; transparent where nothing lived or nothing was seen.
QImage hueStrip(const SpanRuns& runs, const GenerationRange& range, QSize size);

} // namespace chromalife
