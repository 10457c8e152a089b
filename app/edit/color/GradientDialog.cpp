#include "app/edit/color/GradientDialog.h"

#include "app/ui/widgets/BoardImage.h"
#include "core/edit/Coloring.h"

#include <QLabel>

namespace chromalife {

GradientDialog::GradientDialog(Color start, QWidget* parent)
    : FormDialog(tr("Colorize with a Gradient"), parent), m_first(new Swatch), m_last(new Swatch),
      m_sample(new QLabel) {
    const QColor own = toQColor(start);
    m_first->setColor(start);
    m_last->setColor(toColor(QColor::fromHsv((own.hue() + 240) % 360, 200, 255)));
    addField(tr("&From:"), m_first);
    addField(tr("&To:"), m_last);
    addField(tr("Sample:"), m_sample);
    for (Swatch* end : {m_first, m_last}) {
        connect(end, &Swatch::clicked, this, [this, end] {
            end->setColor(askForColor(end->color(), this).value_or(end->color()));
            showSample();
        });
    }
    showRemark(tr("Click a color to change it. The gradient runs along the longer side of the cells."));
    showSample();
}

void GradientDialog::showSample() {
    const Board sample = *inGradient(Board::filled({0, 0, 59, 5}), first(), last());
    m_sample->setPixmap(QPixmap::fromImage(thumbnail(sample, {366, 42}, devicePixelRatio())));
}

} // namespace chromalife
