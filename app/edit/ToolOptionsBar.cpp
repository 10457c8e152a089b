#include "app/edit/ToolOptionsBar.h"

#include "app/canvas/BoardView.h"
#include "app/canvas/EditorWords.h"
#include "app/ui/actions/ActionRegistry.h"
#include "app/ui/widgets/PlainText.h"
#include "app/workspace/Workspace.h"
#include "core/edit/Shapes.h"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QSlider>
#include <QToolButton>

namespace chromalife {

ToolOptionsBar::ToolOptionsBar(Workspace& workspace, ActionRegistry& actions)
    : m_workspace(workspace), m_actions(actions), m_row(new QHBoxLayout(this)) {
    setAccessibleName(tr("Tool options"));
    m_row->setContentsMargins(4, 0, 4, 0);
    m_row->setSpacing(10);
    QWidget* brushSize = addBrushSize();
    QWidget* filling = addFilling();
    QWidget* symmetry = addSymmetry();
    QWidget* stampMode = addStampMode();
    QWidget* transforms = addButtons({"select.flipX", "select.flipY", "select.rotateCounterclockwise",
                                      "select.rotateClockwise", "select.previousPhase", "select.nextPhase"});
    QWidget* clipboard = addButtons({"edit.cut", "edit.copy", "edit.paste", "select.crop"});
    QWidget* camera = addButtons({"view.zoomOut", "view.zoomIn", "view.fit", "view.follow", "view.grid"});
    m_row->addStretch(1);
    m_height = m_row->sizeHint().height();
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);

    const auto showForTool = [=, &editor = workspace.editor()] {
        const ToolInfo& tool = editor.tool();
        brushSize->setVisible(tool.traits.testFlag(ToolTrait::UsesBrush));
        filling->setVisible(tool.traits.testFlag(ToolTrait::UsesFilling));
        symmetry->setVisible(tool.traits.testFlag(ToolTrait::UsesSymmetry));
        stampMode->setVisible(editor.hasStamp());
        transforms->setVisible(editor.hasStamp() || tool.group == ToolGroup::Select);
        clipboard->setVisible(tool.group == ToolGroup::Select);
        camera->setVisible(tool.cursor == Qt::OpenHandCursor);
    };
    connect(&workspace.editor(), &EditorState::toolChanged, this, showForTool);
    showForTool();
}

QWidget* ToolOptionsBar::addGroup(const QList<QWidget*>& controls) {
    auto* group = new QWidget;
    group->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Preferred);
    auto* row = new QHBoxLayout(group);
    row->setContentsMargins({});
    row->setSpacing(4);
    for (QWidget* control : controls) {
        if (control->focusPolicy() != Qt::NoFocus) {
            control->setFocusPolicy(Qt::TabFocus);
        }
        row->addWidget(control);
    }
    m_row->addWidget(group);
    return group;
}

template <typename Option>
QWidget* ToolOptionsBar::addChoice(const QString& label, const QStringList& names, Option option) {
    EditorState& editor = m_workspace.editor();
    auto* choice = new QComboBox;
    choice->setAccessibleName(label);
    choice->setToolTip(label);
    choice->addItems(names);
    // The list is as wide as its longest entry, and the box only as wide as its usual one.
    choice->view()->setMinimumWidth(choice->sizeHint().width());
    choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    choice->setFixedWidth(fontMetrics().horizontalAdvance(names.front()) + 36);
    connect(choice, &QComboBox::activated, this, [&editor, option](int index) {
        editor.set(option, static_cast<std::remove_cvref_t<decltype(editor.options().*option)>>(index));
    });
    const auto show = [&editor, choice, option] {
        choice->setCurrentIndex(static_cast<int>(editor.options().*option));
    };
    connect(&editor, &EditorState::optionsChanged, this, show);
    show();
    return addGroup({choice});
}

QWidget* ToolOptionsBar::addBrushSize() {
    EditorState& editor = m_workspace.editor();
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setAccessibleName(tr("Brush size"));
    slider->setRange(1, maxBrushSize);
    slider->setPageStep(1);
    slider->setFixedWidth(60);
    slider->setToolTip(slider->accessibleName());
    QLabel* number = plainLabel();
    number->setMinimumWidth(fontMetrics().horizontalAdvance(locale().toString(maxBrushSize)) + 2);
    connect(slider, &QSlider::valueChanged, this, [&editor](int size) { editor.set(&EditorOptions::brushSize, size); });
    const auto show = [this, &editor, slider, number] {
        slider->setValue(editor.options().brushSize);
        number->setText(locale().toString(editor.options().brushSize));
    };
    connect(&editor, &EditorState::optionsChanged, this, show);
    show();
    return addGroup({plainLabel(tr("Size:")), slider, number});
}

QWidget* ToolOptionsBar::addFilling() {
    EditorState& editor = m_workspace.editor();
    auto* box = new QCheckBox(tr("Filled"));
    connect(box, &QCheckBox::toggled, this, [&editor](bool isOn) { editor.set(&EditorOptions::fillsShapes, isOn); });
    connect(&editor, &EditorState::optionsChanged, box,
            [&editor, box] { box->setChecked(editor.options().fillsShapes); });
    return addGroup({box});
}

QWidget* ToolOptionsBar::addSymmetry() {
    QWidget* group = addChoice(tr("Symmetry"), symmetryNames(), &EditorOptions::symmetry);
    // Mirror images about a center that is out of sight would land where nobody looks.
    connect(group->findChild<QComboBox*>(), &QComboBox::activated, this, [this] {
        Viewpoint& viewpoint = m_workspace.current().view().viewpoint();
        const Rect visible = viewpoint.camera().visible();
        if (!m_workspace.document().world().grid.isFinite() && !visible.contains(viewpoint.pivot().cell)) {
            viewpoint.setPivot({visible.center()});
        }
    });
    return group;
}

QWidget* ToolOptionsBar::addStampMode() {
    return addChoice(tr("Stamp mode"), pasteModeNames(), &EditorOptions::pasteMode);
}

QWidget* ToolOptionsBar::addButtons(const QStringList& ids) {
    QList<QWidget*> buttons;
    for (const QString& id : ids) {
        auto* button = new QToolButton;
        button->setDefaultAction(m_actions.action(id));
        button->setAutoRaise(true);
        button->setIconSize({20, 20});
        buttons += button;
    }
    QWidget* group = addGroup(buttons);
    group->layout()->setSpacing(0);
    return group;
}

} // namespace chromalife
