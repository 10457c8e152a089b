#pragma once

#include "core/export/Export.h"

#include <QString>

// What both programs say about an export, as plain text in the user's language.
namespace chromalife {

/// Why the format cannot be written, here or with these options, and what to do about it; empty if it can.
std::optional<QString> formatProblemText(const ExportOptions& options);

/// Why an export is too large and what to do about it; empty if it is not.
std::optional<QString> excessText(const Film& film, const ExportOptions& options);

/// Why an export shows no cell; empty if it shows one.
std::optional<QString> blankText(const Film& film);

/// Like errorText(), for an error in writing an export.
QString exportErrorText(const Error& error, const QString& fileName);

} // namespace chromalife
