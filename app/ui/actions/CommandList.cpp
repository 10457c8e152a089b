#include "app/ui/actions/CommandList.h"

#include "app/common/text/Search.h"
#include "app/ui/widgets/PlainText.h"

#include <QHeaderView>
#include <QMenu>
#include <QPainter>

#include <tuple>

namespace chromalife {
namespace {

constexpr int idRole = Qt::UserRole;
constexpr int otherWordsRole = Qt::UserRole + 1;
constexpr int isScriptRole = Qt::UserRole + 2;

} // namespace

CommandList::CommandList(const ActionRegistry& actions) {
    setAccessibleName(tr("Commands"));
    setHeaderLabels({tr("Command"), tr("Menu"), tr("Keys")});
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(NameColumn, QHeaderView::Stretch);
    header()->setSectionResizeMode(MenuColumn, QHeaderView::ResizeToContents);
    setColumnWidth(KeysColumn, 200);

    std::vector<ActionRegistry::Entry> entries = actions.entries();
    std::ranges::stable_sort(entries, {}, [](const ActionRegistry::Entry& entry) { return entry.command.menu; });
    for (const ActionRegistry::Entry& entry : entries) {
        if (!entry.action->menu()) {
            auto* item = new QTreeWidgetItem(
                this, {withoutMnemonic(entry.command.text), withoutMnemonic(menuTitle(entry.command.menu))});
            showKeys(*item, entry.action->shortcuts());
            item->setSizeHint(NameColumn, {0, fontMetrics().height() + 8});
            item->setData(NameColumn, idRole, entry.command.id);
            item->setData(NameColumn, isScriptRole, entry.command.menu == Menu::Scripts);
            // The action's text of the moment can differ from the command's, as Pause does from Play.
            item->setData(NameColumn, otherWordsRole,
                          ActionRegistry::plainText(*entry.action) + ' ' + entry.action->statusTip());
            m_items[entry.command.id] = item;
        }
    }
}

void CommandList::search(const QString& text) {
    const QStringList words = folded(text).split(' ', Qt::SkipEmptyParts);
    QTreeWidgetItem* best = nullptr;
    const auto hasWords = [&](const QString& searched) {
        return std::ranges::all_of(words, [&](const QString& word) { return searched.contains(word); });
    };
    const auto rankOf = [&](const QTreeWidgetItem* item) {
        const QString name = folded(item->text(NameColumn));
        return std::tuple{hasWords(name), !item->data(NameColumn, isScriptRole).toBool(),
                          name.startsWith(words.join(' '))};
    };
    for (int row = 0; row < topLevelItemCount(); ++row) {
        QTreeWidgetItem* item = topLevelItem(row);
        const QString all = folded(item->text(NameColumn) + ' ' + item->text(MenuColumn) + ' ' +
                                   item->text(KeysColumn) + ' ' + item->data(NameColumn, otherWordsRole).toString());
        item->setHidden(!hasWords(all));
        if (!item->isHidden() && !item->isDisabled() && (best == nullptr || rankOf(item) > rankOf(best))) {
            best = item;
        }
    }
    setCurrentItem(best);
}

void CommandList::paintEvent(QPaintEvent* event) {
    QTreeWidget::paintEvent(event);
    if (!itemAt(0, 0)) {
        QPainter painter{viewport()};
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(viewport()->rect(), Qt::AlignCenter, tr("No command matches."));
    }
}

QString CommandList::currentId() const {
    return currentItem() ? currentItem()->data(NameColumn, idRole).toString() : QString{};
}

void CommandList::showKeys(QTreeWidgetItem& item, const QList<QKeySequence>& keys) {
    item.setText(KeysColumn, keysText(keys));
    item.setToolTip(KeysColumn, plainToolTip(keysText(keys)));
}

QString CommandList::keysText(const QList<QKeySequence>& keys) {
    QStringList names;
    for (const QKeySequence& key : keys) {
        names.push_back(key.toString(QKeySequence::NativeText));
    }
    return names.join(", ");
}

} // namespace chromalife
