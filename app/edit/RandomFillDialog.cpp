#include "app/edit/RandomFillDialog.h"

#include "app/canvas/EditorWords.h"
#include "app/ui/widgets/BoardImage.h"

#include <QComboBox>
#include <QLabel>
#include <QSpinBox>

namespace chromalife {

RandomFillDialog::RandomFillDialog(EditorOptions options, QWidget* parent)
    : FormDialog(tr("Random Settings"), parent), m_before(std::move(options)), m_density(new QSpinBox),
      m_colors(new QComboBox), m_symmetry(new QComboBox), m_sample(new QLabel) {
    m_density->setRange(1, 100);
    m_density->setSuffix(locale().percent());
    m_density->setValue(m_before.fillPercent);
    m_colors->addItems({tr("Random for each cell"), tr("Patches"), tr("The current color")});
    m_colors->setCurrentIndex(static_cast<int>(m_before.fillColors));
    m_symmetry->addItems(symmetryNames());
    m_symmetry->setCurrentIndex(static_cast<int>(m_before.fillSymmetry));
    addField(tr("&Density:"), m_density);
    addField(tr("C&olors:"), m_colors);
    addField(tr("&Symmetry:"), m_symmetry);
    addField(tr("Sample:"), m_sample);
    showRemark(tr("Evenly mixed colors soon blend into gray. Patches last much longer."));
    connect(m_density, &QSpinBox::valueChanged, this, &RandomFillDialog::showSample);
    connect(m_colors, &QComboBox::currentIndexChanged, this, &RandomFillDialog::showSample);
    connect(m_symmetry, &QComboBox::currentIndexChanged, this, &RandomFillDialog::showSample);
    showSample();
}

EditorOptions RandomFillDialog::options() const {
    EditorOptions chosen = m_before;
    chosen.fillPercent = m_density->value();
    chosen.fillColors = static_cast<FillColors>(m_colors->currentIndex());
    chosen.fillSymmetry = static_cast<Symmetry>(m_symmetry->currentIndex());
    return chosen;
}

void RandomFillDialog::showSample() {
    constexpr Rect area{0, 0, 47, 47};
    RandomFillOptions fill = options().randomFill();
    fill.seed = Seed{};
    m_sample->setPixmap(QPixmap::fromImage(thumbnail(randomFill(area, fill), {200, 200}, devicePixelRatio(), area)));
}

} // namespace chromalife
