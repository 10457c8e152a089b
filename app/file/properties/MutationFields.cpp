#include "app/file/properties/MutationFields.h"

#include <QCheckBox>
#include <QDoubleSpinBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QRandomGenerator>
#include <QRegularExpressionValidator>

namespace chromalife {
namespace {

/// Shows "1%" and not "1.000000%".
class PercentBox : public QDoubleSpinBox {
public:
    PercentBox() {
        setDecimals(6);
        setRange(0.000001, 100);
        setSuffix(locale().percent());
        setStepType(AdaptiveDecimalStepType);
        setKeyboardTracking(false);
    }

    QString textFromValue(double value) const override {
        return locale().toString(value, 'f', QLocale::FloatingPointShortest);
    }
};

} // namespace

Seed shortSeed() {
    return Seed{QRandomGenerator::global()->bounded(1U, 100'000U)};
}

MutationFields::MutationFields()
    : m_switch(new QCheckBox(tr("Mutation"))), m_rate(new PercentBox), m_seed(new QLineEdit) {
    m_switch->setObjectName("mutationSwitch");
    m_switch->setFocusPolicy(Qt::TabFocus);
    m_switch->setToolTip(tr("Now and then one random cell takes a random color"));
    m_rate->setObjectName("mutationRate");
    m_rate->setAccessibleName(tr("Mutation rate"));
    m_rate->setToolTip(tr("The share of generations in which a cell mutates"));
    m_rate->setFixedWidth(fontMetrics().horizontalAdvance("0.001%") + 32);
    m_seed->setObjectName("mutationSeed");
    m_seed->setAccessibleName(tr("Mutation seed"));
    m_seed->setToolTip(tr("The same seed always gives the same mutations"));
    m_seed->setValidator(new QRegularExpressionValidator(QRegularExpression{"[0-9]{0,20}"}, this));
    m_seed->setFixedWidth(fontMetrics().horizontalAdvance("000000") + 12);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_switch);
    layout->addWidget(m_rate);
    layout->addWidget(new QLabel(tr("Seed")));
    layout->addWidget(m_seed);
    layout->addStretch();

    connect(m_switch, &QCheckBox::toggled, m_rate, &QWidget::setEnabled);
    connect(m_switch, &QCheckBox::toggled, m_seed, &QWidget::setEnabled);
    connect(m_switch, &QCheckBox::clicked, this, &MutationFields::edited);
    connect(m_rate, &QDoubleSpinBox::valueChanged, this, [this](double percent) {
        m_probability = percent / 100;
        Q_EMIT edited();
    });
    connect(m_seed, &QLineEdit::editingFinished, this, [this] {
        setMutation(mutation());
        Q_EMIT edited();
    });
    connect(m_seed, &QLineEdit::returnPressed, this, &MutationFields::finished);
    connect(m_rate, &QDoubleSpinBox::editingFinished, this, [this] {
        if (m_rate->hasFocus()) {
            Q_EMIT finished();
        }
    });
    setMutation({});
}

Mutation MutationFields::mutation() const {
    bool isNumber = false;
    const Seed typed{m_seed->text().toULongLong(&isNumber)};
    return {m_switch->isChecked() ? m_probability : 0, isNumber ? typed : m_lastSeed};
}

void MutationFields::setMutation(const Mutation& mutation) {
    if (mutation.isOn()) {
        m_probability = mutation.probability;
    }
    m_lastSeed = mutation.seed;
    const QSignalBlocker silence{m_rate};
    m_rate->setValue(m_probability * 100);
    m_rate->setEnabled(mutation.isOn());
    m_seed->setText(QString::number(static_cast<qulonglong>(mutation.seed)));
    m_seed->setEnabled(mutation.isOn());
    m_switch->setChecked(mutation.isOn());
}

} // namespace chromalife
