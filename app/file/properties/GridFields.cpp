#include "app/file/properties/GridFields.h"

#include "app/ui/widgets/PlainText.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QSpinBox>

namespace chromalife {

GridFields::GridFields()
    : m_edges(new QComboBox), m_width(new QSpinBox), m_height(new QSpinBox), m_shiftX(new QSpinBox),
      m_shiftY(new QSpinBox) {
    m_edges->setObjectName("edges");
    m_edges->setAccessibleName(tr("Edges"));
    m_edges->addItem(tr("None: an open plane"));
    const auto addEdges = [this](Edges kind, const QString& text) { m_edges->addItem(text, static_cast<int>(kind)); };
    addEdges(Edges::Dead, tr("Bounded: nothing lives beyond them"));
    addEdges(Edges::Torus, tr("Torus or tube: opposite edges join"));
    addEdges(Edges::KleinTwistedTopBottom, tr("Klein bottle: top and bottom join reversed"));
    addEdges(Edges::KleinTwistedLeftRight, tr("Klein bottle: left and right join reversed"));
    addEdges(Edges::CrossSurface, tr("Cross-surface: both pairs join reversed"));
    addEdges(Edges::Sphere, tr("Sphere: neighboring edges join"));

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_edges, 0, 0, 1, 4);
    const auto addBox = [&](QSpinBox* box, const QString& text, int row, int column) {
        box->setRange(row == 1 ? 0 : -largestGridSide, largestGridSide);
        box->setGroupSeparatorShown(true);
        box->setAccessibleName(withoutMnemonic(text));
        layout->addWidget(new QLabel(text), row, column);
        layout->addWidget(box, row, column + 1);
        connect(box, &QSpinBox::valueChanged, this, &GridFields::changed);
    };
    addBox(m_width, tr("Width:"), 1, 0);
    addBox(m_height, tr("Height:"), 1, 2);
    addBox(m_shiftX, tr("Shift across:"), 2, 0);
    addBox(m_shiftY, tr("Shift down:"), 2, 2);
    m_width->setObjectName("width");
    m_height->setObjectName("height");
    for (QSpinBox* box : {m_width, m_height}) {
        box->setSpecialValueText(tr("unbounded"));
        box->setValue(50);
    }
    setFocusProxy(m_edges);
    connect(m_edges, &QComboBox::currentIndexChanged, this, &GridFields::changed);
    connect(this, &GridFields::changed, this, &GridFields::enableFields);
    enableFields();
}

std::optional<Edges> GridFields::edges() const {
    const QVariant kind = m_edges->currentData();
    return kind.isValid() ? std::optional{static_cast<Edges>(kind.toInt())} : std::nullopt;
}

Grid GridFields::grid() const {
    const auto valueOf = [this](const QSpinBox* box) { return box->isEnabledTo(this) ? box->value() : 0; };
    const Grid chosen{edges().value_or(Edges::Dead),
                      valueOf(m_width),
                      valueOf(edges() == Edges::Sphere ? m_width : m_height),
                      {valueOf(m_shiftX), valueOf(m_shiftY)}};
    return chosen.isUnbounded() ? Grid{} : chosen;
}

void GridFields::setGrid(const Grid& grid) {
    m_edges->setCurrentIndex(grid.isUnbounded() ? 0 : m_edges->findData(static_cast<int>(grid.edges)));
    if (!grid.isUnbounded()) {
        m_width->setValue(static_cast<int>(grid.width));
        m_height->setValue(static_cast<int>(grid.height));
        m_shiftX->setValue(static_cast<int>(grid.shift.x));
        m_shiftY->setValue(static_cast<int>(grid.shift.y));
    }
}

void GridFields::enableFields() {
    const std::optional<Edges> kind = edges();
    m_width->setEnabled(kind.has_value());
    m_height->setEnabled(kind && kind != Edges::Sphere);
    m_shiftX->setEnabled(kind == Edges::Torus || kind == Edges::KleinTwistedTopBottom);
    m_shiftY->setEnabled(kind == Edges::Torus || kind == Edges::KleinTwistedLeftRight);
}

} // namespace chromalife
