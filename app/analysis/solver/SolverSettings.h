#pragma once

#include "core/solver/Request.h"

#include <QWidget>

class QComboBox;
class QHBoxLayout;
class QLabel;
class QSpinBox;

namespace chromalife {

/// A row with the numbers and the symmetry of a request. It shows only those that its goal has.
class SolverSettings : public QWidget {
    Q_OBJECT

public:
    SolverSettings();

    void showRequest(const solver::Request& request);
    /// It is not in the row, where a small screen has no room for it, and must be put in a layout.
    QComboBox* symmetryChoice() const { return m_symmetry; }

Q_SIGNALS:
    void edited(const chromalife::solver::Request& request);

private:
    /// A number after its label.
    struct Field {
        QLabel* label = nullptr;
        QSpinBox* box = nullptr;

        void show(bool isShown, Coordinate value) const;
    };

    Field addField(const QString& label, const QString& name, int least, int most,
                   const std::function<void(solver::Request&, int)>& set);
    QComboBox* addChoice(const QString& name, const QStringList& items,
                         const std::function<void(solver::Request&, int)>& set);
    void edit(const std::function<void(solver::Request&, int)>& set, int value);

    solver::Request m_request;
    QHBoxLayout* m_row;
    QComboBox* m_kind = nullptr;
    Field m_period;
    Field m_generations;
    Field m_right;
    Field m_down;
    Field m_width;
    Field m_height;
    Field m_margin;
    QComboBox* m_symmetry = nullptr;
};

} // namespace chromalife
