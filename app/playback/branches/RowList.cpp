#include "app/playback/branches/RowList.h"

#include "app/ui/theme/Icons.h"
#include "app/ui/widgets/PlainText.h"

#include <QContextMenuEvent>
#include <QHeaderView>
#include <QMenu>

namespace chromalife {

int RowModel::columnCount(const QModelIndex& parent) const {
    const auto buttons = std::ranges::count_if(m_commands, [](const Command& each) { return !each.icon.isEmpty(); });
    return parent.isValid() ? 0 : FirstButtonColumn + static_cast<int>(buttons);
}

QVariant RowModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    if (index.column() < FirstButtonColumn) {
        if (role == Qt::TextAlignmentRole && index.column() == RemarkColumn) {
            return (Qt::AlignVCenter | Qt::AlignRight).toInt();
        }
        const auto column = static_cast<Column>(index.column());
        return role == Qt::ToolTipRole ? plainToolTip(textData(index.row(), column, Qt::DisplayRole).toString())
                                       : textData(index.row(), column, role);
    }
    const int number = index.column() - FirstButtonColumn;
    if (!applies(number, index.row())) {
        return {};
    }
    const Command& command = m_commands.at(static_cast<std::size_t>(number));
    switch (role) {
    case Qt::DecorationRole:
        return themedIcon(isOn(number, index.row()) == true ? command.icon + QLatin1String{"-on"} : command.icon);
    case Qt::ToolTipRole:
    case Qt::AccessibleTextRole: return withoutMnemonic(command.text);
    default: return {};
    }
}

void RowModel::setRowCount(int count) {
    if (count != m_rowCount) {
        beginResetModel();
        m_rowCount = count;
        endResetModel();
    } else if (count > 0) {
        Q_EMIT dataChanged(index(0, 0), index(count - 1, columnCount() - 1));
    }
}

RowList::RowList(const QString& name) {
    setAccessibleName(name);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::TabFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setEditTriggers(DoubleClicked | EditKeyPressed);
    setIconSize({16, 16});
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    connect(this, &QTreeView::clicked, this, [this](const QModelIndex& index) {
        // The first click may have removed a row, and the second must not take the next one too.
        if (std::exchange(m_isDoubleClick, false)) {
            return;
        }
        const int command = index.column() - RowModel::FirstButtonColumn;
        command >= 0 ? run(command, index.row()) : m_rows->choose(index.row());
    });
    connect(this, &QTreeView::pressed, this, [this] { m_isDoubleClick = false; });
}

void RowList::setRows(RowModel* rows) {
    m_rows = rows;
    const QItemSelectionModel* oldSelection = selectionModel();
    setModel(rows);
    delete oldSelection;
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(0);
    header()->setResizeContentsPrecision(0);
    header()->setSectionResizeMode(RowModel::NameColumn, QHeaderView::Stretch);
    header()->setSectionResizeMode(RowModel::RemarkColumn, QHeaderView::ResizeToContents);
    for (int column = RowModel::FirstButtonColumn; column < rows->columnCount(); ++column) {
        header()->setSectionResizeMode(column, QHeaderView::Fixed);
        header()->resizeSection(column, iconSize().width() + 8);
    }
}

bool RowList::edit(const QModelIndex& index, EditTrigger trigger, QEvent* event) {
    if (state() != EditingState) {
        m_focusBeforeEditing = window()->focusWidget();
    }
    return QTreeView::edit(index, trigger, event);
}

// Otherwise a Del that is meant for the board would delete the row that was just renamed.
void RowList::closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) {
    const QPointer<QWidget> before = m_focusBeforeEditing;
    QTreeView::closeEditor(editor, hint);
    if (before && window()->focusWidget() == this) {
        before->setFocus();
    }
}

void RowList::keyPressEvent(QKeyEvent* event) {
    const int row = currentIndex().row();
    const std::vector<RowModel::Command>& commands = m_rows->commands();
    const auto command = std::ranges::find(commands, QKeySequence{event->key()}, &RowModel::Command::key);
    const bool isOnRow = row >= 0 && state() != EditingState;
    if (isOnRow && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        m_rows->choose(row);
    } else if (isOnRow && event->key() != 0 && command != commands.end()) {
        run(static_cast<int>(command - commands.begin()), row);
    } else {
        QTreeView::keyPressEvent(event);
    }
}

void RowList::contextMenuEvent(QContextMenuEvent* event) {
    const int row = (event->reason() == QContextMenuEvent::Mouse ? indexAt(event->pos()) : currentIndex()).row();
    if (row < 0) {
        return;
    }
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    connect(m_rows, &RowModel::modelReset, menu, &QMenu::close);
    connect(m_rows, &QObject::destroyed, menu, &QMenu::close);
    for (int number = 0; const RowModel::Command& command : m_rows->commands()) {
        QAction* action = menu->addAction(command.text, this, [this, number, row] { run(number, row); });
        action->setEnabled(m_rows->applies(number, row));
        const std::optional<bool> isOn = m_rows->isOn(number++, row);
        action->setCheckable(isOn.has_value());
        action->setChecked(isOn == true);
    }
    menu->popup(event->globalPos());
}

void RowList::mouseDoubleClickEvent(QMouseEvent* event) {
    QTreeView::mouseDoubleClickEvent(event);
    m_isDoubleClick = true;
}

void RowList::run(int command, int row) {
    if (row < m_rows->rowCount() && m_rows->applies(command, row)) {
        m_rows->commands().at(static_cast<std::size_t>(command)).run(row);
    }
}

} // namespace chromalife
