#pragma once

#include <QString>

namespace chromalife {

/// Which panels show, and how large they are.
struct Layout {
    bool showsSidePanel = true;
    bool isSidePanelOnLeft = false;
    int sidePanelWidth = 0; ///< 0 is as narrow as it can be.
    bool showsColors = true;
    QString panel = "library"; ///< The object name of the one below the colors.
    bool showsChart = true;
    int chartHeight = 0; ///< 0 is the slim strip.

    /// Also reads the arrangement of docks that release 1.0 stored.
    static Layout load();
    void save() const;

    bool operator==(const Layout&) const = default;
};

} // namespace chromalife
