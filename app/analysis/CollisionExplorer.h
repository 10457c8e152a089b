#pragma once

#include <QDialog>
#include <QPointer>

#include "app/ui/jobs/BackgroundWork.h"
#include "app/ui/widgets/PatternRows.h"
#include "core/analysis/collisions/Collisions.h"
#include "core/formats/Pattern.h"

class QLabel;
class QLineEdit;
class QProgressBar;

namespace chromalife {

class Document;
class ObjectChooser;
class PatternList;
class Workspace;

/// Sweeps the collisions of two objects, lists their outcomes, and puts the one that is clicked on the board.
class CollisionExplorer : public QDialog {
    Q_OBJECT

public:
    CollisionExplorer(Workspace& workspace, QWidget* parent);

    /// Shows the window, with the objects of the current board's rule.
    void present();

protected:
    void hideEvent(QHideEvent* event) override;

private:
    QLayout* makeChooserRow(ObjectChooser& chooser);
    void takeSelection(ObjectChooser& chooser);
    void sweep();
    void showOutcomes();
    void showCollisions();
    QString statusText() const;

    std::optional<Pattern> chosenSetUp() const;
    void putOnBoard();
    void stamp();

    Workspace& m_workspace;
    std::optional<Rule> m_rule;
    std::optional<CollisionSweep> m_sweep;
    bool m_ranOutOfMemory = false;
    std::vector<std::size_t> m_shownOutcomes;
    QPointer<Document> m_setUpDocument; ///< The document that the last set-up went into.
    PatternRows m_outcomeRows;
    PatternRows m_collisionRows;
    ObjectChooser* m_first;
    ObjectChooser* m_second;
    QLineEdit* m_search;
    PatternList* m_outcomes;
    PatternList* m_collisions;
    QLabel* m_status;
    QProgressBar* m_progress;
    QPushButton* m_stamp;
    BackgroundWork m_work;
};

} // namespace chromalife
