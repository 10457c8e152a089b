#include "app/edit/HistoryPanel.h"

#include "app/workspace/Workspace.h"

#include <QStyledItemDelegate>

namespace chromalife {
namespace {

/// Shows the steps that were undone faintly.
class StepDelegate : public QStyledItemDelegate {
public:
    explicit StepDelegate(QUndoView& view) : QStyledItemDelegate(&view), m_view(view) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        return QStyledItemDelegate::sizeHint(option, index) + QSize{0, 6};
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        if (m_view.stack() && index.row() > m_view.stack()->index()) {
            option->palette.setColor(QPalette::Text, option->palette.color(QPalette::Disabled, QPalette::Text));
            option->font.setItalic(true);
        }
    }

private:
    QUndoView& m_view;
};

} // namespace

HistoryPanel::HistoryPanel(Workspace& workspace) {
    setAccessibleName(tr("Undo history"));
    setEmptyLabel(tr("Beginning"));
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::TabFocus);
    setUniformItemSizes(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setItemDelegate(new StepDelegate(*this));
    workspace.followCurrent(this, [this](Tab& tab, QObject* /*scope*/) { setStack(&tab.document().undoStack()); });
}

} // namespace chromalife
