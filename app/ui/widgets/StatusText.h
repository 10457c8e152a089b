#pragma once

#include <QLabel>

namespace chromalife {

/// Plain text for the status bar, which makes do with the width that it is given.
class StatusText : public QLabel {
public:
    StatusText();

    /// From the longest to the shortest. It shows the longest that fits on one line, or else on two. A line break in a
    /// wording is shown as a dot unless it is needed.
    void setWordings(const QStringList& wordings);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QString fittingText() const;

    QStringList m_wordings;
};

} // namespace chromalife
