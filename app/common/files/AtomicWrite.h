#pragma once

#include "core/base/Error.h"

#include <QString>

#include <functional>
#include <ostream>

namespace chromalife {

/// Replaces the file with what `write` puts out, or leaves it as it was if `write` or the disk fails. A device or pipe
/// is written to, and not replaced.
Result<void> writeAtomically(const QString& path, const std::function<Result<void>(std::ostream&)>& write);

bool isDeviceOrPipe(const QString& path);

} // namespace chromalife
