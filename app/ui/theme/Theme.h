#pragma once

#include <QPalette>

namespace chromalife {

enum class Theme { System, Light, Dark };

/// The one widget style in which both themes work everywhere. Call it before any widget is made.
void applyStyle();
void applyTheme(Theme theme);

/// For text that reports a mistake.
QColor problemColor(const QPalette& palette);

} // namespace chromalife
