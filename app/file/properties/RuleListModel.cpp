#include "app/file/properties/RuleListModel.h"

#include "app/common/files/RuleFolders.h"
#include "app/common/text/ErrorText.h"
#include "app/ui/widgets/PlainText.h"
#include "core/rules/RuleTable.h"

#include <QDir>
#include <QIcon>

namespace chromalife {
namespace {

/// A view would tint the selected picture, whose colors are the point of it.
QIcon untintedIcon(const QImage& image) {
    const QPixmap pixmap = QPixmap::fromImage(image);
    QIcon icon{pixmap};
    icon.addPixmap(pixmap, QIcon::Selected);
    return icon;
}

} // namespace

RuleListModel::RuleListModel(FilePath file, qreal devicePixelRatio, QObject* parent)
    : QAbstractListModel(parent), m_file(std::move(file)), m_devicePixelRatio(devicePixelRatio) {
    connect(&m_work, &BackgroundWork::ranOutOfMemory, this, [this] {
        for (std::size_t row = 0; row < m_entries.size(); ++row) {
            if (!m_entries[row].rule) {
                m_entries[row].rule = Result<Rule>{failure(ErrorKind::OutOfMemory)};
                Q_EMIT ruleRead(index(static_cast<int>(row)));
            }
        }
    });
    connect(&m_clock, &QTimer::timeout, this, [this] {
        ++m_tick;
        if (!m_entries.empty()) {
            Q_EMIT dataChanged(index(0), index(rowCount() - 1), {Qt::DecorationRole});
        }
    });
    m_clock.start(RuleAnimation::frameTime);
}

void RuleListModel::setGroup(RuleGroup group) {
    beginResetModel();
    m_entries.clear();
    m_tick = 0;
    for (const NamedRule& preset : presetRules()) {
        if (groupOf(preset.rule) == group) {
            Entry& entry = m_entries.emplace_back(Entry{QString::fromUtf8(preset.name), ruleText(preset.rule), {}, {}});
            // The user may have a table of the same name.
            if (group != RuleGroup::Tables) {
                entry.rule = preset.rule;
            }
        }
    }
    if (group == RuleGroup::Tables) {
        addTableFiles();
    }
    endResetModel();
    readAndAnimate();
}

void RuleListModel::addTableFiles() {
    const auto namesIn = [](const FilePath& folder) {
        return QDir{folder.text()}.entryList({"*.rule"}, QDir::Files | QDir::CaseSensitive);
    };
    QStringList files = namesIn(userRulesFolder());
    if (!m_file.isEmpty()) {
        files << namesIn(m_file.folder());
    }
    files.sort(Qt::CaseInsensitive);
    for (const QString& file : files) {
        const QString name = file.first(file.lastIndexOf(u'.'));
        const std::string text = name.toStdString();
        if (isTableName(text) && !name.endsWith("-shared") && std::ranges::count(m_entries, text, &Entry::text) == 0) {
            m_entries.push_back({printable(name), text, {}, {}});
        }
    }
}

void RuleListModel::readAndAnimate() {
    m_work.startInStages([this, entries = m_entries,
                          findTable = tablesFor(m_file)](const Job& job, const BackgroundWork::Deliver& deliver) {
        for (std::size_t row = 0; row < entries.size() && !job.isCanceled(); ++row) {
            const Result<Rule> rule =
                parseRule(entries[row].text, findTable).map([](const RuleAndGrid& read) { return read.rule; });
            deliver([this, row, rule, animation = rule ? RuleAnimation{*rule, job} : RuleAnimation{}] {
                m_entries[row].rule = rule;
                m_entries[row].animation = animation;
                Q_EMIT ruleRead(index(static_cast<int>(row)));
            });
        }
    });
}

std::optional<Result<Rule>> RuleListModel::ruleAt(const QModelIndex& index) const {
    return index.isValid() ? m_entries[index.row()].rule : std::nullopt;
}

QModelIndex RuleListModel::indexOf(const Rule& rule) const {
    return index(static_cast<int>(std::ranges::find(m_entries, ruleText(rule), &Entry::text) - m_entries.begin()));
}

int RuleListModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_entries.size());
}

QVariant RuleListModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const Entry& entry = m_entries[index.row()];
    switch (role) {
    case Qt::DisplayRole: return entry.name;
    case Qt::ToolTipRole: return plainToolTip(printable(QString::fromStdString(entry.text)));
    case Qt::DecorationRole: return untintedIcon(entry.animation.frame(m_tick, m_devicePixelRatio));
    default: return {};
    }
}

} // namespace chromalife
