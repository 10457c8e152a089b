#pragma once

#include <QObject>

namespace chromalife {

/// Keys such as Enter, Space and the letters are commands for the board. This leaves them to any other control
/// while that has the focus.
class PlainKeyGuard : public QObject {
    Q_OBJECT

public:
    PlainKeyGuard();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace chromalife
