#pragma once

#include "core/history/Replayer.h"

#include <QString>

// Generations in the user's language.
namespace chromalife {

/// `number` is not negative.
QString superscript(int number);
QString settlingText(const Settling& settling, const Mutation& mutation);

} // namespace chromalife
