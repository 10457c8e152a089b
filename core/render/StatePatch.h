#pragma once

#include "core/render/PatchKernel.h"

namespace chromalife {

/// Whether `style` draws some cell of the node other than plainly in its own color.
bool needsStateColors(const Node& node, const Style& style);

/// Like drawPatch, in the style's state colors. A block shows its lowest state, so that live cells are not lost among
/// their trails.
void drawStatePatch(const Node& node, const Style& style, Patch& patch);

} // namespace chromalife
