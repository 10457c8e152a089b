#pragma once

#include "core/export/Export.h"

namespace chromalife {

/// The options of the last export, or else the usual ones.
ExportOptions rememberedExportOptions();
void rememberExportOptions(const ExportOptions& options);

/// Whether the last export of a board with labels showed them; true at first.
bool exportsLabels();
void setExportsLabels(bool isWanted);

} // namespace chromalife
