#include "app/edit/color/StateStrip.h"

#include "app/canvas/BoardView.h"
#include "app/common/text/StateText.h"
#include "app/ui/widgets/PlainText.h"
#include "app/ui/widgets/Swatch.h"
#include "app/workspace/Workspace.h"

namespace chromalife {
namespace {

constexpr QSize stateIconSize{16, 16};

} // namespace

StateStrip::StateStrip(Workspace& workspace) : m_workspace(workspace) {
    setAccessibleName(tr("State to paint"));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setIconSize(stateIconSize);
    setFocusPolicy(Qt::TabFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(this, &QListWidget::currentRowChanged, this,
            [this](int row) { m_workspace.editor().chooseState(stateNumbered(row + 1)); });
    connect(&workspace.editor(), &EditorState::optionsChanged, this, &StateStrip::showStates);
    showStates();
    workspace.followCurrent(this, [this](Tab& tab, QObject* scope) {
        connect(&tab.document().model(), &BoardModel::cellsChanged, scope, [this] { showColors(); });
        showColors();
    });
}

void StateStrip::resizeEvent(QResizeEvent* event) {
    QListWidget::resizeEvent(event);
    sizeEntries();
}

/// Two columns, and no more rows than leave the panels below their room.
void StateStrip::sizeEntries() {
    const int rowHeight = std::max(fontMetrics().height(), stateIconSize.height()) + 6;
    const int rows = (count() + 1) / 2;
    const int shownRows = std::min(rows, m_rule.hasOwnColor(CellState::Alive) ? 4 : 6);
    const int bar = rows > shownRows ? style()->pixelMetric(QStyle::PM_ScrollBarExtent, nullptr, this) : 0;
    setVerticalScrollBarPolicy(bar > 0 ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
    setFixedHeight(shownRows * rowHeight + 2 * frameWidth());
    const QSize entrySize{(width() - bar) / 2 - 2 * frameWidth(), rowHeight};
    for (int row = 0; row < count(); ++row) {
        item(row)->setSizeHint(entrySize);
    }
    scheduleDelayedItemsLayout();
}

void StateStrip::showStates() {
    const EditorState& editor = m_workspace.editor();
    const QSignalBlocker blocker{this};
    if (std::exchange(m_rule, editor.rule()) != editor.rule()) {
        clear();
        m_colors.clear();
        for (int number = 1; number < m_rule.stateCount() && m_rule.stateCount() > 2; ++number) {
            const QString name = stateName(m_rule, stateNumbered(number));
            auto* entry = new QListWidgetItem(name, this);
            entry->setToolTip(plainToolTip(tr("State %1: %2").arg(locale().toString(number), name)));
        }
        sizeEntries();
    }
    setCurrentRow(numberOf(editor.brush().state) - 1);
    setHidden(count() == 0);
    showColors();
}

void StateStrip::showColors() {
    if (count() == 0) {
        return;
    }
    const EditorOptions& options = m_workspace.editor().options();
    const Style colors = Style{options.look}.showing(m_rule, m_workspace.document().world().board);
    const Color own = options.colorMode == ColorMode::OneColor ? options.color : Color::white();
    m_colors.resize(count());
    for (int row = 0; row < count(); ++row) {
        const Color ink = colors.ink(m_rule.cell(stateNumbered(row + 1), own));
        if (std::exchange(m_colors[row], ink) != ink || item(row)->icon().isNull()) {
            item(row)->setIcon(colorIcon(ink, colors.background(), stateIconSize));
        }
    }
}

} // namespace chromalife
