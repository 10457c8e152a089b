#pragma once

#include "core/formats/Descriptor.h"

namespace chromalife {

Match recognizeRle(const Sample& sample);
Result<Reading> readRle(const Source& source);
/// What postingText() describes.
void writePosting(Output& out, const Pattern& pattern);

} // namespace chromalife
