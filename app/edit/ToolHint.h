#pragma once

#include <QLabel>

namespace chromalife {

class Workspace;

/// For the status bar: what the buttons and modifiers do just now, shortened to the room that it has.
class ToolHint : public QLabel {
    Q_OBJECT

public:
    explicit ToolHint(Workspace& workspace);

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace chromalife
