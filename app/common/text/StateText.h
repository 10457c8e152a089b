#pragma once

#include "core/rules/Conversion.h"

#include <QString>

// Rule families and their states in the user's language.
namespace chromalife {

QString familyName(RuleFamily family);

/// Such as “Alive”, “Trail” or “State 5”. A table's own names are users' text, to be shown as plain text.
QString stateName(const Rule& rule, CellState state);

/// Lists of neighbor counts, such as “2, 3”, “34 to 45” or “never”.
struct CountsText {
    QString birth;
    QString survival;
};

/// Empty for a table, and where it matters how the neighbors are arranged.
std::optional<CountsText> countsText(const Rule& rule);

/// What becomes of the cells that cannot stay as they are, in a few sentences of plain text. Empty if there are none.
QString conversionText(const Conversion& conversion, const Rule& from, const Rule& to);

} // namespace chromalife
