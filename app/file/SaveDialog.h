#pragma once

#include <QDialog>
#include <QFileDialog>

#include "core/formats/Formats.h"

namespace chromalife {

/// `path` with the usual extension of `format` in place of another format's.
QString withExtension(const QString& path, Format format);

/// Chooses a file and its format. A known extension decides the format; any other name gets the chosen one's.
class SaveDialog : public QFileDialog {
    Q_OBJECT

public:
    SaveDialog(const QString& suggestedPath, Format format, QWidget* parent);

    /// Also asks before replacing a file that the added extension leads to.
    int exec() override;

    QString path() const;
    /// Among formats that share the name's extension: the chosen one, or else that of the document's own file.
    chromalife::FileType fileType(std::optional<Format> own) const;

private:
    Format chosenFormat() const;

    std::vector<Format> m_formats;
};

} // namespace chromalife
