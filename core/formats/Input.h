#pragma once

#include "core/formats/Formats.h"

namespace chromalife {

/// The rest of the stream, up to the limit on a file's size.
Result<std::string> contentOf(std::istream& in, const Job& job = {});

/// As readPattern, but it refuses a further archive.
Result<Reading> readArchived(std::string_view content, const ReadOptions& options, const Job& job);

} // namespace chromalife
