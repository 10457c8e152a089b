#pragma once

#include <QAbstractListModel>

#include "app/library/LibraryItem.h"
#include "app/ui/jobs/BackgroundWork.h"

namespace chromalife {

struct LibraryQuery {
    /// Words that must all occur. "p30", "period 30" and "30" also ask for that period.
    QString text;
    std::optional<PatternKind> kind;
    bool isOnlyUsers = false;
};

/// The built-in patterns and the user's files that match a query, as PatternRows.
class LibraryModel : public QAbstractListModel {
    Q_OBJECT

public:
    LibraryModel();

    /// Reads the folders in the background. The list appears first, and then each file's kind and period.
    void load(const QStringList& folders);
    bool isLoading() const { return m_work.isBusy(); }

    void setQuery(const LibraryQuery& query);
    /// The row with the shortest name that starts with the query, or else the first.
    QModelIndex bestMatch() const;
    const LibraryItem& item(const QModelIndex& index) const { return m_entries[m_shown[index.row()]].item; }

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

Q_SIGNALS:
    /// The list may lack some of the user's files.
    void ranOutOfMemory();

private:
    struct Entry {
        explicit Entry(LibraryItem from) : item(std::move(from)), searchText(item.searchText().toStdString()) {}

        LibraryItem item;
        std::string searchText; ///< In UTF-8, which is several times as quick to search.
    };

    void replace(std::vector<Entry> entries);
    void update(std::size_t first, std::vector<Entry> entries);
    std::vector<std::size_t> matches() const;

    std::vector<Entry> m_entries;
    std::vector<std::size_t> m_shown; ///< In ascending order.
    LibraryQuery m_query;
    BackgroundWork m_work;
};

} // namespace chromalife
