#include "app/edit/ScaleDialog.h"

#include "app/common/text/Numbers.h"

#include <QComboBox>
#include <QSpinBox>

namespace chromalife {

ScaleDialog::ScaleDialog(const Rect& box, QWidget* parent)
    : FormDialog(tr("Scale"), parent), m_box(box), m_factor(new QSpinBox), m_direction(new QComboBox) {
    m_factor->setRange(2, maxScaleFactor);
    m_factor->selectAll();
    m_direction->addItems({tr("Larger"), tr("Smaller")});
    addField(tr("&Factor:"), m_factor);
    addField(tr("&Make it:"), m_direction);
    connect(m_factor, &QSpinBox::valueChanged, this, &ScaleDialog::showSize);
    connect(m_direction, &QComboBox::currentIndexChanged, this, &ScaleDialog::showSize);
    showSize();
}

bool ScaleDialog::enlarges() const {
    return m_direction->currentIndex() == 0;
}

Reshaping ScaleDialog::reshaping() const {
    return enlarges() ? enlarging(m_factor->value()) : shrinking(m_factor->value());
}

void ScaleDialog::showSize() {
    const auto scaled = [this](Coordinate side) {
        const auto length = static_cast<Population>(side);
        const auto factor = static_cast<Population>(m_factor->value());
        return localized(enlarges() ? length * factor : (length + factor - 1) / factor);
    };
    showRemark(
        tr("From %1 × %2 to %3 × %4 cells.")
            .arg(localized(m_box.width()), localized(m_box.height()), scaled(m_box.width()), scaled(m_box.height())));
}

} // namespace chromalife
