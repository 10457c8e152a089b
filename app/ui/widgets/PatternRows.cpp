#include "app/ui/widgets/PatternRows.h"

#include "app/ui/widgets/PlainText.h"

namespace chromalife {

QVariant rowData(const PatternRow& row, int role) {
    switch (role) {
    case Qt::DisplayRole: return row.title;
    case Qt::ToolTipRole: return plainToolTip(row.title + '\n' + row.subtitle);
    case Qt::AccessibleDescriptionRole: return QString{row.badge + ' ' + row.subtitle}.trimmed();
    case patternRowRole: return QVariant::fromValue(row);
    default: return {};
    }
}

void PatternRows::setRows(std::vector<PatternRow> rows) {
    beginResetModel();
    m_rows = std::move(rows);
    endResetModel();
}

int PatternRows::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

QVariant PatternRows::data(const QModelIndex& index, int role) const {
    return index.isValid() ? rowData(m_rows[index.row()], role) : QVariant{};
}

} // namespace chromalife
