#include "app/ui/actions/CommandPalette.h"

#include "app/ui/actions/CommandList.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QVBoxLayout>

namespace chromalife {

void CommandPalette::run(const ActionRegistry& actions) {
    CommandPalette palette{actions};
    if (palette.exec() == Accepted) {
        actions.action(palette.m_list->currentId())->trigger();
    }
}

CommandPalette::CommandPalette(const ActionRegistry& actions)
    : QDialog(&actions.window()), m_list(new CommandList(actions)) {
    setWindowTitle(tr("Find a Command"));
    auto* search = new QLineEdit;
    search->setAccessibleName(tr("Search"));
    search->setPlaceholderText(tr("Type part of a command’s name"));
    for (const ActionRegistry::Entry& entry : actions.entries()) {
        if (QTreeWidgetItem* item = m_list->itemFor(entry.command.id)) {
            item->setDisabled(!entry.action->isEnabled());
        }
    }
    m_list->setHeaderHidden(true);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->search({});
    connect(search, &QLineEdit::textChanged, m_list, &CommandList::search);
    connect(search, &QLineEdit::returnPressed, this, &QDialog::accept);
    connect(m_list, &QTreeWidget::itemClicked, this, [this](const QTreeWidgetItem* item) {
        if (!item->isDisabled()) {
            accept();
        }
    });
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(search);
    layout->addWidget(m_list);
    resize(600, 400);
}

void CommandPalette::accept() {
    if (!m_list->currentId().isEmpty()) {
        QDialog::accept();
    }
}

void CommandPalette::keyPressEvent(QKeyEvent* event) {
    if (QList<int>{Qt::Key_Up, Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown}.contains(event->key())) {
        // Not through sendEvent: a key that the list ignores would come back here.
        static_cast<QObject*>(m_list)->event(event);
    } else {
        QDialog::keyPressEvent(event);
    }
}

} // namespace chromalife
