#pragma once

#include <QWidget>

#include "core/rules/Mutation.h"

class QCheckBox;
class QDoubleSpinBox;
class QLineEdit;

namespace chromalife {

/// Random, and short enough to read out.
Seed shortSeed();

/// The switch, rate and seed of mutation, in a row.
class MutationFields : public QWidget {
    Q_OBJECT

public:
    MutationFields();

    Mutation mutation() const;
    void setMutation(const Mutation& mutation);

Q_SIGNALS:
    /// The user changed it.
    void edited();
    /// The user is done with the keyboard here.
    void finished();

private:
    QCheckBox* m_switch;
    QDoubleSpinBox* m_rate;
    QLineEdit* m_seed;
    double m_probability = Mutation::usualProbability; ///< The last that was on; the box would round it.
    Seed m_lastSeed{};
};

} // namespace chromalife
