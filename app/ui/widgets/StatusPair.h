#pragma once

#include <QWidget>

class QBoxLayout;

namespace chromalife {

/// Two parts of the status bar: side by side, or in a narrow window one above the other.
class StatusPair : public QWidget {
public:
    StatusPair(QWidget* first, QWidget* second);

protected:
    void showEvent(QShowEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void arrange();

    QBoxLayout* m_layout;
};

} // namespace chromalife
