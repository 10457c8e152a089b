#pragma once

#include <QObject>

#include "app/common/files/FilePath.h"
#include "app/ui/dialogs/FormDialog.h"
#include "core/formats/Pattern.h"
#include "core/rules/RuleText.h"

class QLineEdit;
class QPlainTextEdit;

namespace chromalife {

class GridFields;
class MutationFields;
class RulePreview;

/// Edits a pattern's rule, grid, mutation and description, and checks them as the user types.
class PropertiesDialog : public FormDialog {
    Q_OBJECT

public:
    /// Tables are also looked for beside `file`, if that is not empty.
    PropertiesDialog(Pattern pattern, QWidget* parent, FilePath file = {});

    /// The board is not yet converted to the rule or cut to the grid.
    Pattern pattern() const;

private:
    QWidget* makeRuleRow();
    Result<RuleAndGrid> chosenRuleAndGrid() const;
    void browseRules();
    void takeTypedRule();
    void check();

    Pattern m_original;
    FilePath m_file;
    /// The board's own rule, or the last from the gallery. If it is a table, its name means no other.
    Rule m_preferred;
    Result<RuleAndGrid> m_typed;
    QLineEdit* m_rule;
    RulePreview* m_preview;
    GridFields* m_grid;
    MutationFields* m_mutation;
    QLineEdit* m_name;
    QLineEdit* m_author;
    QPlainTextEdit* m_comments;
};

} // namespace chromalife
