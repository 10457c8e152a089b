#pragma once

#include <QWidget>

namespace chromalife {

class Workspace;

/// For the status bar: how far a seek has come, and a button to cancel it. It shows only while a seek takes long.
class SeekProgress : public QWidget {
    Q_OBJECT

public:
    explicit SeekProgress(Workspace& workspace);
};

} // namespace chromalife
