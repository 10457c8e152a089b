#include "app/playback/branches/BranchPanel.h"

#include "app/document/SimulationController.h"
#include "app/playback/branches/BranchModel.h"
#include "app/playback/branches/EditModel.h"
#include "app/workspace/Workspace.h"

#include <QTabBar>

namespace chromalife {

BranchPanel::BranchPanel(Workspace& workspace, QWidget* parent)
    : QTabWidget(parent), m_branches(new RowList(tr("Branches"))),
      m_edits(new RowList(tr("Edits of the current branch"))) {
    setAccessibleName(tr("Branches and their edits"));
    tabBar()->setAccessibleName(accessibleName());
    setDocumentMode(true);
    tabBar()->setFocusPolicy(Qt::TabFocus);
    addTab(m_branches, tr("Branches"));
    addTab(m_edits, tr("Edits"));
    workspace.followCurrent(this, [this](Tab& tab, QObject* scope) { bind(tab, scope); });
}

void BranchPanel::setSlim(bool isSlim) {
    tabBar()->setVisible(!isSlim);
    if (isSlim) {
        setCurrentWidget(m_branches);
    }
}

void BranchPanel::bind(Tab& tab, QObject* scope) {
    Document& document = tab.document();
    auto* branches = new BranchModel(document, tab.controller(), scope);
    m_branches->setRows(branches);
    m_edits->setRows(new EditModel(document, tab.controller(), *this, scope));
    connect(branches, &BranchModel::renameRequested, m_branches, qOverload<const QModelIndex&>(&RowList::edit));
    const auto showState = [this, branches] {
        setVisible(branches->rowCount() > 1);
        m_branches->setCurrentIndex(branches->index(branches->currentRow(), BranchModel::NameColumn));
    };
    connect(&document, &Document::projectChanged, scope, showState);
    // A click on a row's button must not leave that row looking like the current one.
    connect(&tab.controller().comparison(), &Comparison::otherChanged, scope, showState);
    showState();
}

} // namespace chromalife
