#pragma once

#include <QWidget>

#include "core/rules/World.h"

class QAction;
class QCheckBox;
class QMenuBar;
class QToolButton;

namespace chromalife {

class Workspace;

/// In the corner of `bar`: the mutation switch, and the rule and grid in plain words. A click on those triggers
/// `editRule`.
class RuleStatus : public QWidget {
    Q_OBJECT

public:
    RuleStatus(Workspace& workspace, QAction& editRule, QMenuBar& bar);

private:
    static QString wordsFor(const Rule& rule, const Grid& grid);
    void showRules(const World& world);

    QMenuBar& m_bar;
    QCheckBox* m_mutation;
    QToolButton* m_rule;
    double m_lastProbability = Mutation::usualProbability; ///< What switching it on brings back.
};

} // namespace chromalife
