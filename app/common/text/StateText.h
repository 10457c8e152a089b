#pragma once

#include "core/rules/Conversion.h"

#include <QString>

// Rule families and their states in the user's language.
namespace chromalife {

QString familyName(RuleFamily family);

/// Such as “Alive”, “Trail” or “State 5”. A table's own names are users' text, to be shown as plain text.
QString stateName(const Rule& rule, CellState state);

/// What becomes of the cells that cannot stay as they are, in a few sentences of plain text. Empty if there are none.
QString conversionText(const Conversion& conversion, const Rule& from, const Rule& to);

} // namespace chromalife
