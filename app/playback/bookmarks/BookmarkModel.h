#pragma once

#include <QAbstractTableModel>
#include <QPointer>

#include "app/document/Document.h"

namespace chromalife {

/// The current branch's bookmarks in order of generation. The names can be edited, and rows removed.
class BookmarkModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { NameColumn, GenerationColumn, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    void setDocument(Document& document);
    Generation generationAt(int row) const { return m_rows.at(static_cast<std::size_t>(row)).first; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    bool removeRows(int row, int count, const QModelIndex& parent = {}) override;

private:
    using Rows = std::vector<std::pair<Generation, QString>>;

    Rows currentRows() const;
    void refresh();

    QPointer<Document> m_document;
    Rows m_rows;
};

} // namespace chromalife
