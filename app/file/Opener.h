#pragma once

#include <QObject>
#include <QPointer>

#include "app/common/files/DocumentFile.h"

class QMimeData;

namespace chromalife {

class DecodedPicture;
class Document;
class Tab;
class Workspace;

/// Opens files and text in tabs. Whatever goes wrong is shown to the user, and the open documents stay as they were.
class Opener : public QObject {
    Q_OBJECT

public:
    /// Makes `window` take dropped files and text.
    Opener(Workspace& workspace, QWidget& window);

    void chooseFiles();
    /// Shows the file's tab if it is open already.
    void openFile(const FilePath& path);
    /// For the tabs of the last run: it asks nothing, and passes over a file that is gone.
    void reopenFile(const FilePath& path);
    /// Makes the file's tab current, if it has one that is up to date.
    bool showFile(const FilePath& path);
    /// Files, a picture or pattern text, from the clipboard or a drop.
    void openData(const QMimeData& data);
    /// Makes a stamp of the clipboard's picture, or a board in place of an untouched, empty one.
    void pastePicture();
    /// Takes the place of the current tab if that is an untouched, empty one.
    Tab& openPattern(const Pattern& pattern);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Source;

    void open(const FilePath& path, bool mayAsk);
    void openText(const QByteArray& text);
    std::optional<Pattern> importPicture(const DecodedPicture& picture);
    bool read(const Source& source, bool mayAsk);
    /// The earlier document stays if the user has worked on it.
    void readInPlaceOf(const QPointer<Document>& earlier, const Source& source);
    void report(const Error& error, const FilePath& path);
    void show(const OpenedFile& opened, const Source& source);
    Tab& openInPlaceOfBlank(const SavedProject& saved);

    Workspace& m_workspace;
    QWidget& m_window;
};

} // namespace chromalife
