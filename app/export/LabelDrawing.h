#pragma once

#include "core/export/ExportOptions.h"

namespace chromalife {

/// `options` with these labels, drawn as the editor draws them.
ExportOptions withLabels(ExportOptions options, const Labels& labels);

} // namespace chromalife
