#pragma once

#include <QIcon>

namespace chromalife {

/// The icon `resources/icons/NAME.svg`, drawn in the text color of the theme that is current when it is painted.
QIcon themedIcon(const QString& name);

} // namespace chromalife
