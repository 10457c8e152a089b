#pragma once

#include <QWidget>

class QHBoxLayout;

namespace chromalife {

class ActionRegistry;
class Workspace;

/// The part of the toolbar with what applies to the current tool. Make it after the editor's commands.
class ToolOptionsBar : public QWidget {
    Q_OBJECT

public:
    ToolOptionsBar(Workspace& workspace, ActionRegistry& actions);

    /// The height stays the same for every tool, so that the board does not move.
    QSize sizeHint() const override { return {QWidget::sizeHint().width(), m_height}; }
    QSize minimumSizeHint() const override { return {0, m_height}; }

private:
    QWidget* addGroup(const QList<QWidget*>& controls);
    QWidget* addBrushSize();
    QWidget* addFilling();
    QWidget* addSymmetry();
    QWidget* addStampMode();
    QWidget* addButtons(const QStringList& ids);
    template <typename Option>
    QWidget* addChoice(const QString& label, const QStringList& names, Option option);

    Workspace& m_workspace;
    ActionRegistry& m_actions;
    QHBoxLayout* m_row;
    int m_height = 0;
};

} // namespace chromalife
