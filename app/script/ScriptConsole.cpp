#include "app/script/ScriptConsole.h"

#include <QFontDatabase>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QTextBlock>
#include <QVBoxLayout>

namespace chromalife {
namespace {

constexpr int mostConsoleLines = 5000;
/// Laying out a longer one would hold up the window.
constexpr qsizetype longestConsoleLine = 2000;

} // namespace

ScriptConsole::ScriptConsole() : m_output(new QPlainTextEdit), m_input(new QLineEdit) {
    setObjectName("console");
    setWindowTitle(tr("Script Console"));
    setAccessibleName(windowTitle());
    setFeatures(DockWidgetClosable);
    toggleViewAction()->setVisible(false);
    const QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    m_output->setAccessibleName(tr("Output of scripts"));
    m_output->setFont(fixed);
    m_output->setReadOnly(true);
    m_output->setUndoRedoEnabled(false);
    m_output->setMaximumBlockCount(mostConsoleLines);
    m_output->setTabChangesFocus(true);
    m_input->setAccessibleName(tr("A line of Lua"));
    m_input->setPlaceholderText(tr("Type Lua, such as g.getpop() or c.identify().kind"));
    m_input->setFont(fixed);
    m_input->installEventFilter(this);
    connect(m_input, &QLineEdit::returnPressed, this, &ScriptConsole::enter);

    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(4, 0, 4, 0);
    column->setSpacing(2);
    column->addWidget(m_output);
    column->addWidget(m_input);
    setWidget(content);
    setFocusProxy(m_input);
}

void ScriptConsole::append(const QString& text, bool isError) {
    QScrollBar& bar = *m_output->verticalScrollBar();
    const bool isAtEnd = bar.value() == bar.maximum();
    QTextCharFormat format;
    if (isError) {
        format.setFontWeight(QFont::Bold);
    }
    QTextCursor cursor{m_output->document()};
    cursor.movePosition(QTextCursor::End);
    QStringList lines = text.split(u'\n');
    lines = lines.mid(std::max<qsizetype>(0, lines.size() - mostConsoleLines));
    QString broken;
    qsizetype column = cursor.positionInBlock();
    for (const QChar character : lines.join(u'\n')) {
        if (column >= longestConsoleLine && character != u'\n' && !character.isLowSurrogate()) {
            broken += u'\n';
            column = 0;
        }
        broken += character;
        column = character == u'\n' ? 0 : column + 1;
    }
    cursor.insertText(broken, format);
    if (isAtEnd) {
        bar.setValue(bar.maximum());
    }
}

void ScriptConsole::print(const QString& text) {
    append(text, false);
}

void ScriptConsole::printLine(const QString& text, bool isError) {
    const bool isOnNewLine = m_output->document()->lastBlock().text().isEmpty();
    append((isOnNewLine ? QString{} : QString{u'\n'}) + text + u'\n', isError);
}

void ScriptConsole::enter() {
    const QString line = m_input->text();
    if (m_isBusy || line.trimmed().isEmpty()) {
        return;
    }
    m_history.removeAll(line);
    m_history.push_back(line);
    m_historyPlace = m_history.size();
    m_input->clear();
    printLine("> " + line);
    Q_EMIT entered(line);
}

bool ScriptConsole::eventFilter(QObject* /*watched*/, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key != Qt::Key_Up && key != Qt::Key_Down) {
        return false;
    }
    m_historyPlace = std::clamp<qsizetype>(m_historyPlace + (key == Qt::Key_Up ? -1 : 1), 0, m_history.size());
    m_input->setText(m_history.value(m_historyPlace));
    return true;
}

} // namespace chromalife
