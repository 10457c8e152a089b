#pragma once

#include "core/formats/Formats.h"

namespace chromalife::script {

/// The box that Golly sees around a pattern that was read from `text`: that of an RLE header, with its empty borders,
/// or else the cells' own.
Rect frameOf(std::string_view text, const World& world, std::optional<Format> format);

} // namespace chromalife::script
