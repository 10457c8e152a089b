#pragma once

#include <QAbstractTableModel>
#include <QPointer>
#include <QTreeView>

#include <functional>

namespace chromalife {

/// A table of a name and a remark, and then one column of icons for each of a row's buttons.
class RowModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { NameColumn, RemarkColumn, FirstButtonColumn };

    /// Something to do with a row. Those with an icon come first, and are its buttons; all are in its context menu.
    struct Command {
        QString text;
        QString icon;
        std::function<void(int row)> run;
        QKeySequence key = {};
    };

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : m_rowCount; }
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

    const std::vector<Command>& commands() const { return m_commands; }
    /// `command` is an index into commands().
    virtual bool applies(int /*command*/, int /*row*/) const { return true; }
    /// For a command that is switched on and off.
    virtual std::optional<bool> isOn(int /*command*/, int /*row*/) const { return std::nullopt; }
    /// What a click on the row does.
    virtual void choose(int row) = 0;

protected:
    using QAbstractTableModel::QAbstractTableModel;

    void addCommand(Command command) { m_commands.push_back(std::move(command)); }
    /// Says that any row may have changed. While their number stays, so does the view's selection.
    void setRowCount(int count);
    /// Of the name or the remark.
    virtual QVariant textData(int row, Column column, int role) const = 0;

private:
    std::vector<Command> m_commands;
    int m_rowCount = 0;
};

/// Shows a RowModel. A click leaves the keyboard with the board.
class RowList : public QTreeView {
    Q_OBJECT

public:
    explicit RowList(const QString& name);

    /// The model stays its parent's.
    void setRows(RowModel* rows);

    using QTreeView::edit;

protected:
    bool edit(const QModelIndex& index, EditTrigger trigger, QEvent* event) override;
    void closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    void run(int command, int row);

    RowModel* m_rows = nullptr;
    QPointer<QWidget> m_focusBeforeEditing;
    bool m_isDoubleClick = false;
};

} // namespace chromalife
