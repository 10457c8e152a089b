#pragma once

#include <QObject>

#include "app/common/files/DocumentFile.h"

class QMimeData;

namespace chromalife {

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
    /// Files or pattern text, from the clipboard or a drop.
    void openData(const QMimeData& data);
    /// Takes the place of the current tab if that is an untouched, empty one.
    Tab& openPattern(const Pattern& pattern);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void open(const FilePath& path, bool asksAboutPictures);
    void openText(const QString& text);
    void show(const OpenedFile& opened, const FilePath& path = {}, const QString& stamp = {});
    Tab& openInPlaceOfBlank(const SavedProject& saved);

    Workspace& m_workspace;
    QWidget& m_window;
};

} // namespace chromalife
