#pragma once

#include <QWidget>

namespace chromalife {

class Workspace;

/// The current tab's bookmarks: a click goes there, and a double click renames.
class BookmarkPanel : public QWidget {
    Q_OBJECT

public:
    explicit BookmarkPanel(Workspace& workspace);
};

} // namespace chromalife
