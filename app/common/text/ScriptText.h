#pragma once

#include "core/script/Host.h"

#include <QString>

// What scripts are asked about and refused, in the user's language, as plain text.
namespace chromalife {

QString obstacleText(script::Obstacle obstacle);
/// A sentence that starts "The script wants to".
QString requestText(const script::Request& request);
QString denialText(const script::Request& request);

/// A script's own text, which may be any bytes, with a stand-in for each control character but tabs and line breaks.
QString scriptOutputText(std::string_view bytes);

} // namespace chromalife
