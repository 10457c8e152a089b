#pragma once

#include "core/board/Geometry.h"

#include <string>
#include <vector>

namespace chromalife {

/// Text pinned to a place on a board.
struct Label {
    static constexpr int fractionsPerCell = 1'000'000;

    Point place;      ///< The cell on which the text is centered.
    std::string text; ///< Plain text in UTF-8, with \n between its lines.

    // The rest comes from LifeViewer scripts, and is kept so that they can be written back.

    Point fraction = {};   ///< A further offset to the right and down, each from 0 to fractionsPerCell - 1.
    double zoom = 8;       ///< At which LifeViewer shows the text in its usual size.
    bool isFixed = false;  ///< Whether LifeViewer holds it still while the view follows the pattern.
    int settingsAfter = 0; ///< How many commands that style labels follow it in the script.

    double x() const { return static_cast<double>(place.x) + static_cast<double>(fraction.x) / fractionsPerCell; }
    double y() const { return static_cast<double>(place.y) + static_cast<double>(fraction.y) / fractionsPerCell; }

    bool operator==(const Label&) const = default;
};

using Labels = std::vector<Label>;

} // namespace chromalife
