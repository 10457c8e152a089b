#pragma once

#include "app/canvas/Palettes.h"

#include <tl/expected.hpp>

// Each error is a sentence for the user, in plain text.
namespace chromalife {

/// Reads a GIMP palette (.gpl), a list of hexadecimal colors (.hex), or the main colors of a picture. Black and
/// repeated colors are left out.
tl::expected<OwnPalette, QString> readPalette(const QString& path);

/// The palettes in the user's folder, by name. Each is a .gpl file.
std::vector<OwnPalette> keptPalettes();

/// Writes it to its path, or else to a new file in that folder, and gives it back with its path.
tl::expected<OwnPalette, QString> keepPalette(OwnPalette palette);

} // namespace chromalife
