#pragma once

#include <QUndoView>

namespace chromalife {

class Workspace;

/// The current tab's undo steps by name. Choosing one undoes or redoes up to it.
class HistoryPanel : public QUndoView {
    Q_OBJECT

public:
    explicit HistoryPanel(Workspace& workspace);
};

} // namespace chromalife
