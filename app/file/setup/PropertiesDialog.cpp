#include "app/file/setup/PropertiesDialog.h"

#include "app/common/text/ErrorText.h"
#include "app/common/text/Numbers.h"
#include "app/file/setup/GridFields.h"
#include "app/file/setup/MutationFields.h"
#include "core/board/Combine.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace chromalife {
namespace {

QString joinedLines(const std::vector<std::string>& lines) {
    QStringList list;
    for (const std::string& line : lines) {
        list.push_back(QString::fromStdString(line));
    }
    return list.join('\n');
}

std::vector<std::string> linesOf(const QString& text) {
    std::vector<std::string> lines;
    for (const QString& line : text.isEmpty() ? QStringList{} : text.split('\n')) {
        lines.push_back(line.toStdString());
    }
    return lines;
}

QString countsText(NeighborCounts counts) {
    QStringList numbers;
    for (int count = 0; std::cmp_less(count, counts.size()); ++count) {
        if (counts[count]) {
            numbers.push_back(QString::number(count));
        }
    }
    return numbers.isEmpty() ? PropertiesDialog::tr("never") : numbers.join(", ");
}

QString explanation(const Rule& rule) {
    const std::optional<CountingRule> counts = rule.counting();
    if (!counts) {
        return PropertiesDialog::tr("In this rule it matters how the neighbors are arranged.");
    }
    return PropertiesDialog::tr("Live neighbors for a birth: %1. For survival: %2.")
        .arg(countsText(counts->birth), countsText(counts->survival));
}

} // namespace

PropertiesDialog::PropertiesDialog(Pattern pattern, QWidget* parent)
    : FormDialog(tr("Board Properties"), parent), m_original(std::move(pattern)),
      m_rule(new QLineEdit(QString::fromStdString(ruleText(m_original.world.rule)))), m_presets(new QComboBox),
      m_grid(new GridFields), m_mutation(new MutationFields),
      m_name(new QLineEdit(QString::fromStdString(m_original.description.name))),
      m_author(new QLineEdit(QString::fromStdString(m_original.description.author))), m_comments(new QPlainTextEdit) {
    m_grid->setGrid(m_original.world.grid);
    m_mutation->setMutation(m_original.world.mutation);
    m_name->setObjectName("name");
    m_comments->setPlainText(joinedLines(m_original.description.comments));
    m_comments->setTabChangesFocus(true);

    addField(tr("&Rule:"), makeRuleRow());
    addField(tr("&Edges:"), m_grid);
    form().addRow(QString{}, m_mutation);
    addField(tr("&Name:"), m_name);
    addField(tr("&Author:"), m_author);
    addField(tr("&Comments:"), m_comments);

    connect(m_rule, &QLineEdit::textChanged, this, &PropertiesDialog::takeTypedRule);
    connect(m_grid, &GridFields::changed, this, &PropertiesDialog::check);
    takeTypedRule();
    m_rule->selectAll();
}

QWidget* PropertiesDialog::makeRuleRow() {
    m_rule->setObjectName("rule");
    m_rule->setAccessibleName(tr("Rule"));
    m_presets->setAccessibleName(tr("Well-known rules"));
    m_presets->setPlaceholderText(tr("Well-known rules"));
    for (const NamedRule& named : namedRules()) {
        m_presets->addItem(QString::fromUtf8(named.name));
    }
    connect(m_presets, &QComboBox::activated, this,
            [this](int index) { m_rule->setText(QString::fromStdString(ruleText(namedRules()[index].rule))); });
    auto* row = new QWidget;
    row->setFocusProxy(m_rule);
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(m_rule, 1);
    layout->addWidget(m_presets);
    return row;
}

Result<RuleAndGrid> PropertiesDialog::chosenRuleAndGrid() const {
    const Result<RuleAndGrid> typed = parseRule(m_rule->text().toStdString());
    return typed ? parseRule(ruleText(typed->rule, m_grid->grid())) : typed;
}

void PropertiesDialog::takeTypedRule() {
    const Result<RuleAndGrid> typed = parseRule(m_rule->text().toStdString());
    if (typed && m_rule->text().contains(':')) {
        m_grid->setGrid(typed->grid);
    }
    const auto rules = namedRules();
    const auto named = typed ? std::ranges::find(rules, typed->rule, &NamedRule::rule) : rules.end();
    m_presets->setCurrentIndex(named == rules.end() ? -1 : static_cast<int>(named - rules.begin()));
    check();
}

void PropertiesDialog::check() {
    const Result<RuleAndGrid> ruleAndGrid = chosenRuleAndGrid();
    if (!ruleAndGrid) {
        showProblem(errorText(ruleAndGrid.error()));
        return;
    }
    const Board& board = m_original.world.board;
    const Population lost = board.population() - within(board, ruleAndGrid->grid.area()).population();
    QStringList remarks{explanation(ruleAndGrid->rule)};
    if (lost > 0) {
        remarks.push_back(tr("Live cells that lie beyond these edges and will be removed: %1.").arg(localized(lost)));
    }
    showRemark(remarks.join('\n'));
}

Pattern PropertiesDialog::pattern() const {
    Pattern edited = m_original;
    if (const Result<RuleAndGrid> ruleAndGrid = chosenRuleAndGrid()) {
        edited.world.rule = ruleAndGrid->rule;
        edited.world.grid = ruleAndGrid->grid;
    }
    edited.world.mutation = m_mutation->mutation();
    edited.description.name = m_name->text().trimmed().toStdString();
    edited.description.author = m_author->text().trimmed().toStdString();
    // The text box changes some characters, such as no-break spaces, so untouched comments are left as they were.
    if (m_comments->document()->isUndoAvailable()) {
        edited.description.comments = linesOf(m_comments->toPlainText());
    }
    return edited;
}

} // namespace chromalife
