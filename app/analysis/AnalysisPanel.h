#pragma once

#include <QWidget>

#include "app/analysis/Finding.h"
#include "app/ui/jobs/BackgroundWork.h"
#include "app/ui/widgets/PatternRows.h"

class QLabel;
class QLineEdit;
class QProgressBar;

namespace chromalife {

class ActionRegistry;
class PatternList;
class Tab;
class Workspace;

/// Identifies the selection or the board, takes its census, and points out the objects of a row.
class AnalysisPanel : public QWidget {
    Q_OBJECT

public:
    AnalysisPanel(Workspace& workspace, ActionRegistry& actions);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void layOut(ActionRegistry& actions);
    void follow(Tab& tab, QObject* scope);
    void start(AnalysisTask task);
    void setFinding(std::optional<Finding> finding);
    void showFinding();
    void showRemarks();
    QString remarks() const;

    void choose(const QModelIndex& row);
    void updateHighlight();
    void clearHighlight();

    Workspace& m_workspace;
    std::optional<Finding> m_finding;
    bool m_isOfSelection = false;
    bool m_isStale = false; ///< The board has been edited since the finding.
    /// The objects of the chosen row, at the latest generation that they were shown at.
    std::optional<World> m_highlighted;
    bool m_ranOutOfMemory = false;
    int m_highlightedRow = -1;
    PatternRows m_rows;
    QLabel* m_picture;
    QLabel* m_heading;
    QLabel* m_behavior;
    QLabel* m_details;
    QLineEdit* m_apgcode;
    QLabel* m_remarks;
    PatternList* m_list;
    QProgressBar* m_progress;
    QAction* m_goTo;
    QAction* m_stepByPeriod;
    BackgroundWork m_analysis;
    BackgroundWork m_highlighting;
};

} // namespace chromalife
