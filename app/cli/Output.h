#pragma once

#include "app/cli/Input.h"

// What commands write. A path of "-" is standard output, and each function prints its own failures and warnings.
namespace chromalife::cli {

bool isStandardStream(const FilePath& path);

/// Whether writing to one would replace the other, even if neither exists yet.
bool isSameFile(const FilePath& path, const FilePath& other);

/// The option -o, which takes only names that say a format.
Argument outputFile(FilePath& target);

/// Lets long work fail before it starts, and changes nothing.
[[nodiscard]] bool checkWritable(const FilePath& path);

/// Refuses a path that is the input's own, if the input has anything that would not be written back.
[[nodiscard]] bool checkKeepsInput(const FilePath& path, const Input& input);

/// Whether a file is there that holds a pattern or a project, or is named like one.
bool holdsPattern(const FilePath& path);

/// A project gets all of `content`. Any other format gets the board as shown, with a warning for each part that it
/// cannot hold; of the formats with one extension, `preferred` is taken.
[[nodiscard]] bool writeOutput(const FilePath& path, const SavedProject& content, QStringList& warnings,
                               std::optional<Format> preferred = {});

Result<void> writeFileOrStandardOutput(const FilePath& path, const std::function<Result<void>(std::ostream&)>& write);

} // namespace chromalife::cli
