#include "app/file/properties/RuleGallery.h"

#include "app/common/files/RuleFolders.h"
#include "app/common/text/ErrorText.h"
#include "app/file/properties/RuleListModel.h"
#include "app/ui/widgets/PlainText.h"

#include <QDesktopServices>
#include <QDir>
#include <QFormLayout>
#include <QGridLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QUrl>

namespace chromalife {

RuleGallery::RuleGallery(World world, const Rule& current, const FilePath& file, QWidget* parent)
    : FormDialog(tr("Choose a Rule"), parent), m_world(std::move(world)),
      m_model(new RuleListModel(file, devicePixelRatio(), this)), m_groups(new QListWidget), m_rules(new QListView),
      m_explanation(plainLabel()), m_openFolder(new QPushButton(tr("Open Rules &Folder"))) {
    m_groups->setObjectName("families");
    m_groups->setAccessibleName(tr("Families of rules"));
    m_groups->setSpacing(3);
    for (int group = 0; group <= static_cast<int>(RuleGroup::Tables); ++group) {
        m_groups->addItem(groupName(static_cast<RuleGroup>(group)));
    }
    m_groups->setFixedWidth(m_groups->sizeHintForColumn(0) + 36);
    m_explanation->setWordWrap(true);
    m_explanation->setAlignment(Qt::AlignTop);
    m_explanation->setMinimumHeight(2 * fontMetrics().lineSpacing());
    m_openFolder->setAutoDefault(false);
    setUpRuleList();

    auto* panes = new QWidget;
    panes->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    auto* layout = new QGridLayout(panes);
    layout->setContentsMargins({});
    layout->addWidget(m_groups, 0, 0, 2, 1);
    layout->addWidget(m_explanation, 0, 1);
    layout->addWidget(m_openFolder, 0, 2, Qt::AlignTop);
    layout->addWidget(m_rules, 1, 1, 1, 2);
    layout->setColumnStretch(1, 1);
    layout->setRowStretch(1, 1);
    form().addRow(panes);
    setAcceptText(tr("Choose"));

    connect(m_groups, &QListWidget::currentRowChanged, this, &RuleGallery::showGroup);
    connect(m_openFolder, &QPushButton::clicked, this, [] {
        QDir{}.mkpath(userRulesFolder().text());
        QDesktopServices::openUrl(QUrl::fromLocalFile(userRulesFolder().text()));
    });
    m_groups->setCurrentRow(static_cast<int>(groupOf(current)));
    if (const QModelIndex listed = m_model->indexOf(current); listed.isValid()) {
        m_rules->setCurrentIndex(listed);
    }
    m_rules->setFocus();
    resize(m_groups->width() + 5 * m_rules->gridSize().width() + 60, 3 * m_rules->gridSize().height() + 190);
}

void RuleGallery::setUpRuleList() {
    m_rules->setObjectName("rules");
    m_rules->setAccessibleName(tr("Well-known rules"));
    m_rules->setModel(m_model);
    m_rules->setViewMode(QListView::IconMode);
    m_rules->setMovement(QListView::Static);
    m_rules->setResizeMode(QListView::Adjust);
    m_rules->setVerticalScrollMode(QListView::ScrollPerPixel);
    m_rules->setIconSize(RuleAnimation::size);
    m_rules->setGridSize(RuleAnimation::size + QSize{26, fontMetrics().lineSpacing() + 16});
    connect(m_rules->selectionModel(), &QItemSelectionModel::currentChanged, this, &RuleGallery::describeChoice);
    connect(m_model, &RuleListModel::ruleRead, this, [this](const QModelIndex& index) {
        if (index == m_rules->currentIndex()) {
            describeChoice();
        }
    });
    connect(m_rules, &QListView::doubleClicked, this, [this] {
        if (rule()) {
            accept();
        }
    });
}

void RuleGallery::showGroup() {
    const auto group = static_cast<RuleGroup>(m_groups->currentRow());
    m_explanation->setText(groupExplanation(group));
    m_openFolder->setVisible(group == RuleGroup::Tables);
    m_model->setGroup(group);
    m_rules->setCurrentIndex(m_model->index(0));
}

void RuleGallery::describeChoice() {
    const std::optional<Result<Rule>> chosen = m_model->ruleAt(m_rules->currentIndex());
    if (!chosen || !*chosen) {
        showProblem(chosen ? errorText(chosen->error()) : QString{});
        return;
    }
    const Rule& choice = **chosen;
    showRemark(tr("%1 — %2").arg(printable(QString::fromStdString(ruleText(choice))), ruleExplanation(choice)) + u'\n' +
               ruleChangeText(m_world, choice));
}

std::optional<Rule> RuleGallery::rule() const {
    const std::optional<Result<Rule>> chosen = m_model->ruleAt(m_rules->currentIndex());
    return chosen && *chosen ? std::optional{**chosen} : std::nullopt;
}

} // namespace chromalife
