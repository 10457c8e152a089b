#pragma once

#include <QFrame>

class QHBoxLayout;
class QLabel;

namespace chromalife {

/// A line of plain text with a close button. It is hidden until it has something to say.
class Banner : public QFrame {
    Q_OBJECT

public:
    explicit Banner(QWidget* parent = nullptr);

    void showText(const QString& text);
    /// Goes before the close button.
    void addButton(QWidget* button);
    /// The width at which the text needs no wrapping.
    int unwrappedWidth() const;

Q_SIGNALS:
    void dismissed();

private:
    QLabel* m_label;
    QHBoxLayout* m_layout;
};

} // namespace chromalife
