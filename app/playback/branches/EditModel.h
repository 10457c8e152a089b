#pragma once

#include "app/playback/branches/RowList.h"
#include "core/history/Timeline.h"

namespace chromalife {

class Document;
class SimulationController;

/// The edits that the current branch makes after its start. Choosing one goes to its generation.
class EditModel : public RowModel {
    Q_OBJECT

public:
    enum CommandNumber { Move, Remove };

    /// Dialogs open over `window`.
    EditModel(Document& document, SimulationController& controller, QWidget& window, QObject* parent);

    void choose(int row) override;

private:
    static std::size_t indexOf(int row) { return static_cast<std::size_t>(row) + 1; }

    QVariant textData(int row, Column column, int role) const override;
    const Edit& editAt(int row) const { return *m_timeline.edits()[indexOf(row)]; }
    void askToMove(int row);
    void refresh();

    Document& m_document;
    SimulationController& m_controller;
    QWidget& m_window;
    Timeline m_timeline; ///< As the rows show it.
};

} // namespace chromalife
