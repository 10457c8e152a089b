#pragma once

#include <QFrame>

#include <optional>

class QHBoxLayout;
class QLabel;

namespace chromalife {

/// A line of plain text with a close button, which is hidden until it has something to say.
class Banner : public QFrame {
    Q_OBJECT

public:
    /// For a place in a layout.
    Banner();
    /// It floats at the top or bottom edge of `over`, so that nothing shifts, and clear of any other banner there.
    Banner(QWidget& over, Qt::Edge edge);

    void showText(const QString& text);
    /// Goes before the close button.
    void addButton(QWidget* button);

Q_SIGNALS:
    void dismissed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void place();

    std::optional<Qt::Edge> m_edge;
    QLabel* m_label;
    QHBoxLayout* m_layout;
};

} // namespace chromalife
