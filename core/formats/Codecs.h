#pragma once

#include "core/formats/Formats.h"
#include "core/formats/Output.h"

// The reader and the writer of each format. Everyone else goes through Formats.h.
namespace chromalife {

struct Source {
    std::string_view content; ///< Unpacked, and for a text format made plain.
    const ReadOptions& options;
    const Job& job;
};

Result<Reading> readRle(const Source& source);
Result<Reading> readMacrocell(const Source& source);
Result<Reading> readPlaintext(const Source& source);
/// Reads Life 1.05 and 1.06.
Result<Reading> readLife(const Source& source);
/// Reads 0s and 1s with any separator.
Result<Reading> readDigits(const Source& source);
Result<Reading> readMCell(const Source& source);
Result<Reading> readApgcode(const Source& source);
Result<Reading> readPng(const Source& source);
Result<Reading> readPpm(const Source& source);
Result<Reading> readBmp(const Source& source);

void writeRle(Output& out, const Pattern& pattern);
void writePosting(Output& out, const Pattern& pattern);
void writeMacrocell(Output& out, const Pattern& pattern);
void writePlaintext(Output& out, const Pattern& pattern);
void writeLife105(Output& out, const Pattern& pattern);
void writeLife106(Output& out, const Pattern& pattern);
void writeDigits(Output& out, const Pattern& pattern);
void writeSpacedDigits(Output& out, const Pattern& pattern);
void writeCsv(Output& out, const Pattern& pattern);
void writeSemicolonCsv(Output& out, const Pattern& pattern);
void writePng(Output& out, const Pattern& pattern);
void writePpm(Output& out, const Pattern& pattern);
void writeBmp(Output& out, const Pattern& pattern);

} // namespace chromalife
