#pragma once

#include <QAbstractListModel>
#include <QImage>

#include "core/rules/World.h"

#include <vector>

namespace chromalife {

/// What a PatternList shows of one row. All text is plain.
struct PatternRow {
    QString title;
    QString subtitle;
    World world;
    QString badge;        ///< Stands at the far end, such as a count.
    QImage picture;       ///< In place of a world that is too large to keep in memory.
    bool isStill = false; ///< The cells only mark places, so the thumbnail does not run.
};

/// The role under which a model gives a PatternRow.
constexpr int patternRowRole = Qt::UserRole;

/// A row's data for any role.
QVariant rowData(const PatternRow& row, int role);

/// A list that is always replaced as a whole.
class PatternRows : public QAbstractListModel {
    Q_OBJECT

public:
    void setRows(std::vector<PatternRow> rows);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    std::vector<PatternRow> m_rows;
};

} // namespace chromalife
