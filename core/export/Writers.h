#pragma once

#include "core/export/Export.h"
#include "core/formats/Output.h"

// The larger writers. Everyone else goes through Export.h.
namespace chromalife {

void exportSvg(Output& out, const Film& film, const ExportOptions& options, const Description& description);
void exportGif(Output& out, const Film& film, const ExportOptions& options);

} // namespace chromalife
