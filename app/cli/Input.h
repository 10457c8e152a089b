#pragma once

#include "app/cli/BoardOptions.h"
#include "app/cli/Command.h"
#include "app/common/files/DocumentFile.h"

namespace chromalife::cli {

/// What a command works on: its FILE, with the board options applied at the cursor.
struct Input {
    FilePath path;
    OpenedFile file;
    bool optionsLoseCells = false; ///< Or their states or colors.
    QStringList warnings;          ///< They have been printed.

    ProjectState& state() { return file.content.state; }
    const ProjectState& state() const { return file.content.state; }
    /// What to call it in a message.
    QString name() const;
    /// Whether writing to `other` would replace it.
    bool isReplacedBy(const FilePath& other) const;
};

/// Names the option that makes the other choice, where there is one.
QString warningTextWithAdvice(const Warning& warning, const QString& fileName);

/// Prints its own failures and warnings. It fails rather than take more memory than `budget`.
tl::expected<Input, ExitStatus> readInput(const FilePath& path, const BoardOptions& options,
                                          std::optional<Bytes> budget = {});

/// The generation `steps` after the input's cursor. Complains if there is none.
std::optional<Generation> generationAfter(const Input& input, Steps steps);

/// Complains if an advance fell short.
[[nodiscard]] bool checkReached(const Input& input, AdvanceEnd end, Generation reached);

} // namespace chromalife::cli
