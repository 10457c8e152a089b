#pragma once

#include "core/formats/Pattern.h"

// Labels as the commands `LABEL x y zoom "text"` of a LifeViewer script, which stands between [[ and ]] in a pattern's
// comments. In a script, places count from `origin`.
namespace chromalife {

/// Removes the commands from the comments, and leaves the rest of the script as it is.
Labels takeLabelCommands(std::vector<std::string>& comments, Point origin);

/// Puts each label back among the commands that style it.
Description withLabelCommands(Description description, const Labels& labels, Point origin);

} // namespace chromalife
