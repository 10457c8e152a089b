#pragma once

#include "core/formats/Formats.h"

#include <QString>

// The words for what core reports, in the user's language. All of it is plain text, and may quote the user's file.
namespace chromalife {

/// The cause as whole sentences, after the file's name and the line where they are known.
QString errorText(const Error& error, const QString& fileName = {});
QString warningText(const Warning& warning, const QString& fileName = {});

/// Such as "Macrocell", for a list of file types.
QString formatName(Format format);
/// A sentence, such as "The colors will be lost."
QString lossText(Loss loss);

/// `text` with a visible stand-in for each control character, so that it cannot steer a terminal or hide other text.
QString printable(const QString& text);

} // namespace chromalife
