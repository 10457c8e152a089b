#include "app/file/properties/PropertiesDialog.h"

#include "app/common/files/RuleFolders.h"
#include "app/common/text/ErrorText.h"
#include "app/common/text/Numbers.h"
#include "app/file/properties/GridFields.h"
#include "app/file/properties/MutationFields.h"
#include "app/file/properties/RuleGallery.h"
#include "app/file/properties/RulePreview.h"
#include "app/file/properties/RuleWords.h"
#include "core/board/Combine.h"
#include "core/rules/GridText.h"
#include "core/rules/RuleTable.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

#include <limits>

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

} // namespace

PropertiesDialog::PropertiesDialog(Pattern pattern, QWidget* parent, FilePath file)
    : FormDialog(tr("Board Properties"), parent), m_original(std::move(pattern)), m_file(std::move(file)),
      m_preferred(m_original.world.rule), m_rule(new QLineEdit), m_preview(new RulePreview), m_grid(new GridFields),
      m_mutation(new MutationFields), m_name(new QLineEdit(QString::fromStdString(m_original.description.name))),
      m_author(new QLineEdit(QString::fromStdString(m_original.description.author))), m_comments(new QPlainTextEdit) {
    m_grid->setGrid(m_original.world.grid);
    m_mutation->setMutation(m_original.world.mutation);
    m_name->setObjectName("name");
    m_comments->setPlainText(joinedLines(m_original.description.comments));
    m_comments->setTabChangesFocus(true);

    addField(tr("&Rule:"), makeRuleRow());
    form().addRow(QString{}, m_preview);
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
    m_rule->setMaxLength(std::numeric_limits<int>::max());
    m_rule->setText(QString::fromStdString(ruleText(m_preferred)));
    auto* browse = new QPushButton(tr("&Browse Rules…"));
    browse->setObjectName("browse");
    browse->setAutoDefault(false);
    connect(browse, &QPushButton::clicked, this, &PropertiesDialog::browseRules);
    auto* row = new QWidget;
    row->setFocusProxy(m_rule);
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(m_rule, 1);
    layout->addWidget(browse);
    return row;
}

Result<RuleAndGrid> PropertiesDialog::chosenRuleAndGrid() const {
    if (!m_typed) {
        return m_typed;
    }
    const std::string suffix = gridText(m_grid->grid());
    const std::optional<Grid> grid = parseGrid(suffix);
    if (!grid) {
        return failure(ErrorKind::BadGrid, 0, ':' + suffix);
    }
    return gridFor(m_typed->rule, *grid).map([&](const Grid& fitted) { return RuleAndGrid{m_typed->rule, fitted}; });
}

void PropertiesDialog::browseRules() {
    RuleGallery gallery{m_original.world, m_typed ? m_typed->rule : m_preferred, m_file, this};
    if (const std::optional<Rule> rule = gallery.exec() == Accepted ? gallery.rule() : std::nullopt) {
        m_preferred = *rule;
        m_rule->setText(QString::fromStdString(ruleText(*rule)));
        // A table's file may have changed while its name has not.
        takeTypedRule();
        m_rule->setFocus();
    }
}

void PropertiesDialog::takeTypedRule() {
    m_typed = parseRule(m_rule->text().toStdString(), [this](std::string_view name) {
        const auto& table = m_preferred.ruleTable();
        return table && table->name() == name ? std::vector{table->source()} : tablesFor(m_file)(name);
    });
    // The rule stays exactly as it is while its text does, whatever files there are.
    if (m_typed && ruleText(m_typed->rule) == ruleText(m_preferred)) {
        m_typed->rule = m_preferred;
    }
    if (m_typed && m_rule->text().contains(':')) {
        m_grid->setGrid(m_typed->grid);
    }
    m_preview->setRule(m_typed ? std::optional{m_typed->rule} : std::nullopt);
    check();
}

void PropertiesDialog::check() {
    const Result<RuleAndGrid> ruleAndGrid = chosenRuleAndGrid();
    if (!ruleAndGrid) {
        showProblem(errorText(ruleAndGrid.error()));
        return;
    }
    const auto& [rule, grid] = *ruleAndGrid;
    const Board inside = within(m_original.world.board, grid.area());
    QStringList remarks{ruleChangeText(m_original.world.withBoard(inside), rule)};
    if (const Grid asked = m_grid->grid(); asked.width != grid.width || asked.height != grid.height) {
        remarks << tr("For this rule’s range the board will be %1 by %2 cells.")
                       .arg(localized(grid.width), localized(grid.height));
    }
    if (const Population lost = m_original.world.board.population() - inside.population(); lost > 0) {
        remarks << tr("Live cells that lie beyond these edges and will be removed: %1.").arg(localized(lost));
    }
    remarks.removeAll(QString{});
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
