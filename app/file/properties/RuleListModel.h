#pragma once

#include <QAbstractListModel>
#include <QTimer>

#include "app/common/files/FilePath.h"
#include "app/file/properties/RuleAnimation.h"
#include "app/file/properties/RuleWords.h"
#include "app/ui/jobs/BackgroundWork.h"
#include "core/base/Error.h"

namespace chromalife {

/// The well-known rules of one group, each with a moving picture. The tables include those in the user's folder and
/// beside the document's file.
class RuleListModel : public QAbstractListModel {
    Q_OBJECT

public:
    RuleListModel(FilePath file, qreal devicePixelRatio, QObject* parent);

    void setGroup(RuleGroup group);
    /// Empty while a table is being read.
    std::optional<Result<Rule>> ruleAt(const QModelIndex& index) const;
    /// Invalid if it is not listed. A table is found by its name.
    QModelIndex indexOf(const Rule& rule) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

Q_SIGNALS:
    void ruleRead(const QModelIndex& index);

private:
    struct Entry {
        QString name;
        std::string text;
        std::optional<Result<Rule>> rule;
        RuleAnimation animation;
    };

    void addTableFiles();
    void readAndAnimate();

    FilePath m_file;
    qreal m_devicePixelRatio;
    std::vector<Entry> m_entries;
    std::size_t m_tick = 0;
    QTimer m_clock;
    BackgroundWork m_work;
};

} // namespace chromalife
