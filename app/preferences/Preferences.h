#pragma once

#include "app/ui/theme/Theme.h"
#include "core/base/Quantities.h"

#include <QString>

namespace chromalife {

/// The choices that apply to the whole program, as kept in the settings.
struct Preferences {
    static constexpr int leastMegabytes = 64;
    static constexpr int mostMegabytes = 1 << 22;

    Theme theme = Theme::System;
    QString language; ///< Such as "de"; empty follows the system.
    Bytes memory = megabytes(2048);

    /// A value that is damaged, or that only a newer version knows, counts as the default.
    static Preferences load();
    /// Writes only what differs from load(), so that such a value stays until the user chooses another.
    void save() const;
};

/// Names the program for QSettings and QStandardPaths, and records the version of the settings.
void setUpApplication();

} // namespace chromalife
