#pragma once

#include "app/common/files/FilePath.h"
#include "core/base/Error.h"

#include <functional>
#include <ostream>

namespace chromalife {

/// Replaces the file with what `write` puts out, or leaves it as it was if `write` or the disk fails, or the process
/// is killed. A link stays a link. A device or pipe is written to, and not replaced.
Result<void> writeAtomically(const FilePath& path, const std::function<Result<void>(std::ostream&)>& write);

bool isDeviceOrPipe(const FilePath& path);

} // namespace chromalife
