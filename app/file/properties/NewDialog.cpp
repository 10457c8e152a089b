#include "app/file/properties/NewDialog.h"

#include "app/file/properties/GridFields.h"
#include "app/file/properties/MutationFields.h"
#include "app/ui/widgets/PlainText.h"

#include <QFormLayout>
#include <QLabel>
#include <QRadioButton>
#include <QSettings>
#include <QSpinBox>

namespace chromalife {
namespace {

constexpr auto sizeKey = QLatin1String{"new/dishSize"};

QSize dishSize() {
    const QSize size = QSettings{}.value(sizeKey).toSize();
    return size.isEmpty() ? QSize{50, 50} : size.boundedTo({largestGridSide, largestGridSide});
}

World petriDish(QSize size) {
    return {.grid = Grid::bounded(size.width(), size.height()), .mutation = {Mutation::usualProbability, shortSeed()}};
}

QLabel* explanation(const QString& text) {
    QLabel* label = plainLabel(text);
    label->setIndent(22);
    label->setWordWrap(true);
    return label;
}

} // namespace

World newPetriDish() {
    return petriDish(dishSize());
}

NewDialog::NewDialog(QWidget* parent)
    : FormDialog(tr("New Board"), parent), m_dish(new QRadioButton(tr("&Petri dish"))), m_width(new QSpinBox),
      m_height(new QSpinBox) {
    m_dish->setChecked(true);
    form().addRow(m_dish);
    m_dish->setFocus();
    form().addRow(explanation(tr("A bounded board on which a cell mutates now and then. Good for play and for art.")));
    addField(tr("&Width:"), m_width);
    addField(tr("&Height:"), m_height);
    for (QSpinBox* box : {m_width, m_height}) {
        box->setRange(1, largestGridSide);
        box->setGroupSeparatorShown(true);
        form().labelForField(box)->setContentsMargins(22, 0, 0, 0);
        connect(m_dish, &QRadioButton::toggled, box, &QWidget::setEnabled);
    }
    m_width->setValue(dishSize().width());
    m_height->setValue(dishSize().height());
    auto* plane = new QRadioButton(tr("&Open plane"));
    plane->setObjectName("plane");
    form().addRow(plane);
    form().addRow(explanation(tr("No edges and no mutation. Good for building guns and circuits.")));
    setAcceptText(tr("Create"));
}

World NewDialog::world() const {
    return m_dish->isChecked() ? petriDish({m_width->value(), m_height->value()}) : World{};
}

void NewDialog::accept() {
    QSettings{}.setValue(sizeKey, QSize{m_width->value(), m_height->value()});
    FormDialog::accept();
}

} // namespace chromalife
