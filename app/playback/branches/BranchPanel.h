#pragma once

#include <QTabWidget>

namespace chromalife {

class RowList;
class Tab;
class Workspace;

/// The current tab's branches and the current branch's edits. It hides itself while there is only one branch.
class BranchPanel : public QTabWidget {
    Q_OBJECT

public:
    BranchPanel(Workspace& workspace, QWidget* parent);

    RowList& branches() const { return *m_branches; }
    RowList& edits() const { return *m_edits; }

    /// Shows the branches alone, without the tabs.
    void setSlim(bool isSlim);

    QSize sizeHint() const override { return {16 * fontMetrics().height(), 0}; }
    QSize minimumSizeHint() const override { return {sizeHint().width() * 2 / 3, 0}; }

private:
    void bind(Tab& tab, QObject* scope);

    RowList* m_branches;
    RowList* m_edits;
};

} // namespace chromalife
