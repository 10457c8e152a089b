#include "app/playback/bookmarks/BookmarkModel.h"

#include "app/common/text/Numbers.h"
#include "app/ui/widgets/PlainText.h"

namespace chromalife {

void BookmarkModel::setDocument(Document& document) {
    if (m_document) {
        m_document->disconnect(this);
    }
    m_document = &document;
    connect(&document, &Document::projectChanged, this, &BookmarkModel::refresh);
    beginResetModel();
    m_rows = currentRows();
    endResetModel();
}

int BookmarkModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int BookmarkModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant BookmarkModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const auto& [generation, name] = m_rows.at(static_cast<std::size_t>(index.row()));
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole: return index.column() == NameColumn ? name : localized(generation);
    case Qt::ToolTipRole: return plainToolTip(name);
    case Qt::TextAlignmentRole:
        return (Qt::AlignVCenter | (index.column() == NameColumn ? Qt::AlignLeft : Qt::AlignRight)).toInt();
    default: return {};
    }
}

QVariant BookmarkModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
        return {};
    }
    return section == NameColumn ? tr("Name") : tr("Generation");
}

Qt::ItemFlags BookmarkModel::flags(const QModelIndex& index) const {
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, index.column() == NameColumn);
}

bool BookmarkModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    const QString name = value.toString().simplified();
    if (!m_document || index.column() != NameColumn || role != Qt::EditRole || name.isEmpty()) {
        return false;
    }
    Branch::Bookmarks bookmarks = m_document->project().branch().bookmarks;
    bookmarks[generationAt(index.row())] = name.toStdString();
    m_document->setProject(tr("Rename Bookmark"), m_document->project().withBookmarks(std::move(bookmarks)));
    return true;
}

bool BookmarkModel::removeRows(int row, int count, const QModelIndex& parent) {
    if (!m_document || row < 0 || count < 1 || row + count > rowCount(parent)) {
        return false;
    }
    Branch::Bookmarks bookmarks = m_document->project().branch().bookmarks;
    bookmarks.erase(bookmarks.find(generationAt(row)), bookmarks.upper_bound(generationAt(row + count - 1)));
    m_document->setProject(tr("Remove Bookmark"), m_document->project().withBookmarks(std::move(bookmarks)));
    return true;
}

BookmarkModel::Rows BookmarkModel::currentRows() const {
    Rows rows;
    for (const auto& [generation, name] : m_document->project().branch().bookmarks) {
        rows.emplace_back(generation, QString::fromStdString(name));
    }
    return rows;
}

void BookmarkModel::refresh() {
    Rows rows = currentRows();
    // A new name leaves the view's selection as it is.
    if (!rows.empty() && std::ranges::equal(rows, m_rows, {}, &Rows::value_type::first, &Rows::value_type::first)) {
        m_rows = std::move(rows);
        Q_EMIT dataChanged(index(0, NameColumn), index(rowCount() - 1, NameColumn));
        return;
    }
    beginResetModel();
    m_rows = std::move(rows);
    endResetModel();
}

} // namespace chromalife
