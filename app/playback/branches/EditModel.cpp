#include "app/playback/branches/EditModel.h"

#include "app/common/text/Numbers.h"
#include "app/common/text/TimeText.h"
#include "app/document/Document.h"
#include "app/document/SimulationController.h"
#include "app/playback/GenerationDialog.h"

namespace chromalife {

EditModel::EditModel(Document& document, SimulationController& controller, QWidget& window, QObject* parent)
    : RowModel(parent), m_document(document), m_controller(controller), m_window(window) {
    addCommand({tr("&Move to Another Generation…"), "go-to", [this](int row) { askToMove(row); }, Qt::Key_F2});
    addCommand({tr("&Remove Edit"), "delete",
                [this](int row) {
                    m_controller.changeProject(tr("Remove Edit"),
                                               m_document.project().withTimeline(m_timeline.withoutEdit(indexOf(row))));
                },
                Qt::Key_Delete});
    connect(&document, &Document::timelineChanged, this, &EditModel::refresh);
    refresh();
}

void EditModel::choose(int row) {
    m_controller.goTo(editAt(row).generation);
}

QVariant EditModel::textData(int row, Column column, int role) const {
    if (role != Qt::DisplayRole) {
        return {};
    }
    return column == NameColumn ? editText(editAt(row)) : tr("at %1").arg(localized(editAt(row).generation));
}

void EditModel::askToMove(int row) {
    m_controller.stop();
    GenerationDialog dialog{GenerationDialog::Purpose::MoveEdit, m_timeline.firstGeneration(), editAt(row).generation,
                            &m_window};
    if (dialog.exec() == QDialog::Accepted) {
        m_controller.changeProject(tr("Move Edit"), m_document.project().withTimeline(
                                                        m_timeline.withEditMoved(indexOf(row), dialog.target())));
    }
}

void EditModel::refresh() {
    m_timeline = m_document.timeline();
    setRowCount(static_cast<int>(m_timeline.edits().size()) - 1);
}

} // namespace chromalife
