#include "app/preferences/KeyEditor.h"

#include "app/ui/actions/CommandList.h"
#include "app/ui/theme/Theme.h"
#include "app/ui/widgets/PlainText.h"

#include <QKeySequenceEdit>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QVBoxLayout>

namespace chromalife {
namespace {

/// Hands on each key at once, where its base would wait a second for the rest of a chord.
class KeyRecorder : public QKeySequenceEdit {
public:
    explicit KeyRecorder(std::function<void(const QKeySequence&)> take) : m_take(std::move(take)) {}

protected:
    void keyPressEvent(QKeyEvent* event) override {
        QKeySequenceEdit::keyPressEvent(event);
        if (!keySequence().isEmpty()) {
            const QKeySequence key = keySequence();
            clear();
            m_take(key);
        }
    }

private:
    std::function<void(const QKeySequence&)> m_take;
};

bool isBoardArrow(QKeyCombination key) {
    return key.key() >= Qt::Key_Left && key.key() <= Qt::Key_Down &&
           (key.keyboardModifiers() == Qt::NoModifier || key.keyboardModifiers() == Qt::ShiftModifier);
}

} // namespace

KeyEditor::KeyEditor(const ActionRegistry& actions)
    : m_bindings(currentKeys(actions)), m_list(new CommandList(actions)) {
    for (const ActionRegistry::Entry& entry : actions.entries()) {
        m_defaults[entry.command.id] = entry.command.keys;
    }
    auto* search = new QLineEdit;
    search->setObjectName("keySearch");
    search->setAccessibleName(tr("Search"));
    search->setPlaceholderText(tr("Search commands and keys"));
    search->setClearButtonEnabled(true);
    connect(search, &QLineEdit::textChanged, m_list, &CommandList::search);
    setFocusProxy(search);

    auto* recorder = new KeyRecorder([this](const QKeySequence& key) {
        setCurrentKeys({key});
        // Or the Enter or Esc that is meant for the dialog would be recorded too.
        m_list->setFocus();
    });
    recorder->setAccessibleName(tr("New key"));

    auto* row = new QHBoxLayout;
    row->addWidget(new QLabel(tr("New key:")));
    row->addWidget(recorder, 1);
    const auto addButton = [&](const QString& text, const std::function<void()>& run) {
        auto* button = new QPushButton(text);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, run);
        row->addWidget(button);
    };
    addButton(tr("No Key"), [this] { setCurrentKeys({}); });
    addButton(tr("Reset"), [this] { setCurrentKeys(m_defaults.value(m_list->currentId())); });
    addButton(tr("Reset All"), [this] {
        m_bindings = m_defaults;
        showBindings();
    });

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(search);
    layout->addWidget(m_list);
    layout->addLayout(row);
    m_list->search({});
    showBindings();
}

void KeyEditor::setCurrentKeys(const QList<QKeySequence>& keys) {
    if (!m_list->currentId().isEmpty()) {
        m_bindings[m_list->currentId()] = keys;
    }
    showBindings();
}

QString KeyEditor::conflictOver(const QString& id, const QKeySequence& key) const {
    const QString keyName = CommandList::keysText({key});
    if (const QStringList rivals = rivalsFor(m_bindings, id, key); !rivals.isEmpty()) {
        const auto nameOf = [this](const QString& command) {
            return m_list->itemFor(command)->text(CommandList::NameColumn);
        };
        return tr("%1 is the key of both “%2” and “%3”. Give one of them another key, or none.")
            .arg(keyName, nameOf(id), nameOf(rivals.front()));
    }
    for (const Menu menu : allMenus) {
        if (QKeySequence::mnemonic(menuTitle(menu)) == key) {
            return tr("%1 opens the menu “%2”. Choose another key.").arg(keyName, withoutMnemonic(menuTitle(menu)));
        }
    }
    return isBoardArrow(key[0]) ? tr("%1 moves the cursor, the selection or the view. Choose another key.").arg(keyName)
                                : QString{};
}

void KeyEditor::showBindings() {
    m_conflict.clear();
    for (auto binding = m_bindings.cbegin(); binding != m_bindings.cend(); ++binding) {
        QTreeWidgetItem* item = m_list->itemFor(binding.key());
        if (!item) {
            continue;
        }
        CommandList::showKeys(*item, *binding);
        item->setIcon(CommandList::KeysColumn, {});
        item->setData(CommandList::KeysColumn, Qt::ForegroundRole, {});
        for (const QKeySequence& key : *binding) {
            if (const QString conflict = conflictOver(binding.key(), key); !conflict.isEmpty()) {
                // Whatever was searched for, so that either side can be changed.
                item->setHidden(false);
                item->setIcon(CommandList::KeysColumn, style()->standardIcon(QStyle::SP_MessageBoxWarning));
                item->setForeground(CommandList::KeysColumn, problemColor(palette()));
                m_conflict = conflict;
            }
        }
    }
    Q_EMIT changed();
}

} // namespace chromalife
