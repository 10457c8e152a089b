#include "app/edit/color/SwatchGrid.h"

#include "app/ui/widgets/Swatch.h"

#include <QGridLayout>

namespace chromalife {
namespace {

constexpr int swatchColumns = 10;
constexpr int mostSwatchRows = 4;

} // namespace

SwatchGrid::SwatchGrid(const QString& name) : m_grid(new QGridLayout(new QWidget)) {
    setAccessibleName(name);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setWidgetResizable(true);
    setWidget(m_grid->parentWidget());
    m_grid->setContentsMargins({});
    m_grid->setSpacing(0);
    for (int column = 0; column < swatchColumns; ++column) {
        m_grid->setColumnStretch(column, 1);
    }
}

void SwatchGrid::showColors(const std::vector<Color>& colors, Color marked) {
    const auto count = static_cast<int>(colors.size());
    while (m_swatches.size() > count) {
        delete m_swatches.takeLast();
    }
    for (int index = 0; index < count; ++index) {
        if (index == m_swatches.size()) {
            auto* added = new Swatch;
            added->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            added->setAccessibleDescription(accessibleName());
            connect(added, &Swatch::clicked, this, [this, added] { Q_EMIT clicked(added->color()); });
            m_grid->addWidget(added, index / swatchColumns, index % swatchColumns);
            m_swatches += added;
        }
        Swatch& swatch = *m_swatches[index];
        swatch.setColor(colors[index]);
        swatch.setToolTip(tr("%1: %2").arg(accessibleName(), swatch.text()));
        swatch.setMarked(colors[index] == marked);
    }
    setHidden(count == 0);
    if (count > 0) {
        const int rows = (count + swatchColumns - 1) / swatchColumns;
        setFixedHeight(std::min(rows, mostSwatchRows) * m_swatches.front()->sizeHint().height());
        setVerticalScrollBarPolicy(rows > mostSwatchRows ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
    }
}

} // namespace chromalife
