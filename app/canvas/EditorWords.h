#pragma once

#include <QStringList>

// The names of the editor's choices, each list in the order of its enumeration.
namespace chromalife {

QStringList symmetryNames();
QStringList pasteModeNames();

} // namespace chromalife
