#pragma once

#include <QDockWidget>

class QLineEdit;
class QPlainTextEdit;

namespace chromalife {

/// What scripts print, above a line in which to type Lua.
class ScriptConsole : public QDockWidget {
    Q_OBJECT

public:
    ScriptConsole();

    /// Plain text, with its own line breaks.
    void print(const QString& text);
    /// On a line of its own.
    void printLine(const QString& text, bool isError = false);
    /// While a script runs, a line can be typed but not entered.
    void setBusy(bool isBusy) { m_isBusy = isBusy; }

Q_SIGNALS:
    void entered(const QString& line);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void append(const QString& text, bool isError);
    void enter();

    QPlainTextEdit* m_output;
    QLineEdit* m_input;
    QStringList m_history;
    qsizetype m_historyPlace = 0;
    bool m_isBusy = false;
};

} // namespace chromalife
