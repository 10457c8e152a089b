#pragma once

#include "core/history/Replayer.h"
#include "core/project/Project.h"

#include <QString>

// Generations, branches and edits in the user's language.
namespace chromalife {

/// `number` is not negative.
QString superscript(int number);
QString settlingText(const Settling& settling, const Mutation& mutation);

/// Plain text.
QString branchName(const Branch& branch);
/// What an edit does, such as "5 drawn, 2 erased".
QString editText(const Edit& edit);

} // namespace chromalife
