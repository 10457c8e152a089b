#pragma once

#include <QWidget>

namespace chromalife {

class Workspace;

/// The current generation and population.
class BoardStatus : public QWidget {
    Q_OBJECT

public:
    explicit BoardStatus(Workspace& workspace);
};

} // namespace chromalife
