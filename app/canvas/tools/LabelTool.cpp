#include "app/canvas/LabelDialog.h"
#include "app/canvas/LabelLayout.h"
#include "app/canvas/tools/Tool.h"
#include "core/edit/RigidMove.h"

#include <QApplication>

#include <cmath>

namespace chromalife {

class LabelTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(LabelTool)

public:
    LabelTool(const ToolContext& context, const ToolInput& input) : Tool(context, input) {
        if (options().showsLabels) {
            m_index = labelAt(m_labels, viewpoint(), input.pixel);
        }
        editor().set(&EditorOptions::showsLabels, true);
    }

    static ToolInfo info() {
        return {.id = "label",
                .group = ToolGroup::Navigate,
                .text = tr("&Write a Label"),
                .icon = "label",
                .keys = {Qt::Key_A},
                .hint = tr("Click to write a label, or to change one. Drag it to move it; right-click deletes it."),
                .traits = ToolTrait::ScrollsAtEdge,
                .cursor = Qt::IBeamCursor};
    }

    void moveTo(const ToolInput& input) override {
        // Zoomed out, the hand's tremor during a click covers many cells.
        const double distance = std::abs(input.pixel.x - press().pixel.x) + std::abs(input.pixel.y - press().pixel.y);
        m_isDrag = m_isDrag || (input.isByKey ? input.cell != press().cell : distance > 4 * viewpoint().pixelRatio());
        if (m_index && m_isDrag && press().button == Qt::LeftButton) {
            m_labels[*m_index].place = shiftBy(input.cell - press().cell).of(document().labels()[*m_index].place);
        }
    }

    void finish() override {
        if (press().button == Qt::RightButton) {
            remove();
        } else if (m_index && m_isDrag) {
            commit(tr("Move the Label"));
        } else {
            write();
        }
    }

    ToolPreview preview() const override { return {.labels = m_labels}; }

private:
    void write() {
        LabelDialog dialog{m_index ? QString::fromStdString(m_labels[*m_index].text) : QString{},
                           QApplication::activeWindow()};
        if (dialog.exec() != QDialog::Accepted) {
            return;
        }
        if (dialog.text().isEmpty()) {
            remove();
        } else if (m_index) {
            m_labels[*m_index].text = dialog.text().toStdString();
            commit(tr("Change the Label"));
        } else {
            m_labels.push_back({press().cell, dialog.text().toStdString()});
            commit(tr("Add a Label"));
        }
    }

    void remove() {
        if (m_index) {
            m_labels.erase(m_labels.begin() + static_cast<std::ptrdiff_t>(*m_index));
            commit(tr("Delete the Label"));
        }
    }

    void commit(const QString& name) {
        if (m_labels != document().labels()) {
            document().revise(name, {.selection = document().selection().landed(), .labels = m_labels});
        }
    }

    Labels m_labels = document().labels();
    std::optional<std::size_t> m_index; ///< Of the label that was pressed.
    bool m_isDrag = false;
};

template ToolInfo describe<LabelTool>();

} // namespace chromalife
