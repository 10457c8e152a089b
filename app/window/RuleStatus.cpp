#include "app/window/RuleStatus.h"

#include "app/common/text/Numbers.h"
#include "app/ui/widgets/PlainText.h"
#include "app/workspace/Workspace.h"
#include "core/rules/RuleText.h"

#include <QAction>
#include <QCheckBox>
#include <QHBoxLayout>
#include <QMenuBar>
#include <QToolButton>

namespace chromalife {

RuleStatus::RuleStatus(Workspace& workspace, QAction& editRule, QMenuBar& bar)
    : m_bar(bar), m_mutation(new QCheckBox), m_rule(new QToolButton) {
    m_mutation->setObjectName("mutationSwitch");
    m_mutation->setFocusPolicy(Qt::TabFocus);
    m_mutation->setToolTip(tr("Now and then one random cell takes a random color"));
    m_rule->setObjectName("rule");
    m_rule->setAutoRaise(true);
    m_rule->setFocusPolicy(Qt::TabFocus);
    m_rule->setAccessibleName(tr("Rule"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 4, 0);
    row->addStretch();
    row->addWidget(m_mutation);
    row->addWidget(m_rule);

    connect(m_rule, &QToolButton::clicked, &editRule, &QAction::trigger);
    connect(m_mutation, &QCheckBox::clicked, this, [this, &workspace](bool isOn) {
        World world = workspace.document().world();
        world.mutation.probability = isOn ? m_lastProbability : 0;
        workspace.document().editWorld(tr("Change Mutation"), world);
    });
    workspace.followCurrent(this, [this](Tab& tab, QObject* scope) {
        const BoardModel& model = tab.document().model();
        connect(&model, &BoardModel::rulesChanged, scope, [this, &model] { showRules(model.world()); });
        showRules(model.world());
    });
}

QString RuleStatus::wordsFor(const Rule& rule, const Grid& grid) {
    const auto preset = std::ranges::find(presetRules(), rule, &NamedRule::rule);
    const QString name =
        preset == presetRules().end() ? QString::fromStdString(ruleText(rule)) : QString::fromUtf8(preset->name);
    if (grid.isUnbounded()) {
        return tr("%1, endless").arg(name);
    }
    const auto side = [](Coordinate length) { return length == 0 ? QStringLiteral("∞") : localized(length); };
    QString wording = grid.edges == Edges::Dead ? tr("%1, %2×%3, walls") : tr("%1, %2×%3, wraps with a twist");
    if (grid.edges == Edges::Torus) {
        wording = tr("%1, %2×%3, wraps");
    }
    return wording.arg(name, side(grid.width), side(grid.height));
}

void RuleStatus::showRules(const World& world) {
    const Mutation& mutation = world.mutation;
    m_lastProbability = mutation.isOn() ? mutation.probability : m_lastProbability;
    m_mutation->setChecked(mutation.isOn());
    m_mutation->setText(mutation.isOn() ? tr("Mutation %1%").arg(locale().toString(100 * mutation.probability, 'g', 3))
                                        : tr("Mutation"));
    m_rule->setText(plainMenuText(fontMetrics().elidedText(wordsFor(world.rule, world.grid), Qt::ElideMiddle, 260)));
    const QString notation = QString::fromStdString(ruleText(world.rule, world.grid));
    m_rule->setToolTip(plainToolTip(
        tr("Rule: %1. Click to change it.").arg(fontMetrics().elidedText(notation, Qt::ElideMiddle, 700))));
    // A menu bar measures its corner when that is set, and does not follow its changes.
    m_bar.setCornerWidget(this);
}

} // namespace chromalife
