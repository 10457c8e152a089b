#pragma once

#include <QObject>

#include "app/common/files/FilePath.h"
#include "app/ui/dialogs/FormDialog.h"
#include "core/rules/World.h"

class QListView;
class QListWidget;
class QPushButton;

namespace chromalife {

class RuleListModel;

/// Picks a rule from moving pictures, a family at a time.
class RuleGallery : public FormDialog {
    Q_OBJECT

public:
    /// Starts at `current`, and says what each rule would do to the cells of `world`. `file` may be empty.
    RuleGallery(World world, const Rule& current, const FilePath& file, QWidget* parent);

    std::optional<Rule> rule() const;

private:
    void setUpRuleList();
    void showGroup();
    void describeChoice();

    World m_world;
    RuleListModel* m_model;
    QListWidget* m_groups;
    QListView* m_rules;
    QLabel* m_explanation;
    QPushButton* m_openFolder;
};

} // namespace chromalife
