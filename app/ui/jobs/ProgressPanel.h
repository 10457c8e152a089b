#pragma once

#include <QFrame>

#include "app/ui/jobs/HeldInput.h"

class QProgressBar;
class QPushButton;

namespace chromalife {

/// Shows work that is being waited for, in the middle of a window. A dialog would take the focus, and with it end a
/// drag and swallow the keys that are typed ahead.
class ProgressPanel : public QFrame {
    Q_OBJECT

public:
    ProgressPanel(QWidget& window, const QString& text, const HeldInput::Hold& hold);

    /// Until this is called, the bar shows only that the work goes on.
    void setPercent(int percent);
    void cancel();

Q_SIGNALS:
    /// By Esc or the button. The panel stays until the work has really stopped.
    void canceled();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void place();

    const HeldInput::Hold& m_hold;
    QProgressBar* m_bar;
    QPushButton* m_cancel;
};

} // namespace chromalife
