#pragma once

#include <QObject>

#include "app/ui/dialogs/FormDialog.h"
#include "core/formats/Pattern.h"
#include "core/rules/RuleText.h"

class QComboBox;
class QLineEdit;
class QPlainTextEdit;

namespace chromalife {

class GridFields;
class MutationFields;

/// Edits a pattern's rule, grid, mutation and description, and checks them as the user types.
class PropertiesDialog : public FormDialog {
    Q_OBJECT

public:
    PropertiesDialog(Pattern pattern, QWidget* parent);

    /// The board is not yet cut to the grid.
    Pattern pattern() const;

private:
    QWidget* makeRuleRow();
    Result<RuleAndGrid> chosenRuleAndGrid() const;
    void takeTypedRule();
    void check();

    Pattern m_original;
    QLineEdit* m_rule;
    QComboBox* m_presets;
    GridFields* m_grid;
    MutationFields* m_mutation;
    QLineEdit* m_name;
    QLineEdit* m_author;
    QPlainTextEdit* m_comments;
};

} // namespace chromalife
