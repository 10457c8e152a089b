#pragma once

#include "core/analysis/homework/ProgramCheck.h"

#include <QString>

// The check of a student's program in the user's language, as plain text.
namespace chromalife {

QString checkProblemText(CheckProblem problem, const ProgramLog& log);

/// Whether the boards are right, and how many were checked.
QString checkSummaryText(const ProgramCheck& check, const ProgramLog& log);
/// What the mistake is and how to mend it; empty if nothing is wrong.
QString mistakeText(const ProgramCheck& check);

/// Such as "Generation 1, row 0, column 4".
QString wrongPlaceText(const WrongCell& cell);
/// What it should have become and why, and what was printed.
QString wrongCellText(const WrongCell& cell, bool hasColors);
QString possibleMutationText(const WrongCell& cell);

} // namespace chromalife
