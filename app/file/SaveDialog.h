#pragma once

#include <QDialog>
#include <QFileDialog>

#include "app/common/files/FilePath.h"
#include "core/formats/Formats.h"

namespace chromalife {

class Document;

/// A pattern format, or none for a project.
using FileKind = std::optional<Format>;

struct SaveTarget {
    FilePath path;
    std::optional<FileType> type; ///< Empty for a project.
};

/// The document's own file, or else its title in the folder last used. Without an extension.
FilePath suggestedStem(const Document& document);

/// `stem` with the usual extension of that kind.
FilePath pathOfKind(const FilePath& stem, FileKind kind);

/// Chooses a file and its kind. A known extension decides the kind; any other name gets the chosen one's extension.
class SaveDialog : public QFileDialog {
    Q_OBJECT

public:
    /// The first of `kinds` is chosen at the start, and a kind that comes earlier wins an extension that several share.
    SaveDialog(const QString& title, FilePath suggested, std::vector<FileKind> kinds, QWidget* parent);

    /// Does not ask before replacing a file; mayReplace() does.
    std::optional<SaveTarget> choose();

private:
    SaveTarget target() const;
    FilePath typedPath() const;

    FilePath m_suggested;
    std::vector<FileKind> m_kinds;
};

/// True if there is no such file, or the user says so, which is not the default answer.
bool mayReplace(const FilePath& path, QWidget* parent);

} // namespace chromalife
