#include "app/edit/ColorPanel.h"

#include "app/canvas/BoardView.h"
#include "app/edit/color/PaletteChooser.h"
#include "app/edit/color/StateStrip.h"
#include "app/edit/color/SwatchGrid.h"
#include "app/ui/widgets/BoardImage.h"
#include "app/ui/widgets/PlainText.h"
#include "app/ui/widgets/Swatch.h"
#include "app/workspace/Workspace.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpression>
#include <QToolButton>

namespace chromalife {

ColorPanel::ColorPanel(Workspace& workspace)
    : m_workspace(workspace), m_colors(new QWidget), m_noColors(plainLabel(tr("This rule has no colors."))),
      m_modes(new QButtonGroup(this)), m_current(new Swatch), m_code(new QLineEdit),
      m_palette(new SwatchGrid(tr("Palette"))), m_recent(new SwatchGrid(tr("Recent colors"))) {
    setAccessibleName(tr("Color"));
    auto* colors = new QVBoxLayout(m_colors);
    colors->setContentsMargins({});
    colors->setSpacing(4);
    colors->addLayout(makeModes());
    colors->addLayout(makeEntry());
    for (SwatchGrid* swatches : {m_palette, m_recent}) {
        colors->addWidget(swatches);
        connect(swatches, &SwatchGrid::clicked, &workspace.editor(), &EditorState::chooseColor);
    }

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 4, 6, 4);
    column->setSpacing(4);
    column->addWidget(new StateStrip(workspace));
    column->addWidget(m_colors);
    column->addWidget(m_noColors);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    connect(&workspace.editor(), &EditorState::optionsChanged, this, &ColorPanel::showOptions);
    showOptions();
}

QLayout* ColorPanel::makeModes() {
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    const auto add = [&](ColorMode mode, const QString& text, const QString& tip) {
        auto* button = new QToolButton;
        button->setText(text);
        button->setToolTip(tip);
        button->setCheckable(true);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        m_modes->addButton(button, static_cast<int>(mode));
        row->addWidget(button);
    };
    add(ColorMode::OneColor, tr("One color"), tr("Paint in the color below"));
    add(ColorMode::RandomPerCell, tr("Random"), tr("Paint each cell in a random color"));
    add(ColorMode::Rainbow, tr("Rainbow"), tr("Change the color along the stroke"));
    connect(m_modes, &QButtonGroup::idClicked, this,
            [this](int mode) { m_workspace.editor().set(&EditorOptions::colorMode, static_cast<ColorMode>(mode)); });
    return row;
}

QLayout* ColorPanel::makeEntry() {
    m_current->setAccessibleName(tr("Choose a color"));
    m_current->setFixedSize(40, m_code->sizeHint().height());
    connect(m_current, &Swatch::clicked, this, [this] {
        if (const std::optional<Color> color = askForColor(m_current->color(), window())) {
            m_workspace.editor().chooseColor(*color);
        }
    });

    m_code->setAccessibleName(tr("Color in hexadecimal"));
    m_code->setToolTip(m_code->accessibleName());
    m_code->setFixedWidth(fontMetrics().horizontalAdvance("#dddddd") + 16);
    connect(m_code, &QLineEdit::editingFinished, this, &ColorPanel::takeTypedColor);

    auto* row = new QHBoxLayout;
    row->addWidget(m_current);
    row->addWidget(m_code);
    row->addWidget(new PaletteChooser(m_workspace.editor()), 1);
    return row;
}

void ColorPanel::takeTypedColor() {
    if (m_code->isModified()) {
        static const QRegularExpression bareDigits{QStringLiteral("^(?=[[:xdigit:]]+$)")};
        const QColor typed = QColor::fromString(m_code->text().trimmed().replace(bareDigits, "#"));
        if (!typed.isValid() || typed.alpha() != 255) {
            Q_EMIT m_workspace.document().notice(
                tr("That is not a color. Type six hexadecimal digits, such as #ff8800."));
        } else if (toColor(typed).isAlive()) {
            m_workspace.editor().chooseColor(toColor(typed));
        } else {
            Q_EMIT m_workspace.document().notice(
                tr("Black is the color of dead cells. Use the eraser to remove cells."));
        }
        showOptions();
    }
    if (m_code->hasFocus()) {
        m_workspace.current().view().setFocus();
    }
}

void ColorPanel::showOptions() {
    const EditorOptions& options = m_workspace.editor().options();
    const Rule& rule = m_workspace.editor().rule();
    const bool hasStates = rule.stateCount() > 2;
    const bool hasColors = rule.hasOwnColor(CellState::Alive);
    setWindowTitle(hasStates ? tr("States") : tr("Color"));
    m_colors->setHidden(!hasColors);
    m_noColors->setHidden(hasStates || hasColors);
    m_modes->button(static_cast<int>(options.colorMode))->setChecked(true);
    m_current->setColor(options.color);
    m_current->setToolTip(tr("Choose any color…"));
    m_code->setText(toQColor(options.color).name());
    const Color marked = options.colorMode == ColorMode::OneColor ? options.color : Color::dead();
    m_palette->showColors(options.paletteColors(), marked);
    m_recent->showColors(hasStates ? std::vector<Color>{} : options.recentColors, marked);
}

} // namespace chromalife
