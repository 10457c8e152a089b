#include "app/library/LibraryModel.h"

#include "app/common/text/Search.h"
#include "app/library/LibraryScan.h"
#include "app/ui/widgets/PatternRows.h"

#include <QRegularExpression>

namespace chromalife {
namespace {

struct Term {
    QString word;
    std::optional<Steps> period;
    bool isPeriodOnly = false;
    std::string bytes; ///< The word in UTF-8.

    bool matches(const LibraryItem& item, const std::string& searchText) const {
        if (period && item.facts.period) {
            return item.facts.period == period ||
                   (!isPeriodOnly && (item.name.contains(word) || item.englishName.contains(word)));
        }
        return searchText.find(bytes) != std::string::npos || item.facts.apgcode == bytes;
    }
};

std::vector<Term> termsOf(const QString& query) {
    const QString periodWord = QRegularExpression::escape(folded(LibraryModel::tr("period")));
    const QString text = folded(query).simplified().replace(
        QRegularExpression{QString{R"((?<![a-z])(?:period|%1)[ :-]*(\d+|$))"}.arg(periodWord)}, R"(p\1)");
    std::vector<Term> terms;
    for (const QString& word : text.split(' ', Qt::SkipEmptyParts)) {
        const bool hasPrefix = word.startsWith('p');
        bool isNumber = false;
        const Steps period = word.mid(hasPrefix ? 1 : 0).toLongLong(&isNumber);
        terms.push_back({word, isNumber ? std::optional{period} : std::nullopt, hasPrefix, word.toStdString()});
    }
    return terms;
}

} // namespace

LibraryModel::LibraryModel() {
    connect(&m_work, &BackgroundWork::ranOutOfMemory, this, &LibraryModel::ranOutOfMemory);
}

void LibraryModel::load(const QStringList& folders) {
    KnownFiles known;
    for (const Entry& entry : m_entries) {
        known.insert(entry.item.path, entry.item);
    }
    m_work.startInStages([this, folders, known](const Job& job, const BackgroundWork::Deliver& deliver) {
        std::vector<LibraryItem> builtIn;
        std::ranges::transform(library(), std::back_inserter(builtIn), &LibraryItem::of);
        if (known.isEmpty()) {
            deliver([this, entries = std::vector<Entry>(builtIn.begin(), builtIn.end())] { replace(entries); });
        }
        std::vector<LibraryItem> files = itemsIn(folders, known, job);
        if (!files.empty() || !known.isEmpty()) {
            std::vector<Entry> entries(builtIn.begin(), builtIn.end());
            std::ranges::transform(files, std::back_inserter(entries),
                                   [](const LibraryItem& file) { return Entry{file}; });
            deliver([this, entries = std::move(entries)]() mutable { replace(std::move(entries)); });
        }
        constexpr std::size_t batchSize = 100;
        for (std::size_t first = 0; first < files.size() && !job.isCanceled(); first += batchSize) {
            std::vector<Entry> batch;
            for (LibraryItem& file : std::span{files}.subspan(first, std::min(batchSize, files.size() - first))) {
                batch.emplace_back(classified(std::move(file), job));
            }
            deliver([this, at = builtIn.size() + first, batch] { update(at, batch); });
        }
    });
}

void LibraryModel::replace(std::vector<Entry> entries) {
    beginResetModel();
    m_entries = std::move(entries);
    m_shown = matches();
    endResetModel();
}

void LibraryModel::update(std::size_t first, std::vector<Entry> entries) {
    std::ranges::move(entries, m_entries.begin() + static_cast<std::ptrdiff_t>(first));
    // Row by row, so that the user keeps their place in the list.
    const std::vector<std::size_t> wanted = matches();
    for (std::size_t entry = first; entry < first + entries.size(); ++entry) {
        const auto place = std::ranges::lower_bound(m_shown, entry);
        const int row = static_cast<int>(place - m_shown.begin());
        const bool isShown = place != m_shown.end() && *place == entry;
        const bool isWanted = std::ranges::binary_search(wanted, entry);
        if (isWanted && !isShown) {
            beginInsertRows({}, row, row);
            m_shown.insert(place, entry);
            endInsertRows();
        } else if (isShown && !isWanted) {
            beginRemoveRows({}, row, row);
            m_shown.erase(place);
            endRemoveRows();
        }
    }
    if (!m_shown.empty()) {
        Q_EMIT dataChanged(index(0), index(rowCount() - 1));
    }
}

void LibraryModel::setQuery(const LibraryQuery& query) {
    beginResetModel();
    m_query = query;
    m_shown = matches();
    endResetModel();
}

std::vector<std::size_t> LibraryModel::matches() const {
    const std::vector<Term> terms = termsOf(m_query.text);
    std::vector<std::size_t> found;
    for (std::size_t index = 0; index < m_entries.size(); ++index) {
        const Entry& entry = m_entries[index];
        if ((!m_query.kind || entry.item.kind == m_query.kind) &&
            (!m_query.isOnlyUsers || !entry.item.path.isEmpty()) &&
            std::ranges::all_of(terms, [&](const Term& term) { return term.matches(entry.item, entry.searchText); })) {
            found.push_back(index);
        }
    }
    return found;
}

QModelIndex LibraryModel::bestMatch() const {
    const QString start = m_query.text.simplified();
    const auto rankOf = [&](const QString& name) {
        const bool fits = !name.isEmpty() && name.startsWith(start, Qt::CaseInsensitive);
        return fits ? name.size() : std::numeric_limits<qsizetype>::max();
    };
    const auto best = std::ranges::min_element(m_shown, {}, [&](std::size_t entry) {
        const LibraryItem& item = m_entries[entry].item;
        return std::min(rankOf(item.name), rankOf(item.englishName));
    });
    return index(static_cast<int>(best - m_shown.begin()));
}

int LibraryModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_shown.size());
}

QVariant LibraryModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const LibraryItem& shown = item(index);
    return rowData({shown.name, shown.factsText(), shown.pattern ? shown.pattern->world : World{}, {}, shown.picture},
                   role);
}

} // namespace chromalife
