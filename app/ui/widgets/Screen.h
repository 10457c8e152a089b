#pragma once

#include <QScreen>
#include <QWidget>

namespace chromalife {

/// Gives a window the wanted size, or as much of it as its screen has room for.
inline void resizeWithinScreen(QWidget& window, QSize wanted) {
    constexpr QSize frame{4, 32};
    window.resize(wanted.boundedTo(window.screen()->availableSize() - frame));
}

} // namespace chromalife
