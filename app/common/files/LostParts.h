#pragma once

#include "core/formats/Formats.h"

#include <QStringList>

// What a pattern file cannot hold, as short phrases in the user's language, such as "the bookmarks".
namespace chromalife {

class Project;

/// What no pattern format holds of a project.
QStringList lostParts(const Project& project);
QStringList lostParts(const Pattern& pattern, Format format);
QStringList lostParts(const std::vector<Loss>& losses);

/// One to a line.
QString bulleted(const QStringList& parts);

} // namespace chromalife
