#pragma once

#include <QTreeWidget>

#include "app/ui/actions/ActionRegistry.h"

namespace chromalife {

/// The commands with their menus and keys, to be searched.
class CommandList : public QTreeWidget {
    Q_OBJECT

public:
    enum Column { NameColumn, MenuColumn, KeysColumn };

    explicit CommandList(const ActionRegistry& actions);

    /// Shows the commands that have every word of `text` in their row or their status tip, whatever the case and the
    /// accents, and makes the best one current.
    void search(const QString& text);

    /// Empty if there is none.
    QString currentId() const;
    /// Null for an entry that only opens a menu.
    QTreeWidgetItem* itemFor(const QString& id) const { return m_items.value(id); }

    static void showKeys(QTreeWidgetItem& item, const QList<QKeySequence>& keys);
    static QString keysText(const QList<QKeySequence>& keys);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QHash<QString, QTreeWidgetItem*> m_items;
};

} // namespace chromalife
